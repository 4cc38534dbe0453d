use nqueens_core::{BoardError, Error};
use nqueens_solvers::NoAnswer;

/// Why an exercise has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExerciseError {
    /// The request is past a limit, which the message states.
    #[error("{0}")]
    Limit(String),
    /// A board cannot be made.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The work was stopped, or a solver refused it.
    #[error("{solver} {error}")]
    Search {
        /// Who had no answer.
        solver: String,
        /// Why.
        error: Error,
    },
}

impl ExerciseError {
    pub(crate) fn of(solver: impl Into<String>, error: impl Into<Error>) -> Self {
        Self::Search { solver: solver.into(), error: error.into() }
    }
}

impl From<NoAnswer> for ExerciseError {
    fn from(refusal: NoAnswer) -> Self {
        Self::of(refusal.solver, refusal.error)
    }
}

pub(crate) type Result<T, E = ExerciseError> = std::result::Result<T, E>;
