//! Who is compared: our solvers, and the user's programs.

mod command;
mod given;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser, ValueParser};
use nqueens_core::Task;
use nqueens_judge::ProgramTask;
use nqueens_lab::{Check, Status};
use nqueens_programs::{Program, Repeats};

use super::solver_list::SolverList;
use super::values;
use crate::console;
use crate::exit::{CommandResult, Failure};
use crate::watch::Watch;
use given::{BuildSettings, Given};

/// On this board the answers to the three tasks cannot be taken for each other.
const TELLING_SIZE: usize = 6;
const TELLING_TIME: Duration = Duration::from_secs(5);

/// What `--task` takes in a command.
pub(crate) trait TaskFlag: Copy + Into<ProgramTask> + Send + Sync + 'static {
    fn parser() -> ValueParser;
}

impl TaskFlag for Task {
    fn parser() -> ValueParser {
        values::task().into()
    }
}

impl TaskFlag for ProgramTask {
    fn parser() -> ValueParser {
        let names = PossibleValuesParser::new(ProgramTask::EVERY.iter().map(|task| task.name()));
        names.try_map(|name| ProgramTask::named(&name).ok_or("there is no such task")).into()
    }
}

/// Who is compared, and on what.
#[derive(Args)]
pub(crate) struct EntrantArguments<T: TaskFlag = Task> {
    #[command(flatten)]
    solvers: SolverList,
    /// Only these tasks
    #[arg(long, value_name = "TASK", value_delimiter = ',', value_parser = T::parser())]
    pub(crate) task: Vec<T>,
    #[command(flatten)]
    given: Given,
}

impl<T: TaskFlag> EntrantArguments<T> {
    /// What `-s` gave, as it was typed.
    pub(crate) fn solver_names(&self) -> Vec<String> {
        self.solvers.names()
    }

    pub(crate) fn has_programs(&self) -> bool {
        !self.given.is_empty()
    }

    /// Whether a program's task is neither given, nor plain from its command.
    pub(crate) fn lacks_task(&self) -> bool {
        self.has_programs() && self.task.is_empty() && !self.given.has_formula()
    }

    /// The files that the programs are made of.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        self.given.files()
    }

    /// Refuses a command that is not what the user meant it to be.
    pub(crate) fn check_commands(&self) -> CommandResult<()> {
        self.given.check()
    }

    /// The entrants, ready to run. Up to `threads` source files are built at once. `runs` and
    /// `is_confined` are flags of `check`.
    pub(crate) fn build(
        &self,
        watch: &Watch,
        threads: Option<usize>,
        runs: Option<Repeats>,
        is_confined: bool,
    ) -> CommandResult<nqueens_lab::Entrants> {
        let mut tasks = ProgramTask::EVERY.to_vec();
        tasks.retain(|&task| self.task.iter().any(|&given| given.into() == task));
        let mut entrants = nqueens_lab::Entrants::default();
        entrants.solvers = self.solvers.solvers()?;
        entrants.tasks.extend(tasks.iter().filter_map(|task| task.task()));
        if tasks.contains(&ProgramTask::Validate)
            && (!self.has_programs() || entrants.solvers.is_some())
        {
            return Err(Failure::error(
                "the task valid is for your own program, and for none of our solvers",
            ));
        } else if !self.has_programs() {
            return Ok(entrants);
        }
        self.check_commands()?;
        self.given.warn();
        let threads = watch.monitor().threads(threads);
        let settings = &BuildSettings {
            threads,
            interrupt: watch.cancel(),
            progress: watch.progress(),
            runs,
            is_confined,
        };
        let programs = match tasks[..] {
            [] if self.given.has_formula() => self.given.programs(Task::One.into(), settings),
            [] => self.find_task(settings, watch),
            [task] => self.given.programs(task, settings),
            _ => Err(Failure::error("a program does one task; give --task one of them")),
        };
        watch.check()?;
        entrants.programs = programs?;
        Ok(entrants)
    }

    /// The programs, for the first task that the output of one of them answers.
    fn find_task(
        &self,
        settings: &BuildSettings<'_>,
        watch: &Watch,
    ) -> CommandResult<Vec<Arc<Program>>> {
        let mut check = Check::default();
        check.sizes = Some((TELLING_SIZE..=TELLING_SIZE).into());
        check.timeout = TELLING_TIME;
        check.monitor = watch.monitor().clone();
        let mut refusals = Vec::new();
        let tasks = [Task::All, Task::Count, Task::One];
        for task in tasks {
            check.entrants.programs = match self.given.programs(task.into(), settings) {
                Ok(programs) => programs,
                Err(refusal) => {
                    refusals.push(refusal);
                    continue;
                }
            };
            let cells = check.run()?.agreement.cells;
            if cells.iter().any(|cell| cell.board_seed.is_none() && cell.verdict == Status::Agreed)
            {
                let programs = check.entrants.programs;
                let subject = if programs.len() == 1 { "the program" } else { "a program" };
                console::say(format!(
                    "note: {subject} answers the task `{task}`; --task sets another"
                ));
                return Ok(programs);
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
