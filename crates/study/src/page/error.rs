use nqueens_core::BoardError;

use crate::{OddsError, TraceError};

/// Why the page cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum PageError {
    /// A solver did not finish a small board.
    #[error("a solver {0}")]
    Solver(#[from] nqueens_core::Error),
    /// A board cannot be made.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The odds cannot be had.
    #[error(transparent)]
    Odds(#[from] OddsError),
    /// A solver does not take the options that it is shown with.
    #[error(transparent)]
    Option(#[from] nqueens_core::OptionError),
    /// The page's data cannot be written down.
    #[error("cannot write the page's data: {0}")]
    Data(String),
    /// A solver's search cannot be recorded.
    #[error(transparent)]
    Trace(#[from] TraceError),
}
