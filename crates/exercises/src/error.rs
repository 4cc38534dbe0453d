use nqueens_core::{BoardError, Error};
use nqueens_formats::ReadError;
use nqueens_solvers::NoAnswer;

use crate::Clues;

/// Why an exercise has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExerciseError {
    /// The request is past a limit, which the message states.
    #[error("{0}")]
    Limit(String),
    /// More puzzles were asked for than exist.
    #[error("{}", too_few(*.size, *.clues, *.puzzles))]
    TooFewPuzzles {
        /// The size of their board.
        size: usize,
        /// Their kind.
        clues: Clues,
        /// How many there are, up to turning and mirroring.
        puzzles: usize,
    },
    /// Moves were asked for, and this row has no queen, or several.
    #[error("moves need one queen in each row, and row {row} has {queens}")]
    NoPlacement {
        /// The first such row.
        row: usize,
        /// The queens in it.
        queens: usize,
    },
    /// A text cannot be read.
    #[error(transparent)]
    Read(#[from] ReadError),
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

fn too_few(size: usize, clues: Clues, puzzles: usize) -> String {
    let so_many = match puzzles {
        0 => return format!("there is no puzzle for n = {size}, since there is no solution"),
        1 => "is only 1 puzzle".into(),
        _ => format!("are only {puzzles} puzzles"),
    };
    format!("there {so_many} by {} for n = {size}, up to turning and mirroring", clues.name())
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

impl From<nqueens_render::board::SheetError> for ExerciseError {
    fn from(error: nqueens_render::board::SheetError) -> Self {
        Self::Limit(error.to_string())
    }
}
