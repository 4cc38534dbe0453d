use std::time::Duration;

use nqueens_core::Board;

/// The smallest size that shows how a program writes. Below it, only n = 1 has a solution.
pub const SMALLEST_TELLING_SIZE: usize = 4;

/// Why a program cannot be tried. It may be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotTriedReason {
    /// The cause, in words for the program's author.
    pub cause: String,
    /// The option that may help, in words for whoever runs the check.
    pub hint: Option<&'static str>,
}

impl NotTriedReason {
    /// One that an option may remove.
    pub fn with_hint(cause: impl Into<String>, hint: &'static str) -> Self {
        Self { cause: cause.into(), hint: Some(hint) }
    }
}

impl From<String> for NotTriedReason {
    fn from(cause: String) -> Self {
        Self { cause, hint: None }
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with this exit status.
    Exited(i32),
    /// By its own fault, such as a crash. The text says which fault.
    Failed(String),
    /// We could not start or feed it, or ended it for a reason of ours.
    Prevented(NotTriedReason),
    /// It said, in a way of its own, that it gave up.
    GaveUp,
    /// Its answer breaks a fixed protocol, in this way.
    Unreadable(String),
    /// It was stopped at the time limit.
    OutOfTime,
    /// It was stopped after this many bytes of output. Its stdout is the end of those bytes.
    Flooded(usize),
}

/// One run of a program, or one call of a function.
#[derive(Clone, Debug)]
pub struct Execution {
    /// The board that it was given.
    pub board: Board,
    /// The placement that it was to validate.
    pub placement: Option<Vec<u32>>,
    /// How it ended.
    pub ending: Ending,
    /// What a function returned, as JSON. If there is a value, that is the answer, and not stdout.
    pub returned: Option<String>,
    /// What it printed.
    pub stdout: Vec<u8>,
    /// Its messages. If they are long, their start and their end will do.
    pub stderr: String,
    /// How long it took; zero if it was stopped.
    pub time: Duration,
}

impl Execution {
    /// A run that printed this, and ended well.
    pub fn printing(board: Board, stdout: impl Into<Vec<u8>>) -> Self {
        let (placement, returned, stderr, time) = Default::default();
        let ending = Ending::Exited(0);
        Self { board, placement, ending, returned, stdout: stdout.into(), stderr, time }
    }

    /// Whether it ended by itself, so that its output is whole.
    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
    }

    /// Whether its board is large enough to show how the program writes.
    pub fn is_telling(&self) -> bool {
        self.board.size() >= SMALLEST_TELLING_SIZE
    }
}
