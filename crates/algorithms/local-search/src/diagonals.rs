use std::collections::BTreeMap;

use nqueens_core::Square;

/// How many queens stand on each diagonal. Nearly all hold one or none, and a bit each keeps
/// millions of them in the cache.
pub(crate) struct DiagonalCounts {
    size: usize,
    used: Vec<u64>,
    /// For each crowded diagonal, the queens beyond the first.
    crowds: BTreeMap<usize, usize>,
}

impl DiagonalCounts {
    pub(crate) fn new(size: usize) -> Self {
        Self { size, used: vec![0; (4 * size).div_ceil(64)], crowds: BTreeMap::new() }
    }

    fn through(&self, Square { row, column }: Square) -> [usize; 2] {
        [row + column, 3 * self.size + row - column]
    }

    fn is_used(&self, diagonal: usize) -> bool {
        self.used[diagonal / 64] >> (diagonal % 64) & 1 == 1
    }

    /// The collisions that a queen on this square would add.
    pub(crate) fn used_at(&self, square: Square) -> usize {
        self.through(square).map(|diagonal| usize::from(self.is_used(diagonal))).iter().sum()
    }

    /// Whether the queen on this square shares a diagonal.
    pub(crate) fn is_crowded_at(&self, queen: Square) -> bool {
        self.through(queen).iter().any(|diagonal| self.crowds.contains_key(diagonal))
    }

    /// Adds a queen and returns the collisions gained.
    pub(crate) fn add(&mut self, queen: Square) -> usize {
        let mut gained = 0;
        for diagonal in self.through(queen) {
            if self.is_used(diagonal) {
                *self.crowds.entry(diagonal).or_default() += 1;
                gained += 1;
            }
            self.used[diagonal / 64] |= 1 << (diagonal % 64);
        }
        gained
    }

    /// Removes a queen and returns the collisions lost.
    pub(crate) fn remove(&mut self, queen: Square) -> usize {
        let mut lost = 0;
        for diagonal in self.through(queen) {
            match self.crowds.remove(&diagonal) {
                None => self.used[diagonal / 64] &= !(1 << (diagonal % 64)),
                Some(others) => {
                    self.crowds.extend((others > 1).then_some((diagonal, others - 1)));
                    lost += 1;
                }
            }
        }
        lost
    }
}
