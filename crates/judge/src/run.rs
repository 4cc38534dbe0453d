use nqueens_core::Board;

/// The smallest size that shows how a program writes. Below it, only n = 1 has a solution.
pub const TELLING_SIZE: usize = 4;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with this status.
    Exited(i32),
    /// By its own fault, such as a crash. This says which, as a sentence.
    Failed(String),
    /// We could not start or feed it, or ended it for a reason of ours. This says which.
    Hindered(String),
    /// It was stopped at the time limit.
    OutOfTime,
    /// It was stopped after this many bytes of output. Its stdout is the end of those.
    Flooded(usize),
}

/// One question to a program, and what came of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The board that it was given.
    pub board: Board,
    /// The placement that it was to validate.
    pub placement: Option<Vec<u32>>,
    /// How it ended.
    pub ending: Ending,
    /// Its output.
    pub stdout: Vec<u8>,
    /// Its messages. If they are long, their start and their end will do.
    pub stderr: String,
}

impl Run {
    /// A run that printed this, and ended well.
    pub fn printing(board: Board, stdout: impl Into<Vec<u8>>) -> Self {
        let stdout = stdout.into();
        Self { board, placement: None, ending: Ending::Exited(0), stdout, stderr: String::new() }
    }

    /// Whether it ended by itself and without a crash, so that its output is whole.
    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
    }

    pub(crate) fn size(&self) -> usize {
        self.board.size()
    }

    pub(crate) fn is_telling(&self) -> bool {
        self.size() >= TELLING_SIZE
    }
}
