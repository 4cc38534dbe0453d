//! Starts in the form that the batches need: end to end, whatever their lanes.

use bytemuck::{Pod, Zeroable};
use nqueens_vectors::{Buffer, LANE_BITS, Lanes};

use super::tallies::lanes_per_run;
use crate::geometry::{Diagonals, Grid};

/// N starts.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Packed<const N: usize>([Lanes<N>; VECTORS]);

/// One vector for the lanes that the starts belong to, then four for their diagonals.
const VECTORS: usize = 5;

impl<const N: usize> Packed<N> {
    /// The lane of each start, within its run.
    #[inline(always)]
    pub(super) fn lanes(&self) -> Lanes<N> {
        self.0[0]
    }

    /// Which of the sixteen rising and falling diagonals from these on each start uses.
    #[inline(always)]
    pub(super) fn used(&self, rising: usize, falling: usize) -> Lanes<N> {
        let [_, rising_low, rising_high, falling_low, falling_high] = self.0;
        window(rising_low, rising_high, rising) | window(falling_low, falling_high, falling)
    }

    fn set(&mut self, slot: usize, lane: usize, start: Diagonals) {
        let [lanes, parts @ ..] = &mut self.0;
        lanes.0[slot] = lane as u16;
        for (index, part) in parts.iter_mut().enumerate() {
            part.0[slot] = (start >> (LANE_BITS * index)) as u16;
        }
    }
}

/// Sixteen bits of a pair of words, from this bit on.
#[inline(always)]
fn window<const N: usize>(low: Lanes<N>, high: Lanes<N>, from: usize) -> Lanes<N> {
    debug_assert!(from <= LANE_BITS);
    match from {
        0 => low,
        LANE_BITS => high,
        _ => low >> from as u32 | high << (LANE_BITS - from) as u32,
    }
}

/// The starts of one group of N lanes.
#[derive(Debug)]
pub(crate) struct BoardBatch<const N: usize> {
    vectors: Buffer<N>,
    /// Where each run begins, in [`Packed`] starts, and where the last ends.
    bounds: Vec<usize>,
}

impl<const N: usize> BoardBatch<N> {
    pub(crate) fn new(grid: &Grid, lists: &[&[Diagonals]; N]) -> Self {
        let runs = lists.chunks(lanes_per_run::<N>(grid));
        let length = |run: &[&[_]]| run.iter().map(|list| list.len()).sum::<usize>().div_ceil(N);
        let mut vectors = Buffer::default();
        let room = vectors.room(VECTORS * runs.clone().map(length).sum::<usize>());
        // A spare slot has every diagonal in use, so it dies at once.
        room.fill(!Lanes::ZERO);
        let packed: &mut [Packed<N>] = bytemuck::cast_slice_mut(room);
        let mut bounds = vec![0];
        let mut slot = 0;
        for run in runs {
            for (lane, list) in run.iter().enumerate() {
                for &start in *list {
                    packed[slot / N].set(slot % N, lane, start);
                    slot += 1;
                }
            }
            slot = slot.next_multiple_of(N);
            bounds.push(slot / N);
        }
        Self { vectors, bounds }
    }

    pub(super) fn run(&self, run: usize) -> &[Packed<N>] {
        let packed: &[Packed<N>] =
            bytemuck::cast_slice(self.vectors.vectors().as_chunks::<VECTORS>().0);
        &packed[self.bounds[run]..self.bounds[run + 1]]
    }

    pub(crate) fn bytes(&self) -> usize {
        self.vectors.bytes()
    }
}
