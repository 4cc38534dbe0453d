//! The moves that hill climbing chooses among.

use nqueens_core::{Board, Context, Queens, Square};
use serde::Serialize;

use crate::error::{ExerciseError, Result};
use crate::json;
use nqueens_render::board::every_square;

/// What would come of moving one queen along her row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Moves {
    /// For each row and column, the attacking pairs once that row's queen has moved there. It is
    /// `None` where she stands, on a blocked square, and in the row of a fixed queen.
    #[serde(rename = "moves")]
    pub pairs_after: Vec<Vec<Option<u64>>>,
    /// The fewest pairs that a move leaves, if there is any move.
    pub best_pairs: Option<u64>,
    /// The squares of the moves that leave so few.
    #[serde(serialize_with = "json::squares")]
    pub best_moves: Vec<Square>,
}

impl Moves {
    /// `standing` are on the board, in reading order.
    pub(super) fn of(standing: &[Square], board: &Board) -> Result<Self> {
        let size = board.size();
        let mut queens = Queens::new(size);
        for row in 0..size {
            let in_row = standing[row.min(standing.len())..].iter();
            match in_row.take_while(|queen| queen.row == row).count() {
                1 => queens.place(standing[row].column, &mut Context::default()),
                queens => return Err(ExerciseError::NoPlacement { row, queens }),
            }
        }
        let pairs_at = |to: Square| {
            let from = standing[to.row];
            let is_free = board.fixed().binary_search(&from).is_err();
            (is_free && to != from && !board.is_blocked(to)).then(|| queens.pairs_after(to))
        };
        let row = |row| (0..size).map(|column| pairs_at(Square::new(row, column))).collect();
        let best_pairs = every_square(size).filter_map(pairs_at).min();
        let is_best = |&to: &Square| best_pairs.is_some() && pairs_at(to) == best_pairs;
        Ok(Self {
            pairs_after: (0..size).map(row).collect(),
            best_pairs,
            best_moves: every_square(size).filter(is_best).collect(),
        })
    }
}
