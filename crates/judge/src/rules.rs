use std::fmt;

use nqueens_core::{Order, Task};
use nqueens_formats::{Dialect, Format, Ignore};

/// What a program is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Duty {
    /// One of a solver's tasks.
    Solve(Task),
    /// To say whether no two queens of a placement attack each other.
    Validate,
}

impl Duty {
    /// Every duty.
    pub const EVERY: &[Self] =
        &[Self::Solve(Task::Count), Self::Solve(Task::All), Self::Solve(Task::One), Self::Validate];

    /// Its name after `--task`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solve(task) => task.name(),
            Self::Validate => "valid",
        }
    }

    /// The duty of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::EVERY.iter().copied().find(|duty| duty.name() == name)
    }

    /// The solver's task, if it is one.
    pub fn task(self) -> Option<Task> {
        match self {
            Self::Solve(task) => Some(task),
            Self::Validate => None,
        }
    }
}

impl From<Task> for Duty {
    fn from(task: Task) -> Self {
        Self::Solve(task)
    }
}

impl fmt::Display for Duty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What is asked of a program, and how its output is taken.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rules {
    /// What it is to do.
    pub duty: Duty,
    /// The layout of its output.
    pub dialect: Dialect,
    /// The lines to leave out.
    pub ignore: Ignore,
    /// The mark of a queen in its grids, beside which every other mark is an empty square.
    pub queen: Option<String>,
    /// The format that it must keep to, in lexicographic order.
    pub exact: Option<Format>,
    /// Whether its output is judged whatever its exit status.
    pub any_status: bool,
    /// Whether its output is what a function has returned, as JSON.
    pub is_returned: bool,
    /// The size that its source seems to fix, for a count that does not show its board.
    pub size_in_source: Option<usize>,
    /// Whether its source reads nothing, so that it cannot know n.
    pub is_deaf: bool,
}

impl Rules {
    /// For a program that prints its answer in any layout that we read.
    pub fn new(duty: impl Into<Duty>) -> Self {
        Self {
            duty: duty.into(),
            dialect: Dialect::Auto,
            ignore: Ignore::default(),
            queen: None,
            exact: None,
            any_status: false,
            is_returned: false,
            size_in_source: None,
            is_deaf: false,
        }
    }

    /// The order that its solutions must come in.
    pub fn order(&self) -> Order {
        if self.exact.is_some() { Order::Lexicographic } else { Order::Unspecified }
    }
}
