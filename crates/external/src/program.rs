//! A program, and how it is started.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nqueens_core::{Board, Info, Task};
use nqueens_formats::{Dialect, Format, Ignore, LARGEST_GRID};
use nqueens_judge::{Change, Duty, Rules, Run};
use tempfile::TempDir;

use crate::convention::Convention;
use crate::template;

const LONGEST_NAME: usize = 40;

/// There is no such program, or it may not be run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot run {0:?}: no such program, or it is not executable")]
pub struct NotRunnable(String);

/// What built a program from its source, and can build it in other ways.
pub trait Maker: Debug + Send + Sync + RefUnwindSafe {
    /// The words that give the source to `nqueens check`.
    fn origin(&self) -> Vec<String>;
    /// The program under another convention.
    fn make(self: Arc<Self>, duty: Duty, convention: &Convention) -> Program;
    /// The program with this size written into its source.
    fn make_for_size(&self, duty: Duty, convention: &Convention, size: usize) -> Program;
    /// Changes to the convention that the source suggests, the likeliest first.
    fn suggestions(&self, duty: Duty, convention: &Convention) -> Vec<Vec<Change>>;
}

/// A program that does one task.
#[derive(Clone, Debug)]
pub struct Program {
    name: String,
    pub(crate) duty: Duty,
    pub(crate) convention: Convention,
    pub(crate) body: Body,
    pub(crate) launcher: Vec<String>,
    pub(crate) has_driver: bool,
    /// What it gets where its convention does not say.
    usual_arguments: Vec<String>,
    usual_input: Option<&'static str>,
    pub(crate) maker: Option<Arc<dyn Maker>>,
    pub(crate) size_in_source: Option<usize>,
    /// Whether that size is replaced for each run.
    pub(crate) is_edited: bool,
    is_deaf: bool,
    pub(crate) note: Option<String>,
    history: Arc<Mutex<History>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Runs(Start),
    /// It could not be built, through its own fault.
    Broken(String),
    /// We have no means to run it. It may be right.
    Untried(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) fixed: Vec<String>,
    pub(crate) templates: Vec<String>,
    /// Where it was built and runs.
    pub(crate) folder: Option<Arc<TempDir>>,
}

/// What its runs so far have shown.
#[derive(Debug, Default)]
pub(crate) struct History {
    /// Those that show how it writes, once it has needed them as a solver.
    pub(crate) telling_runs: Vec<Run>,
    pub(crate) stopped_stderr: String,
}

impl Program {
    /// The program and its arguments. It is named after them.
    pub fn new(command: Vec<String>, task: Task) -> Result<Self, NotRunnable> {
        let program = command.first().cloned().unwrap_or_default();
        if !program.contains("{n}") && which::which(&program).is_err() {
            return Err(NotRunnable(program));
        }
        Ok(Self::starting(
            Start { fixed: Vec::new(), templates: command, folder: None },
            task.into(),
        ))
    }

    /// Stands for a program that could not be built, through its own fault. It is wrong, for this
    /// reason.
    pub fn broken(reason: impl Into<String>, task: Task) -> Self {
        Self::of(Body::Broken(reason.into()), task.into())
    }

    /// Stands for a program that we have no means to run. It is not tried, for this reason.
    pub fn untried(reason: impl Into<String>, task: Task) -> Self {
        Self::of(Body::Untried(reason.into()), task.into())
    }

    pub(crate) fn starting(start: Start, duty: Duty) -> Self {
        let name = name_after(&[&start.fixed[..], &start.templates].concat());
        Self::of(Body::Runs(start), duty).with_name(name)
    }

    fn of(body: Body, duty: Duty) -> Self {
        Self {
            name: String::new(),
            duty,
            convention: Convention::default(),
            body,
            launcher: Vec::new(),
            has_driver: false,
            usual_arguments: Vec::new(),
            usual_input: None,
            maker: None,
            size_in_source: None,
            is_edited: false,
            is_deaf: false,
            note: None,
            history: Arc::default(),
        }
    }

    /// Gives it another name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Gives it another duty, and says how it is asked and read. What the convention says about
    /// building is for whoever makes the program.
    #[must_use]
    pub fn asked(self, duty: Duty, convention: &Convention) -> Self {
        Self { duty, convention: convention.clone(), history: Arc::default(), ..self }
    }

    /// Settles how its output is read.
    #[must_use]
    pub fn with_dialect(mut self, dialect: Dialect) -> Self {
        self.convention.input_format = dialect;
        self
    }

    /// Leaves these lines of its output out.
    #[must_use]
    pub fn with_ignore(mut self, ignore: Ignore) -> Self {
        self.convention.ignore = ignore;
        self
    }

    /// Demands this format and lexicographic order, byte for byte but for line ends. A count must
    /// be digits alone.
    #[must_use]
    pub fn with_exact(mut self, format: Format) -> Self {
        self.convention.exact = Some(format);
        self
    }

    /// Judges its output whatever its exit status. A signal is still a crash.
    #[must_use]
    pub fn with_any_status(mut self) -> Self {
        self.convention.any_status = true;
        self
    }

    /// Says that a driver prints its answer, after the line [`ANSWER_FOLLOWS`](crate::ANSWER_FOLLOWS).
    /// What comes before is not read. Unless its convention names the function, the layout is the
    /// driver's, so no dialect or pattern applies.
    #[must_use]
    pub fn with_driver(self) -> Self {
        Self { has_driver: true, ..self }
    }

    /// Templates for the arguments that it gets unless its convention has others.
    #[must_use]
    pub fn with_usual_arguments(self, usual_arguments: Vec<String>) -> Self {
        Self { usual_arguments, ..self }
    }

    /// The same for a driver, which gets `first` before them in any case.
    #[must_use]
    pub fn calling(mut self, first: String, usual_arguments: Vec<String>) -> Self {
        if let Body::Runs(start) = &mut self.body {
            start.templates.push(first);
        }
        self.with_usual_arguments(usual_arguments)
    }

    /// Says what built it.
    #[must_use]
    pub fn made_by(self, maker: Arc<dyn Maker>) -> Self {
        Self { maker: Some(maker), ..self }
    }

    /// Says which size its source seems to fix, and whether its maker replaces that for each run.
    #[must_use]
    pub fn with_size_in_source(self, size: usize, is_edited: bool) -> Self {
        Self { size_in_source: Some(size), is_edited, history: Arc::default(), ..self }
    }

    /// Says whether its source reads nothing.
    #[must_use]
    pub fn with_deafness(self, is_deaf: bool) -> Self {
        Self { is_deaf, ..self }
    }

    /// A sentence to show beside its verdict.
    #[must_use]
    pub fn with_note(self, note: String) -> Self {
        Self { note: Some(note), ..self }
    }

    /// The same program, with these words put before its command.
    #[must_use]
    pub fn launched_by(&self, launcher: Vec<String>) -> Self {
        let launcher = [launcher, self.launcher.clone()].concat();
        Self { launcher, history: Arc::default(), ..self.clone() }
    }

    /// The end of its stderr when it was last stopped from outside.
    pub fn stopped_stderr(&self) -> String {
        self.history().stopped_stderr.clone()
    }

    pub(crate) fn history(&self) -> MutexGuard<'_, History> {
        self.history.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn edited_for(&self, size: usize) -> Option<Self> {
        let maker =
            self.maker.as_ref().filter(|_| self.is_edited && self.size_in_source != Some(size))?;
        Some(maker.make_for_size(self.duty, &self.convention, size))
    }

    pub(crate) fn arguments(&self) -> &[String] {
        self.convention.args.as_ref().unwrap_or(&self.usual_arguments)
    }

    pub(crate) fn input(&self) -> &str {
        let usual = if self.duty == Duty::Validate { "{placement}\n" } else { "{n}\n" };
        self.convention.stdin.as_deref().or(self.usual_input).unwrap_or(usual)
    }

    /// A validator may read n before the placement.
    pub(crate) fn with_size_first(&self) -> Self {
        Self { usual_input: Some("{n}\n{placement}\n"), ..self.clone() }
    }

    pub(crate) fn rules(&self) -> Rules {
        let mut rules = self.convention.rules(self.duty);
        if self.has_driver && self.convention.function.is_none() {
            rules.dialect = Dialect::Auto;
            rules.ignore = Ignore::default();
            rules.queen = None;
        }
        rules.is_returned = self.has_driver && !self.convention.prints;
        rules.size_in_source = self.size_in_source;
        rules.is_deaf = self.is_deaf && !self.is_edited;
        rules
    }

    pub(crate) fn describe(&self) -> Info {
        let mut info = Info::new(&self.name).about("a program of the user's", "");
        if let Some(task) = self.duty.task() {
            info = info.does(task, Board::MAX_SIZE);
        }
        info.random = self.takes(&["seed"]);
        info.parallel = self.takes(&["threads"]);
        info.order = self.rules().order();
        if self.takes(&["board"]) {
            info = info.constrained_boards().up_to(LARGEST_GRID, "{board} is a grid");
        }
        info
    }

    pub(crate) fn takes_a_queen(&self) -> bool {
        self.takes(&["row", "column", "row1", "column1"])
    }

    /// Whether one of its templates has one of these placeholders.
    pub(crate) fn takes(&self, names: &[&str]) -> bool {
        let own = match &self.body {
            Body::Runs(start) => &start.templates[..],
            _ => &[],
        };
        let templates = own.iter().map(String::as_str).chain(self.convention.templates());
        templates.flat_map(template::names_in).any(|name| names.contains(&name))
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
