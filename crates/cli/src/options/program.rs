//! Who is compared: our solvers, and the user's programs.

mod command;
mod given;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use nqueens_compare::{Check, Status};
use nqueens_core::{Cancel, Progress, Solver, Task};
use nqueens_external::Program;

use super::solver_list::SolverList;
use super::values;
use crate::console;
use crate::exit::{Failure, Outcome};
use given::{Builder, Given};

/// On this board the answers to the three tasks cannot be taken for each other.
const TELLING_SIZE: usize = 6;
const TELLING_TIME: Duration = Duration::from_secs(5);

/// Who is compared, and on what.
#[derive(Args)]
pub(crate) struct Entrants {
    #[command(flatten)]
    solvers: SolverList,
    /// Only these tasks
    #[arg(long, value_name = "TASK", value_delimiter = ',', value_parser = values::task())]
    pub(crate) task: Vec<Task>,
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

impl Entrants {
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
        self.field_built_on(super::all_cores(), beside_ours, interrupt, &Progress::default())
    }

    /// The same, with source files built on this many threads.
    pub(crate) fn field_built_on(
        &self,
        threads: usize,
        beside_ours: bool,
        interrupt: &Cancel,
        progress: &Progress,
    ) -> Outcome<Field> {
        let mut tasks = Task::EVERY.to_vec();
        tasks.retain(|task| self.task.is_empty() || self.task.contains(task));
        let mut solvers = self.solvers.solvers()?;
        if solvers.is_empty() && (beside_ours || !self.has_programs()) {
            solvers = nqueens_solvers::all();
        }
        if !self.has_programs() {
            return Ok(Field { solvers, tasks, programs: Vec::new() });
        }
        self.check_commands()?;
        self.given.warn();
        let builder = Builder { threads, interrupt, progress };
        let (task, programs) = match tasks[..] {
            _ if self.task.is_empty() => self.find_task(&builder)?,
            [task] => (task, self.given.programs(task, &builder)?),
            _ => return Err(Failure::error("a program does one task; give --task one of them")),
        };
        solvers.extend(programs.iter().map(|program| Arc::clone(program) as Arc<dyn Solver>));
        Ok(Field { solvers, tasks: vec![task], programs })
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
    fn find_task(&self, builder: &Builder<'_>) -> Outcome<(Task, Vec<Arc<Program>>)> {
        let mut check = Check::default();
        check.sizes = Some(TELLING_SIZE..=TELLING_SIZE);
        check.random_boards = false;
        check.trial.timeout = TELLING_TIME;
        check.trial.threads = builder.threads;
        check.trial.interrupt = builder.interrupt.clone();
        let mut refusals = Vec::new();
        let tasks = [Task::All, Task::Count, Task::One];
        for task in tasks {
            let programs = match self.given.programs(task, builder) {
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
                return Ok((task, programs));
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
