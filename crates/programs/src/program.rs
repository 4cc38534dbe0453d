//! A program, and how it is started.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use nqueens_compare::{Examination, Question, UserCode};
use nqueens_conformance::Trial;
use nqueens_core::{Board, Cancel, Info};
use nqueens_formats::{Dialect, LARGEST_GRID, Reader};
use nqueens_judge::{Ending, Execution, NotTriedReason, ProgramTask, Rules};

use crate::launch::{ExtraInput, Launch};
use crate::options::ProgramOptions;
use crate::process::last_lines;
use crate::source::{Builder, Folder};
use crate::{examination, template};

const LONGEST_NAME: usize = 40;

/// There is no such program, or it may not be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot run {0:?}: no such program, or it is not executable")]
pub struct NotRunnable(String);

/// A program that does one task.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) name: String,
    pub(crate) task: ProgramTask,
    pub(crate) options: ProgramOptions,
    /// How it starts, or how each run ends if it cannot.
    pub(crate) start: Result<Start, Ending>,
    /// Words that go before its command.
    pub(crate) launcher: Vec<String>,
    /// Templates for the arguments that it gets unless its options have others.
    pub(crate) usual_arguments: Vec<String>,
    /// Whether a validator gets n before the placement.
    pub(crate) reads_size_first: bool,
    pub(crate) origin: Origin,
    stopped_stderr: Arc<Mutex<String>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    /// Words in which nothing is replaced.
    pub(crate) fixed: Vec<String>,
    pub(crate) templates: Vec<String>,
    /// Where it runs, if not in our own folder.
    pub(crate) folder: Option<Arc<Folder>>,
}

/// What is known of a program that we have built from a hand-in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub(crate) builder: Option<Arc<Builder>>,
    /// The file that starts it, or that has its function.
    pub(crate) file: Option<String>,
    /// The other files that could.
    pub(crate) other_files: Vec<String>,
    /// Whether a driver of ours calls one function, and prints its value.
    pub(crate) has_driver: bool,
    /// Whether the driver runs the whole file, and leaves no demonstration out.
    pub(crate) is_run_whole: bool,
    pub(crate) size_in_source: Option<usize>,
    /// Whether that size is replaced for each run.
    pub(crate) is_size_replaced: bool,
    pub(crate) reads_no_input: bool,
    /// A sentence to show beside its verdict.
    pub(crate) note: Option<String>,
}

impl Program {
    /// A command with its arguments. It is named after them.
    pub fn new(
        command: Vec<String>,
        task: ProgramTask,
        options: &ProgramOptions,
    ) -> Result<Self, NotRunnable> {
        let program = command.first().cloned().unwrap_or_default();
        if !program.contains("{n}") && which::which(&program).is_err() {
            return Err(NotRunnable(program));
        }
        let name = name_after(&command);
        Ok(Self::of(Ok(Start { templates: command, ..Start::default() }), task, options)
            .with_name(name))
    }

    /// Stands for a program that we have no means to run. It is not tried, for this reason.
    pub fn untried(obstacle: impl Into<NotTriedReason>, task: ProgramTask) -> Self {
        Self::of(Err(Ending::Prevented(obstacle.into())), task, &ProgramOptions::default())
    }

    pub(crate) fn of(
        start: Result<Start, Ending>,
        task: ProgramTask,
        options: &ProgramOptions,
    ) -> Self {
        let (name, launcher, usual_arguments, reads_size_first, origin, stopped_stderr) =
            Default::default();
        Self {
            name,
            task,
            options: options.clone(),
            start,
            launcher,
            usual_arguments,
            reads_size_first,
            origin,
            stopped_stderr,
        }
    }

    /// Its name in tables.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Gives it another name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same program, with these words put before its command.
    #[must_use]
    pub fn launched_by(&self, launcher: Vec<String>) -> Self {
        Self { launcher: [launcher, self.launcher.clone()].concat(), ..self.clone() }
    }

    /// The program as it is to be timed. Where we could start it in several ways, this tries them. The
    /// error says why it cannot be run at all.
    pub fn ready_for_timing(&self, cancel: &Cancel) -> Result<Self, String> {
        examination::ready_for_timing(self, cancel)
    }

    /// The end of its stderr when it was last stopped from outside.
    pub fn stopped_stderr(&self) -> String {
        self.stopped_stderr.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn arguments(&self) -> &[String] {
        self.options.args.as_deref().unwrap_or(&self.usual_arguments)
    }

    pub(crate) fn input(&self) -> &str {
        match (&self.options.stdin, self.task) {
            (Some(input), _) => input,
            (None, ProgramTask::Validate) if self.reads_size_first => "{n}\n{placement}\n",
            (None, ProgramTask::Validate) => "{placement}\n",
            (None, ProgramTask::Solve(_)) => "{n}\n",
        }
    }

    /// Whether its answer is read as the SAT competitions define it.
    pub(crate) fn is_sat_solver(&self) -> bool {
        self.options.input_format.map_or(self.takes(&["cnf"]), |dialect| dialect == Dialect::Dimacs)
    }

    /// Whether one of its templates has one of these placeholders.
    pub(crate) fn takes(&self, names: &[&str]) -> bool {
        let own = self.start.iter().flat_map(|start| &start.templates);
        let templates = own.map(String::as_str).chain(self.options.templates());
        templates.flat_map(template::names_in).any(|name| names.contains(&name))
    }
}

impl UserCode for Program {
    fn info(&self) -> Info {
        let mut info = Info::new(&self.name).about("a program of the user's", "");
        if let Some(task) = self.task.task() {
            info = info.does(task, Board::MAX_SIZE);
        }
        info.random = self.takes(&["seed"]) || self.rules().incomplete;
        info.parallel = self.takes(&["threads"]);
        info.order = self.rules().order();
        if self.takes(&["board", "cnf"]) {
            info = info
                .constrained_boards()
                .up_to(LARGEST_GRID, "its board is written out square by square");
        }
        info
    }

    fn rules(&self) -> Rules {
        let mut rules = self.options.rules(self.task);
        // A method that we call unasked is not what the options for reading are about.
        if self.origin.has_driver && self.options.function.is_none() {
            rules.reader = Reader::default();
        } else if self.is_sat_solver() {
            rules.reader = Dialect::Pairs.into();
        }
        rules.size_in_source = self.origin.size_in_source;
        rules.reads_no_input = self.origin.reads_no_input && !self.origin.is_size_replaced;
        rules
    }

    fn run(&self, question: &Question, limit: Duration, cancel: &Cancel) -> Execution {
        let run = Launch { program: self, question, limit, cancel, extra: ExtraInput::None }.run();
        if run.ending == Ending::OutOfTime {
            *self.stopped_stderr.lock().unwrap_or_else(PoisonError::into_inner) =
                last_lines(&run.stderr);
        }
        run
    }

    fn repeats(&self) -> u64 {
        self.options.runs.map_or(1, |runs| runs.0)
    }

    fn takes_a_queen(&self) -> bool {
        self.takes(&["row", "column", "row1", "column1"])
    }

    fn examine(&self, boards: &[Board], trial: &Trial, tick: &dyn Fn()) -> Examination {
        examination::examine(self, boards, trial, tick)
    }
}

fn name_after(command: &[String]) -> String {
    let short = |word: &String| {
        let name = Path::new(word).file_name().filter(|_| Path::new(word).exists());
        name.map_or(word.clone(), |name| name.to_string_lossy().into())
    };
    let words: Vec<_> = command.iter().map(short).collect();
    // A space at least keeps the name apart from those of our own solvers.
    let name = if words.len() == 1 { format!("program {}", words[0]) } else { words.join(" ") };
    name.chars().take(LONGEST_NAME).collect()
}
