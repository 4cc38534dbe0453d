//! Help for somebody who is solving a puzzle by hand.

use nqueens_core::{Attack, Board, Context, Line, Solver, Square};
use nqueens_dlx::Dlx;
use serde::Serialize;

use crate::error::{ExerciseError, Result};
use crate::position::queens_of;
use crate::{json, solutions};
use nqueens_render::board::every_square;

/// What to look at next in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Hint {
    /// These queens are not in the solution.
    Misplaced {
        /// In the order in which they were given.
        #[serde(serialize_with = "json::squares")]
        queens: Vec<Square>,
    },
    /// The queens so far are right, and no row or column has fewer safe squares than this one.
    Narrowest {
        /// A row or a column.
        #[serde(serialize_with = "json::line")]
        line: Line,
        /// Which.
        index: usize,
        /// Its safe squares.
        #[serde(serialize_with = "json::squares")]
        safe: Vec<Square>,
        /// The one of them that is in the solution.
        #[serde(serialize_with = "json::square")]
        answer: Square,
    },
}

impl Hint {
    /// The hint for a [`Puzzle`](super::Puzzle)'s board, on which these queens have been `placed`. There
    /// is none if they complete it, or if the board has no solution.
    pub fn new(board: &Board, placed: &[Square], context: &Context<'_>) -> Result<Option<Self>> {
        let found = Dlx.one(board, &mut solutions::part_of(context));
        let Some(columns) = found.map_err(|error| ExerciseError::of("dlx", error))? else {
            return Ok(None);
        };
        let solution: Vec<_> = queens_of(&columns.to_vec()).collect();
        let queens: Vec<_> =
            placed.iter().copied().filter(|queen| !solution.contains(queen)).collect();
        if !queens.is_empty() {
            return Ok(Some(Self::Misplaced { queens }));
        }
        let (standing, missing): (Vec<_>, Vec<_>) = solution
            .into_iter()
            .partition(|queen| placed.contains(queen) || board.fixed().contains(queen));
        let is_safe = |&square: &Square| {
            !board.is_blocked(square)
                && standing.iter().all(|&queen| Attack::between(queen, square).is_none())
        };
        let open: Vec<_> = every_square(board.size()).filter(is_safe).collect();
        let through = |line, answer: Square| {
            let index_of = |at: &Square| if line == Line::Row { at.row } else { at.column };
            let index = index_of(&answer);
            let safe: Vec<_> = open.iter().copied().filter(|at| index_of(at) == index).collect();
            (safe.len(), Self::Narrowest { line, index, safe, answer })
        };
        let lines = [Line::Row, Line::Column].into_iter();
        let hints = lines.flat_map(|line| missing.iter().map(move |&answer| (line, answer)));
        let narrowest =
            hints.map(|(line, answer)| through(line, answer)).min_by_key(|(choices, _)| *choices);
        Ok(narrowest.map(|(_, hint)| hint))
    }
}
