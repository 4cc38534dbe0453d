//! Any queens on a board, solved or not.

mod attacks;
mod drawing;
mod moves;
mod read;

use nqueens_core::{Attack, Board, Flaw, Square};
use serde::Serialize;

pub use moves::Moves;
pub use read::Positions;

use crate::error::Result;
use crate::json;
use attacks::QueensOnLines;
use nqueens_render::board::Medium;

/// Any number of queens on any squares of a board, and what is wrong with them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// The size of the board.
    #[serde(rename = "n")]
    pub size: usize,
    /// Those that are on the board, in reading order.
    #[serde(serialize_with = "json::squares")]
    pub queens: Vec<Square>,
    /// Whether they are a solution of the board.
    pub valid: bool,
    /// How many pairs of queens share a line, with or without others between them.
    pub pairs: u64,
    /// Those pairs, or [so many](Self::MOST_ATTACKS) of them.
    #[serde(serialize_with = "json::attacks")]
    pub attacks: Vec<Attack>,
    /// What else keeps them from being a solution: the first fault of each kind, in words.
    pub faults: Vec<String>,
    /// What each move would leave, if that was [asked for](Self::with_moves).
    #[serde(flatten)]
    pub moves: Option<Moves>,
    #[serde(skip)]
    board: Board,
}

impl Position {
    /// The most [`attacks`](Self::attacks) that are listed and drawn.
    pub const MOST_ATTACKS: usize = 1000;

    /// These queens as an answer to `board`, which may have up to n = 1000.
    pub fn new(board: &Board, queens: impl IntoIterator<Item = Square>) -> Result<Self> {
        let size = board.size();
        Medium::Text.admits(size, 1)?;
        let mut queens: Vec<_> = queens.into_iter().collect();
        queens.sort_unstable();
        queens.dedup();
        let faults: Vec<_> = faults(board, &queens).map(|flaw| flaw.to_string()).collect();
        queens.retain(|&queen| is_on(board, queen));
        let lines = QueensOnLines::through(&queens);
        let pairs = lines.pairs();
        Ok(Self {
            size,
            valid: pairs == 0 && faults.is_empty(),
            pairs,
            attacks: lines.attacks(Self::MOST_ATTACKS),
            queens,
            faults,
            moves: None,
            board: board.clone(),
        })
    }

    /// A queen in each row of an empty board, in these columns.
    pub fn of_placement(columns: &[u32]) -> Result<Self> {
        Self::new(&Board::new(columns.len())?, queens_of(columns))
    }

    /// Adds what each move of a queen along her row would leave. Each row must have one queen.
    pub fn with_moves(self) -> Result<Self> {
        Ok(Self { moves: Some(Moves::of(&self.queens, &self.board)?), ..self })
    }
}

pub(crate) fn queens_of(columns: &[u32]) -> impl Iterator<Item = Square> {
    columns.iter().enumerate().map(|(row, &column)| Square::new(row, column as usize))
}

fn is_on(board: &Board, queen: Square) -> bool {
    queen.row.max(queen.column) < board.size()
}

fn faults(board: &Board, queens: &[Square]) -> impl Iterator<Item = Flaw> {
    let expected = board.queens();
    let miscount =
        (queens.len() != expected).then_some(Flaw::Queens { expected, found: queens.len() });
    let off_board = queens.iter().copied().find(|&queen| !is_on(board, queen));
    let blocked =
        queens.iter().copied().find(|&queen| is_on(board, queen) && board.is_blocked(queen));
    let missing = board.fixed().iter().copied().find(|fixed| queens.binary_search(fixed).is_err());
    [
        miscount,
        off_board.map(Flaw::OffBoard),
        blocked.map(Flaw::Blocked),
        missing.map(Flaw::FixedMissing),
    ]
    .into_iter()
    .flatten()
}
