use std::io;

use nqueens_core::{BoardError, Unsupported};
use nqueens_exercises::ExerciseError;
use nqueens_formats::{ReadError, WriteError};
use nqueens_solvers::{NameError, NoAnswer};
use nqueens_study::{TraceError, TreeError};

/// Why a call has no answer. "There is no solution" is an answer, and so is a verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request makes no sense, or is past a limit.
    #[error("{0}")]
    BadInput(String),
    /// An option cannot be honoured.
    #[error("{option}: {reason}")]
    #[non_exhaustive]
    BadOption {
        /// Its name, as the command has it after `--`.
        option: &'static str,
        /// Why not.
        reason: String,
    },
    /// The solver does not take the job.
    #[error("{solver} {reason}{}", .instead.as_ref().map(|other| format!("; try {other}")).unwrap_or_default())]
    #[non_exhaustive]
    Refused {
        /// Its name.
        solver: String,
        /// Why not.
        reason: Unsupported,
        /// The name of one that does.
        instead: Option<String>,
    },
    /// The incomplete search of this name ended with nothing. There may still be a solution.
    #[error("{0} {reason}", reason = nqueens_core::Error::GaveUp)]
    GaveUp(String),
    /// The [`Monitor`](crate::Monitor) was cancelled.
    #[error("the search was stopped")]
    Stopped,
    /// A solver broke.
    #[error("{0}")]
    Failed(String),
    /// More puzzles were asked for than exist. This says how many do.
    #[error("{0}")]
    TooFewPuzzles(String),
    /// A text cannot be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The output cannot be written.
    #[error(transparent)]
    Write(#[from] WriteError),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// What the solver of this name has said in place of an answer.
    pub fn of_solver(name: &str, error: impl Into<nqueens_core::Error>) -> Self {
        match error.into() {
            nqueens_core::Error::Unsupported(reason) => {
                Self::Refused { solver: name.into(), reason, instead: None }
            }
            nqueens_core::Error::GaveUp => Self::GaveUp(name.into()),
            nqueens_core::Error::Stopped => Self::Stopped,
            error => Self::Failed(format!("{name} {error}")),
        }
    }

    pub(crate) fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Write(error.into())
    }
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        Self::bad_input(error)
    }
}

impl From<NameError> for Error {
    fn from(error: NameError) -> Self {
        Self::bad_input(error)
    }
}

impl From<TreeError> for Error {
    fn from(error: TreeError) -> Self {
        Self::bad_input(error)
    }
}

impl From<NoAnswer> for Error {
    fn from(refusal: NoAnswer) -> Self {
        Self::of_solver(&refusal.solver, refusal.error)
    }
}

impl From<nqueens_render::board::SheetError> for Error {
    fn from(error: nqueens_render::board::SheetError) -> Self {
        Self::bad_input(error)
    }
}

impl From<ExerciseError> for Error {
    fn from(error: ExerciseError) -> Self {
        match error {
            ExerciseError::Search { solver, error } => Self::of_solver(&solver, error),
            ExerciseError::TooFewPuzzles { .. } => Self::TooFewPuzzles(error.to_string()),
            ExerciseError::Read(error) => Self::Read(error),
            error => Self::bad_input(error),
        }
    }
}

impl From<TraceError> for Error {
    fn from(error: TraceError) -> Self {
        match error {
            TraceError::Solver { solver, error } => Self::of_solver(&solver, error),
            TraceError::TooManyLines => Self::BadOption {
                option: "limit",
                reason: format!("{error}; give a limit, or the task one"),
            },
            error => Self::bad_input(error),
        }
    }
}
