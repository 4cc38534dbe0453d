//! Starts in the form that the planes need: turned on their side, a bit for each.

use nqueens_vectors::{Buffer, LANE_BITS, Lanes};

use super::squares::SquarePlanes;
use crate::geometry::{Diagonals, FALLING, Grid};

/// The words that a start's diagonals take.
const WORDS: usize = Diagonals::BITS as usize / LANE_BITS;

/// The starts of one group of N lanes. A layer has a slot for sixteen starts in every lane,
/// and is filled from the highest bit down.
#[derive(Debug)]
pub(crate) struct Layers<const N: usize> {
    /// For each layer: the slots that hold a start, then those that use each rising diagonal, then
    /// those that use each falling one.
    vectors: Buffer<N>,
    /// The starts of the fullest lane.
    slots: usize,
}

impl<const N: usize> Layers<N> {
    #[inline(always)]
    pub(crate) fn new(grid: &Grid, lists: &[&[Diagonals]; N]) -> Self {
        let slots = lists.iter().map(|list| list.len()).max().unwrap_or(0);
        let diagonals = grid.diagonals();
        let mut vectors = Buffer::default();
        let room = vectors.room(slots.div_ceil(LANE_BITS) * vectors_per_layer(grid));
        for (index, layer) in room.chunks_exact_mut(vectors_per_layer(grid)).enumerate() {
            let mut words = [[Lanes::ZERO; LANE_BITS]; WORDS];
            for (lane, list) in lists.iter().enumerate() {
                let starts = list.iter().skip(LANE_BITS * index).take(LANE_BITS);
                layer[0].0[lane] = !u16::MAX.unbounded_shr(starts.len() as u32);
                for (slot, &start) in starts.enumerate() {
                    for (word, bits) in words.iter_mut().enumerate() {
                        bits[LANE_BITS - 1 - slot].0[lane] = (start >> (LANE_BITS * word)) as u16;
                    }
                }
            }
            for bits in &mut words {
                transpose(bits);
            }
            let (rising, falling) = layer[1..].split_at_mut(diagonals);
            rising.copy_from_slice(&words.as_flattened()[..diagonals]);
            falling.copy_from_slice(&words.as_flattened()[FALLING..][..diagonals]);
        }
        Self { vectors, slots }
    }

    /// Makes the planes of the squares in these rows. A row that is `None` suits any start.
    #[inline(always)]
    pub(super) fn fill(&self, grid: &Grid, rows: &[Option<usize>], squares: &mut SquarePlanes<N>) {
        squares.reshape(rows.len(), self.slots);
        let depth = squares.depth();
        let width = grid.odd_width();
        let layers = self.vectors.vectors().chunks_exact(vectors_per_layer(grid));
        for (index, layer) in layers.take(depth).enumerate() {
            let starts = layer[0];
            let (all_rising, all_falling) = layer[1..].split_at(grid.diagonals());
            for (plan_row, &row) in rows.iter().enumerate() {
                let planes = &mut squares.row_mut(plan_row)[index..];
                let Some(row) = row else {
                    planes[0] = starts;
                    continue;
                };
                let (rising, falling) = grid.diagonal_numbers(row, 1);
                let used =
                    all_rising[rising..][..width].iter().zip(&all_falling[falling..][..width]);
                for (column, (&rising, &falling)) in used.enumerate() {
                    planes[column * depth] = starts & !(rising | falling);
                }
            }
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.vectors.bytes()
    }
}

#[inline(always)]
fn vectors_per_layer(grid: &Grid) -> usize {
    1 + 2 * grid.diagonals()
}

/// Transposes a 16 × 16 matrix of bits in every lane, by swapping ever smaller corners.
#[inline(always)]
fn transpose<const N: usize>(rows: &mut [Lanes<N>; LANE_BITS]) {
    for (width, low_bits) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
        for row in (0..LANE_BITS).filter(|row| row & width == 0) {
            let change = (rows[row] >> width as u32 ^ rows[row | width]) & Lanes::splat(low_bits);
            rows[row] = rows[row] ^ change << width as u32;
            rows[row | width] = rows[row | width] ^ change;
        }
    }
}
