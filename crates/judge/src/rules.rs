use std::fmt;

use nqueens_core::{Order, Task};
use nqueens_formats::{Dialect, Format, Ignore, Reader};

/// What a program is asked to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProgramTask {
    /// One of a solver's tasks.
    Solve(Task),
    /// To say whether no two queens of a placement attack each other.
    #[default]
    Validate,
}

impl ProgramTask {
    /// Every one of them.
    pub const EVERY: &[Self] =
        &[Self::Solve(Task::Count), Self::Solve(Task::All), Self::Solve(Task::One), Self::Validate];

    /// Its name after `--task`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solve(task) => task.name(),
            Self::Validate => "valid",
        }
    }

    /// The task of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::EVERY.iter().copied().find(|task| task.name() == name)
    }

    /// The solver's task, if it is one.
    pub fn task(self) -> Option<Task> {
        match self {
            Self::Solve(task) => Some(task),
            Self::Validate => None,
        }
    }
}

impl From<Task> for ProgramTask {
    fn from(task: Task) -> Self {
        Self::Solve(task)
    }
}

impl fmt::Display for ProgramTask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What is asked of a program, and how its output is taken.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// What it is to do.
    pub task: ProgramTask,
    /// How its output is read.
    pub reader: Reader,
    /// The format that it must keep to, in lexicographic order.
    pub exact: Option<Format>,
    /// Whether its output is judged whatever its exit status.
    pub any_status: bool,
    /// Whether its "no solution" means only that it gave up.
    pub incomplete: bool,
    /// The size that its source seems to fix, for a count that does not show its board.
    pub size_in_source: Option<usize>,
    /// Whether its source reads no input, so that it cannot know n.
    pub reads_no_input: bool,
}

/// A change to the rules that advice can name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Read only this layout.
    InputFormat(Dialect),
    /// Take this mark for a queen.
    Queen(String),
    /// Leave out the lines that match this pattern too.
    Ignore(String),
    /// Allow any exit status.
    AnyStatus,
    /// Take "no solution" as giving up.
    Incomplete,
    /// Ask for another task.
    Task(Task),
}

impl Rules {
    /// For a program that prints its answer in any layout that we read.
    pub fn new(task: impl Into<ProgramTask>) -> Self {
        Self { task: task.into(), ..Self::default() }
    }

    /// The order that its solutions must come in.
    pub fn order(&self) -> Order {
        if self.exact.is_some() { Order::Lexicographic } else { Order::Unspecified }
    }

    /// The same rules with these changes.
    #[must_use]
    pub fn with(&self, changes: &[Change]) -> Self {
        let mut rules = self.clone();
        for change in changes {
            let reader = &mut rules.reader;
            match change {
                Change::InputFormat(dialect) => reader.dialect = *dialect,
                Change::Queen(mark) => reader.queen = Some(mark.clone()),
                Change::Ignore(pattern) => {
                    reader.ignore = reader.ignore.and(&Ignore::new([pattern]).unwrap_or_default())
                }
                Change::AnyStatus => rules.any_status = true,
                Change::Incomplete => rules.incomplete = true,
                Change::Task(task) => rules.task = (*task).into(),
            }
        }
        rules
    }
}
