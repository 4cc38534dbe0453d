//! The table of a task, with a 32-bit entry for each set of the writer's odd columns.
//!
//! # Why nothing overflows unseen
//!
//! - A warp adds at most 64 to the table in a step, and counts its steps. If a block's warps took
//!   fewer than 2²⁶ steps in all, no entry has wrapped around.
//! - Every entry is held against [`ENTRY_LIMIT`], before and after it is weighted. Two entries below
//!   the limit, with weights of four bits, still fit in 32 bits, and so do the three of a step.
//! - The reader has at most 16 queens, and so at most 16! < 2⁴⁵ placements. Each adds less than 2¹⁹,
//!   so the count of a task fits in 64 bits.
//! - The halves of those counts go to two separate sums of 64 bits.
//!
//! A task that fails one of the two checks says so, and the host counts its unit on the CPU.

use crate::input::{PairWeights, Parameters};
use crate::lanes::{Mask, PerLane, WARP, all};
use crate::machine::{ThreadBlock, lane, sum, vote};
use crate::stages::Leaves;

/// The entries must stay below this. The largest that we have seen is about 100,000, at n = 32.
pub const ENTRY_LIMIT: u32 = 1 << 19;

const MOST_STEPS_OF_A_BLOCK: f32 = (1 << 26) as f32;
/// Adding 1 to an `f32` is exact up to here, and then leaves it as it is.
const MOST_STEPS_OF_A_WARP: f32 = (1 << 24) as f32;

/// All the sets in a table are of one size, so the last column need not be part of the index.
#[inline(always)]
pub fn table_entries(odd_width: u32) -> u32 {
    1 << (odd_width.max(2) - 1)
}

#[derive(Clone, Copy)]
pub(crate) struct SharedTable<'a> {
    block: ThreadBlock<'a>,
    index_mask: u32,
}

impl<'a> SharedTable<'a> {
    #[inline(always)]
    pub(crate) fn new(block: ThreadBlock<'a>, parameters: Parameters) -> Self {
        Self { block, index_mask: table_entries(parameters.odd_width) - 1 }
    }

    /// The address of the first byte after the table.
    #[inline(always)]
    pub(crate) fn end(self) -> u32 {
        self.block.base() + 4 * (self.index_mask + 1)
    }

    #[inline(always)]
    fn offset(self, columns: PerLane) -> PerLane {
        (columns & self.index_mask) * 4
    }

    /// Visits this warp's share of the pairs of entries, by their numbers and their addresses.
    #[inline(always)]
    fn each_pair(self, warp: u32, mut visit: impl FnMut(Mask, PerLane, PerLane)) {
        let pairs = self.index_mask / 2 + 1;
        let mut first = warp * WARP;
        while first < pairs {
            let number = lane() + first;
            visit(number.below(pairs), number, number * 8 + self.block.base());
            first += self.block.warps() * WARP;
        }
    }

    #[inline(always)]
    pub(crate) fn clear(self, warp: u32) {
        self.each_pair(
            warp,
            #[inline(always)]
            |inside, _, address| self.block.store_two(inside, address, all(0), all(0)),
        );
    }

    /// Weights this warp's share of the entries.
    #[inline(always)]
    pub(crate) fn weight(
        self,
        warp: u32,
        weights: u32,
        pair_weights: impl Fn(u32) -> PairWeights,
        limit: u32,
    ) -> Weighted {
        let (mut bits_before, mut bits_after) = (all(0), all(0));
        self.each_pair(
            warp,
            #[inline(always)]
            |inside, number, address| {
                let shifts = inside.pick(number, all(0)).map(|pair| pair_weights(pair).0.into());
                let weight = |from: u32, to: u32| {
                    all(weights).rotate(shifts >> (PairWeights::BITS * (from + to))) & 15
                };
                let (mut first, mut second) = (all(0), all(0));
                self.block.load_two(inside, address, &mut first, &mut second);
                let new_first = first * weight(0, 0);
                let new_second = first * weight(0, 1) + second * weight(1, 1);
                self.block.store_two(inside, address, new_first, new_second);
                bits_before = bits_before | first | second;
                bits_after = bits_after | new_first | new_second;
            },
        );
        Weighted {
            has_any: vote(bits_after.any_set()) != 0,
            is_too_large: vote(!(bits_before | bits_after).below(limit)) != 0,
        }
    }
}

/// What a warp saw in its share of the table.
pub(crate) struct Weighted {
    pub(crate) has_any: bool,
    pub(crate) is_too_large: bool,
}

/// Adds each of the writer's placements to the table.
pub(crate) struct TableWriter<'a> {
    table: SharedTable<'a>,
    /// A float cannot wrap around, and adding to it spares the card's busy integer unit.
    steps: f32,
}

impl<'a> TableWriter<'a> {
    #[inline(always)]
    pub(crate) fn new(table: SharedTable<'a>) -> Self {
        Self { table, steps: 0.0 }
    }

    #[inline(always)]
    pub(crate) fn may_have_wrapped(&self) -> bool {
        let warps = self.table.block.warps() as f32;
        self.steps >= MOST_STEPS_OF_A_WARP || self.steps * warps >= MOST_STEPS_OF_A_BLOCK
    }
}

impl Leaves for TableWriter<'_> {
    const PER_STEP: usize = 2;

    #[inline(always)]
    fn address(&self, columns: PerLane) -> PerLane {
        self.table.offset(columns) + self.table.block.base()
    }

    #[inline(always)]
    fn visit(&mut self, mask: Mask, address: PerLane, last_column: PerLane) {
        self.table.block.increment(mask, self.table.offset(last_column) + address);
    }

    #[inline(always)]
    fn end_step(&mut self) {
        self.steps += 1.0;
    }
}

/// Adds up the entries that go with the reader's placements.
pub(crate) struct TableReader<'a> {
    table: SharedTable<'a>,
    complement: u32,
    of_step: PerLane,
    sum: PerLane<u64>,
}

impl<'a> TableReader<'a> {
    #[inline(always)]
    pub(crate) fn new(table: SharedTable<'a>, complement: u32) -> Self {
        Self { table, complement, of_step: all(0), sum: all(0) }
    }

    #[inline(always)]
    pub(crate) fn total(&self) -> u64 {
        sum(self.sum)
    }
}

impl Leaves for TableReader<'_> {
    const PER_STEP: usize = 3;

    #[inline(always)]
    fn address(&self, columns: PerLane) -> PerLane {
        self.table.offset(columns ^ self.complement) + self.table.block.base()
    }

    #[inline(always)]
    fn visit(&mut self, mask: Mask, address: PerLane, last_column: PerLane) {
        let mut entry = all(0);
        self.table.block.load(mask, address - self.table.offset(last_column), &mut entry);
        self.of_step = self.of_step + entry;
    }

    #[inline(always)]
    fn end_step(&mut self) {
        self.sum = self.sum.zip(self.of_step, |sum, more| sum + u64::from(more));
        self.of_step = all(0);
    }
}
