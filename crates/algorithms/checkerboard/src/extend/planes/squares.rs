//! The planes of the squares in the rows that still need a queen.

use nqueens_vectors::{Buffer, LANE_BITS, Lanes};

use crate::geometry::SET_BITS;

/// A plane for each square, all of one depth. Only those of free squares hold anything of use.
#[derive(Default)]
pub(super) struct SquarePlanes<const N: usize> {
    vectors: Buffer<N>,
    /// No lane has a start beyond this many slots.
    slots: usize,
    depth: usize,
}

impl<const N: usize> SquarePlanes<N> {
    /// Makes room for this many rows, with planes of so many slots.
    #[inline(always)]
    pub(super) fn reshape(&mut self, rows: usize, slots: usize) {
        self.slots = slots;
        self.depth = slots.div_ceil(LANE_BITS);
        self.vectors.room(rows * SET_BITS * self.depth);
    }

    #[inline(always)]
    pub(super) fn slots(&self) -> usize {
        self.slots
    }

    /// The layers of each plane.
    #[inline(always)]
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// The layers of one square. Its row is counted as in the plan, and its column among the odd.
    #[inline(always)]
    pub(super) fn plane(&self, row: usize, column: usize) -> &[Lanes<N>] {
        &self.vectors.vectors()[(row * SET_BITS + column) * self.depth..][..self.depth]
    }

    #[inline(always)]
    pub(super) fn plane_mut(&mut self, row: usize, column: usize) -> &mut [Lanes<N>] {
        &mut self.vectors.vectors_mut()[(row * SET_BITS + column) * self.depth..][..self.depth]
    }

    /// The planes of a row, one after the other.
    #[inline(always)]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut [Lanes<N>] {
        &mut self.vectors.vectors_mut()[row * SET_BITS * self.depth..][..SET_BITS * self.depth]
    }

    pub(super) fn bytes(&self) -> usize {
        self.vectors.bytes()
    }
}
