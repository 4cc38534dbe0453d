//! Tallies the starts that suit each ending.
//!
//! An ending is a *head* of two or three queens and a *tail* of two. A tail occurs in many endings,
//! so its plane is made once. The plane of a head stays in registers for all the endings that
//! share it. So an ending costs one AND and a bit count for each part.

use nqueens_vectors::{Buffer, Kernel, Lanes, MOST_PARTS, vectorise};

use super::placements::{COLUMN_BITS, MOST_ENDING_ROWS, TAIL_ROWS};
use super::squares::SquarePlanes;
use super::store::Endings;
use crate::geometry::{SET_BITS, Set, members};
use crate::units::even_share;

/// A tail is known by the columns of its two queens, which make one byte.
const TAILS: usize = 1 << (TAIL_ROWS * COLUMN_BITS);

/// Some parts of a plane.
type Parts<const N: usize, const PARTS: usize> = [Lanes<N>; PARTS];

/// Room for the parts of one pass.
#[derive(Default)]
pub(super) struct Tally<const N: usize>(Buffer<N>);

impl<const N: usize> Tally<N> {
    /// Adds to each ending's entry the starts that suit it. The endings use only `free` squares.
    pub(super) fn add<K: Kernel<N>>(
        &mut self,
        kernel: K,
        squares: &SquarePlanes<N>,
        free: &[Set],
        endings: &Endings<'_>,
        entries: &mut [Lanes<N>],
    ) {
        let all_parts = squares.slots().div_ceil(K::SLOTS_PER_PART);
        let passes = all_parts.div_ceil(K::PARTS_AT_ONCE);
        for pass in 0..passes {
            let parts = even_share(all_parts, pass, passes);
            let pass = EndingPass { squares, first_part: parts.start, free, endings };
            // With the number of parts a constant, a head stays in registers.
            macro_rules! add_with {
                ($($parts:literal)*) => {
                    match parts.len() {
                        $($parts if const { $parts <= K::PARTS_AT_ONCE } => {
                            pass.add::<$parts>(kernel, &mut self.0, entries)
                        })*
                        _ => unreachable!("a pass has at most {MOST_PARTS} parts"),
                    }
                };
            }
            add_with!(1 2 3 4 5 6 7 8);
        }
    }
}

/// One pass over the endings, for a few parts.
struct EndingPass<'a, const N: usize> {
    squares: &'a SquarePlanes<N>,
    first_part: usize,
    /// For each row of the endings.
    free: &'a [Set],
    endings: &'a Endings<'a>,
}

impl<const N: usize> EndingPass<'_, N> {
    fn add<const PARTS: usize>(
        &self,
        kernel: impl Kernel<N>,
        buffer: &mut Buffer<N>,
        entries: &mut [Lanes<N>],
    ) {
        let room = buffer.room((TAILS + MOST_ENDING_ROWS * SET_BITS) * PARTS);
        let room = room.as_chunks_mut::<PARTS>().0;
        let Some((tails, squares)) = room.split_first_chunk_mut::<TAILS>() else { return };
        let squares = squares.as_chunks_mut::<SET_BITS>().0;
        vectorise!(kernel, AddEndings, {
            self.take_parts(kernel, squares);
            self.make_tails(squares, tails);
            self.add_up(kernel, squares, tails, entries);
        });
    }

    #[inline(always)]
    fn take_parts<const PARTS: usize>(
        &self,
        kernel: impl Kernel<N>,
        squares: &mut [[Parts<N, PARTS>; SET_BITS]],
    ) {
        for (row, (squares, &free)) in squares.iter_mut().zip(self.free).enumerate() {
            for column in members(free) {
                let plane = self.squares.plane(row, column);
                for (index, part) in squares[column].iter_mut().enumerate() {
                    *part = kernel.part(plane, self.first_part + index);
                }
            }
        }
    }

    #[inline(always)]
    fn make_tails<const PARTS: usize>(
        &self,
        squares: &[[Parts<N, PARTS>; SET_BITS]],
        tails: &mut [Parts<N, PARTS>; TAILS],
    ) {
        let (first_row, second_row) = (&squares[0], &squares[1]);
        for second in members(self.free[1]) {
            let second_square = second_row[second];
            let tails = &mut tails.as_chunks_mut::<SET_BITS>().0[second];
            for first in members(self.free[0]) {
                tails[first] = and(second_square, &first_row[first]);
            }
        }
    }

    #[inline(always)]
    fn add_up<const PARTS: usize>(
        &self,
        kernel: impl Kernel<N>,
        squares: &[[Parts<N, PARTS>; SET_BITS]],
        tails: &[Parts<N, PARTS>; TAILS],
        entries: &mut [Lanes<N>],
    ) {
        // If a head has only two rows, the second serves twice.
        let rows = [TAIL_ROWS, TAIL_ROWS + 1, self.free.len() - 1];
        let rows = rows.map(|row| (&squares[row], COLUMN_BITS * (row - TAIL_ROWS)));
        let Endings { heads, tails: all_tails, entries: all_entries } = *self.endings;
        for head in heads {
            let [one, two, three] = rows.map(
                #[inline(always)]
                |(row, shift)| &row[usize::from(head.columns >> shift) % SET_BITS],
            );
            let head_plane = and(and(*one, two), three);
            for (&tail, &entry) in
                all_tails[head.endings()].iter().zip(&all_entries[head.endings()])
            {
                let suited = and(head_plane, &tails[usize::from(tail) % TAILS]);
                let entry = &mut entries[usize::from(entry)];
                *entry = entry.zip(kernel.count_ones(suited), u16::saturating_add);
            }
        }
    }
}

#[inline(always)]
fn and<const N: usize, const PARTS: usize>(
    mut plane: Parts<N, PARTS>,
    other: &Parts<N, PARTS>,
) -> Parts<N, PARTS> {
    for part in 0..PARTS {
        plane[part] = plane[part] & other[part];
    }
    plane
}
