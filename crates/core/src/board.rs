use std::collections::BTreeSet;

use crate::{Attack, Square, Symmetry, first_attack};

/// The question that a solver gets: a size, how many queens to place, the queens that already
/// stand, and the squares on which none may stand. A blocked square never stops an attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    queens: usize,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
    barred: BTreeSet<Diagonal>,
}

/// One of the 2n − 1 diagonals in either direction, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Diagonal {
    /// The squares with this value of row − column + n − 1.
    Falling(usize),
    /// The squares with this value of row + column.
    Rising(usize),
}

/// Why a board cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is above [`Board::MAX_SIZE`].
    #[error("n = {0} is too large: the largest board is n = {max}", max = Board::MAX_SIZE)]
    TooLarge(usize),
    /// A square, and the size of the board that lacks it.
    #[error("the square {0} is not on a board of size {1} (rows and columns count from 0)")]
    OffBoard(Square, usize),
    /// A diagonal's number, and the size of the board that lacks it.
    #[error("a board of size {1} has no diagonal {0}")]
    NoSuchDiagonal(usize, usize),
}

impl Board {
    /// The largest size. Every column fits a `u32`, and every diagonal's number a 32-bit `usize`.
    pub const MAX_SIZE: usize = 2_000_000_000;

    /// The plain board: `size` queens on `size` × `size` free squares.
    pub fn new(size: usize) -> Result<Self, BoardError> {
        if size > Self::MAX_SIZE {
            return Err(BoardError::TooLarge(size));
        }
        let (fixed, blocked, barred) = Default::default();
        Ok(Self { size, queens: size, fixed, blocked, barred })
    }

    /// Asks for this many queens in all, the fixed ones included.
    #[must_use]
    pub fn with_queens(mut self, queens: usize) -> Self {
        self.queens = queens;
        self
    }

    /// Adds queens that every solution must keep.
    pub fn with_fixed(mut self, new: impl IntoIterator<Item = Square>) -> Result<Self, BoardError> {
        add_squares(&mut self.fixed, new, self.size)?;
        Ok(self)
    }

    /// Adds squares on which no queen may stand.
    pub fn with_blocked(
        mut self,
        new: impl IntoIterator<Item = Square>,
    ) -> Result<Self, BoardError> {
        add_squares(&mut self.blocked, new, self.size)?;
        Ok(self)
    }

    /// Blocks every square of a diagonal.
    pub fn with_barred(mut self, diagonal: Diagonal) -> Result<Self, BoardError> {
        let (Diagonal::Falling(number) | Diagonal::Rising(number)) = diagonal;
        if number >= (2 * self.size).saturating_sub(1) {
            return Err(BoardError::NoSuchDiagonal(number, self.size));
        }
        self.barred.insert(diagonal);
        Ok(self)
    }

    /// The number of rows, and of columns: n.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many queens a solution has.
    pub fn queens(&self) -> usize {
        self.queens
    }

    /// The fixed queens, in reading order.
    pub fn fixed(&self) -> &[Square] {
        &self.fixed
    }

    /// Whether the square is blocked, alone or as part of a diagonal.
    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        let Square { row, column } = square;
        self.has_blocks()
            && (self.blocked.binary_search(&square).is_ok()
                || self.barred.contains(&Diagonal::Rising(row + column))
                || self.barred.contains(&Diagonal::Falling(self.size - 1 + row - column)))
    }

    /// Whether any square is blocked.
    #[inline]
    pub fn has_blocks(&self) -> bool {
        !self.blocked.is_empty() || !self.barred.is_empty()
    }

    /// Whether any queen is fixed or any square blocked.
    pub fn is_constrained(&self) -> bool {
        !self.fixed.is_empty() || self.has_blocks()
    }

    /// Whether this is the classic puzzle: n queens, none fixed, nothing blocked.
    pub fn is_plain(&self) -> bool {
        self.queens == self.size && !self.is_constrained()
    }

    /// The first two fixed queens that attack each other.
    pub fn clash(&self) -> Option<Attack> {
        first_attack(&self.fixed)
    }

    /// Whether the fixed queens rule out every solution with no search: they attack each other,
    /// one stands on a blocked square, or there are too many.
    pub fn contradicts_itself(&self) -> bool {
        self.fixed.len() > self.queens
            || self.fixed.iter().any(|&queen| self.is_blocked(queen))
            || self.clash().is_some()
    }

    /// Whether every rotation and reflection leaves the board as it is.
    pub fn is_symmetric(&self) -> bool {
        // These two generate all eight.
        [Symmetry::QuarterTurn, Symmetry::MirrorColumns].into_iter().all(|symmetry| {
            let image = |square| symmetry.square(square, self.size);
            self.fixed.iter().all(|&queen| self.fixed.binary_search(&image(queen)).is_ok())
                && self.blocked_squares().all(|square| self.is_blocked(image(square)))
        })
    }

    /// Every blocked square, some perhaps more than once.
    fn blocked_squares(&self) -> impl Iterator<Item = Square> {
        let size = self.size;
        let along = move |&diagonal| {
            let (Diagonal::Falling(number) | Diagonal::Rising(number)) = diagonal;
            (number.saturating_sub(size - 1)..=number.min(size - 1)).map(
                move |row| match diagonal {
                    Diagonal::Rising(_) => Square::new(row, number - row),
                    Diagonal::Falling(_) => Square::new(row, size - 1 + row - number),
                },
            )
        };
        self.blocked.iter().copied().chain(self.barred.iter().flat_map(along))
    }
}

fn add_squares(
    sorted: &mut Vec<Square>,
    new: impl IntoIterator<Item = Square>,
    size: usize,
) -> Result<(), BoardError> {
    for square in new {
        if square.row >= size || square.column >= size {
            return Err(BoardError::OffBoard(square, size));
        }
        sorted.push(square);
    }
    sorted.sort_unstable();
    sorted.dedup();
    Ok(())
}
