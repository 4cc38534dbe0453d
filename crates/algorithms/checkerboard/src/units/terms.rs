//! A board's count as a first term, less some others.
//!
//! One blocked square spoils all eight symmetries, though it rules out few solutions. So when the
//! blocks are few and no queen is fixed, we count the plain board and take away the solutions that
//! use a blocked square. Each is taken away once, with the first such square that it uses: the term
//! for a square has a queen fixed there, and the earlier squares blocked. A fixed queen leaves only
//! a quarter of the choices, so such a term costs little more than the plain board.

use std::sync::Arc;

use nqueens_core::{Board, Error, Square};

use crate::geometry::Grid;
use crate::units::Units;
use crate::units::constrained::EveryChoice;
use crate::units::division::Division;

/// With more blocked squares than this, the terms cost more than counting every choice.
const MOST_BLOCKS_TO_TAKE_AWAY: usize = 4;

/// The units of each term of a board with n queens, within the largest size. The board's count is
/// that of the first term, less the others. There are none if it clearly has no solution.
pub fn terms(board: &Board) -> Result<Vec<Arc<dyn Units>>, Error> {
    if board.contradicts_itself() {
        return Ok(Vec::new());
    }
    let size = board.size();
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| Square::new(row, column)));
    let blocked: Vec<_> = squares.filter(|&square| board.is_blocked(square)).collect();
    if !board.fixed().is_empty() || blocked.len() > MOST_BLOCKS_TO_TAKE_AWAY {
        return Ok(vec![every_choice(board)]);
    }
    let impossible = |error| Error::Failed(format!("{error}"));
    let plain = Board::new(size).map_err(impossible)?;
    let mut terms: Vec<Arc<dyn Units>> = vec![Arc::new(Division::new(&plain)?)];
    for (index, &square) in blocked.iter().enumerate() {
        let earlier = blocked[..index].iter().copied();
        let term = plain.clone().with_fixed([square]).and_then(|term| term.with_blocked(earlier));
        terms.push(every_choice(&term.map_err(impossible)?));
    }
    Ok(terms)
}

fn every_choice(board: &Board) -> Arc<dyn Units> {
    Arc::new(EveryChoice::new(Grid::new(board)))
}
