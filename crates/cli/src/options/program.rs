//! Who is compared: our solvers, and the user's programs.

mod calling;
mod command;
mod given;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser, ValueParser};
use nqueens_compare::{Check, Status};
use nqueens_core::{Cancel, Progress, Solver, Task};
use nqueens_external::{Duty, Program};

use super::solver_list::SolverList;
use super::values;
use crate::console;
use crate::exit::{Failure, Outcome};
pub(crate) use given::Builder;
use given::Given;

/// On this board the answers to the three tasks cannot be taken for each other.
const TELLING_SIZE: usize = 6;
const TELLING_TIME: Duration = Duration::from_secs(5);

/// What `--task` takes in a command.
pub(crate) trait TaskFlag: Copy + Into<Duty> + Send + Sync + 'static {
    fn parser() -> ValueParser;
}

impl TaskFlag for Task {
    fn parser() -> ValueParser {
        values::task().into()
    }
}

impl TaskFlag for Duty {
    fn parser() -> ValueParser {
        let names = PossibleValuesParser::new(Duty::EVERY.iter().map(|duty| duty.name()));
        names.try_map(|name| Duty::named(&name).ok_or("there is no such task")).into()
    }
}

/// Who is compared, and on what.
#[derive(Args)]
pub(crate) struct Entrants<T: TaskFlag = Task> {
    #[command(flatten)]
    solvers: SolverList,
    /// Only these tasks
    #[arg(long, value_name = "TASK", value_delimiter = ',', value_parser = T::parser())]
    pub(crate) task: Vec<T>,
    #[command(flatten)]
    given: Given,
}

/// The entrants, ready to run.
pub(crate) struct Field {
    /// Ours, and then the programs.
    pub(crate) solvers: Vec<Arc<dyn Solver>>,
    pub(crate) tasks: Vec<Task>,
    pub(crate) programs: Vec<Arc<Program>>,
}

impl<T: TaskFlag> Entrants<T> {
    /// What `-s` gave, as it was typed.
    pub(crate) fn solver_names(&self) -> Vec<String> {
        self.solvers.names()
    }

    pub(crate) fn has_programs(&self) -> bool {
        !self.given.is_empty()
    }

    /// The files that the programs are made of.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        self.given.files()
    }

    /// Refuses a command that is not what the user meant it to be.
    pub(crate) fn check_commands(&self) -> Outcome<()> {
        self.given.check()
    }

    /// Without `-s`, programs run alone unless `beside_ours`.
    pub(crate) fn field(&self, beside_ours: bool, interrupt: &Cancel) -> Outcome<Field> {
        let progress = &Progress::default();
        self.field_built_by(
            &Builder { threads: super::all_cores(), interrupt, progress, runs: None },
            beside_ours,
        )
    }

    /// The same, with source files built in this way.
    pub(crate) fn field_built_by(
        &self,
        builder: &Builder<'_>,
        beside_ours: bool,
    ) -> Outcome<Field> {
        let mut duties = Duty::EVERY.to_vec();
        duties.retain(|&duty| self.task.iter().any(|&given| given.into() == duty));
        let mut tasks = Task::EVERY.to_vec();
        tasks.retain(|&task| duties.is_empty() || duties.contains(&task.into()));
        if duties.contains(&Duty::Validate)
            && (!self.has_programs() || !self.solver_names().is_empty())
        {
            return Err(Failure::error(
                "the task valid is for your own program, and for none of our solvers",
            ));
        }
        let mut solvers = self.solvers.solvers()?;
        if solvers.is_empty() && (beside_ours || !self.has_programs()) {
            solvers = nqueens_solvers::all();
        }
        if !self.has_programs() {
            return Ok(Field { solvers, tasks, programs: Vec::new() });
        }
        self.check_commands()?;
        self.given.warn();
        let (duty, programs) = match duties[..] {
            [] => self.find_task(builder)?,
            [duty] => (duty, self.given.programs(duty, builder)?),
            _ => return Err(Failure::error("a program does one task; give --task one of them")),
        };
        solvers.extend(programs.iter().map(|program| Arc::clone(program) as Arc<dyn Solver>));
        Ok(Field { solvers, tasks: Vec::from_iter(duty.task()), programs })
    }

    /// Refuses a solver that was asked for by name and has nothing to do.
    pub(crate) fn check_able(&self, tasks: &[Task]) -> Outcome<()> {
        let mut infos = self.solvers.solvers()?.into_iter().map(|solver| solver.info());
        match infos.find(|info| !tasks.iter().any(|&task| info.can(task))) {
            Some(info) => {
                Err(Failure::of_solver(&info.name, nqueens_core::Unsupported::Task(tasks[0])))
            }
            None => Ok(()),
        }
    }

    /// The first task that a program's output answers, and the programs for that task.
    fn find_task(&self, builder: &Builder<'_>) -> Outcome<(Duty, Vec<Arc<Program>>)> {
        let mut check = Check::default();
        check.sizes = Some(TELLING_SIZE..=TELLING_SIZE);
        check.random_boards = false;
        check.trial.timeout = TELLING_TIME;
        check.trial.threads = builder.threads;
        check.trial.interrupt = builder.interrupt.clone();
        let mut refusals = Vec::new();
        let tasks = [Task::All, Task::Count, Task::One];
        for task in tasks {
            let programs = match self.given.programs(task.into(), builder) {
                Ok(programs) => programs,
                Err(refusal) => {
                    refusals.push(refusal);
                    continue;
                }
            };
            let standings = check.run_programs(&programs, &Progress::default()).standings();
            if standings.iter().any(|standing| standing.verdict == Status::Agreed) {
                let subject = if programs.len() == 1 { "the program" } else { "a program" };
                console::say(format!(
                    "note: {subject} answers the task `{task}`; --task sets another"
                ));
                return Ok((task.into(), programs));
            }
        }
        if refusals.len() == tasks.len() {
            return Err(refusals.remove(0));
        }
        Err(Failure::error(format!(
            "the program's output for n = {TELLING_SIZE} answers no task; give --task to see why"
        )))
    }
}
