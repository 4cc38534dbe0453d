//! The judge of every answer. It shares no search code with any solver, though a board asks it
//! whether its fixed queens attack each other.

use std::collections::HashSet;

use crate::{Attack, Board, Placement, Square};

/// Why a placement is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It has the wrong number of queens.
    #[error("the board needs {expected} queens and has {found}")]
    Queens {
        /// The size of the board.
        expected: usize,
        /// The number of queens.
        found: usize,
    },
    /// A column is too large.
    #[error("the queen at {0} is off the board")]
    OffBoard(Square),
    /// The first queen, from the top, that an earlier one attacks, and the first that attacks it.
    #[error("{0}")]
    Attack(Attack),
    /// A queen stands on a blocked square.
    #[error("the queen at {0} stands on a blocked square")]
    Blocked(Square),
    /// A fixed queen is gone.
    #[error("the fixed queen at {0} is missing")]
    FixedMissing(Square),
}

/// Whether `columns` solves `board`. Takes linear time, and five bits of memory for each row.
pub fn verify(board: &Board, columns: &[u32]) -> Result<(), Flaw> {
    verify_columns(board, columns.iter().copied())
}

/// Like [`verify`], for a placement that may be a formula.
pub fn verify_placement(board: &Board, placement: &Placement) -> Result<(), Flaw> {
    verify_columns(board, placement.columns())
}

/// Like [`verify`], for queens that need not stand one in each row.
pub fn verify_squares(board: &Board, mut queens: Vec<Square>) -> Result<(), Flaw> {
    /// Finding the first attack takes some 100 bytes for each queen.
    const MOST_TO_SEARCH: usize = 1 << 20;
    let expected = board.queens();
    let named = queens.len();
    let miscount = |found| (found != expected).then_some(Flaw::Queens { expected, found });
    let off_board = queens.iter().find(|queen| queen.row.max(queen.column) >= board.size());
    let is_plainly_miscounted = named > MOST_TO_SEARCH || off_board.is_some() && named > expected;
    if let Some(flaw) = miscount(named).filter(|_| is_plainly_miscounted) {
        return Err(flaw);
    } else if let Some(&queen) = off_board {
        return Err(Flaw::OffBoard(queen));
    }
    // A square that is named twice holds one queen.
    queens.sort_unstable();
    queens.dedup();
    let found = if queens.len() < expected { queens.len() } else { named };
    let blocked = queens.iter().copied().find(|&queen| board.is_blocked(queen));
    let missing = board.fixed().iter().find(|fixed| queens.binary_search(fixed).is_err());
    let breach = blocked.map(Flaw::Blocked).or(missing.copied().map(Flaw::FixedMissing));
    first_attack(&queens).map(Flaw::Attack).or(miscount(found)).or(breach).map_or(Ok(()), Err)
}

fn verify_columns(
    board: &Board,
    columns: impl ExactSizeIterator<Item = u32> + Clone,
) -> Result<(), Flaw> {
    let size = board.size();
    if columns.len() != size {
        return Err(Flaw::Queens { expected: size, found: columns.len() });
    }
    let queens = columns.enumerate().map(|(row, column)| Square::new(row, column as usize));
    let mut taken = [size, 2 * size, 2 * size].map(|lines| vec![0_u64; lines.div_ceil(64)]);
    let mut fixed = board.fixed().iter().peekable();
    // Attacks come first, so any other flaw belongs to a solution of the plain board.
    let mut breach = None;
    for queen in queens.clone() {
        let Square { row, column } = queen;
        if column >= size {
            return Err(Flaw::OffBoard(queen));
        }
        let mut attacked = false;
        for (bits, line) in taken.iter_mut().zip([column, row + column, size + row - column]) {
            attacked |= bits[line / 64] >> (line % 64) & 1 == 1;
            bits[line / 64] |= 1 << (line % 64);
        }
        if attacked && let Some(attack) = attack_on(queen, queens.clone().take(row)) {
            return Err(Flaw::Attack(attack));
        }
        if board.is_blocked(queen) {
            breach.get_or_insert(Flaw::Blocked(queen));
        }
        while let Some(&wanted) = fixed.next_if(|wanted| wanted.row == row) {
            if wanted != queen {
                breach.get_or_insert(Flaw::FixedMissing(wanted));
            }
        }
    }
    breach.map_or(Ok(()), Err)
}

/// The first of these queens that an earlier one attacks, with the first that attacks it.
pub fn first_attack(queens: &[Square]) -> Option<Attack> {
    let mut taken: [HashSet<usize>; 4] = Default::default();
    queens.iter().enumerate().find_map(|(index, &queen)| {
        let Square { row, column } = queen;
        let lines = [row, column, row + column, row.wrapping_sub(column)];
        let safe = taken.iter_mut().zip(lines).all(|(taken, line)| taken.insert(line));
        if safe { None } else { attack_on(queen, queens[..index].iter().copied()) }
    })
}

fn attack_on(queen: Square, mut earlier: impl Iterator<Item = Square>) -> Option<Attack> {
    earlier.find_map(|first| Attack::between(first, queen))
}
