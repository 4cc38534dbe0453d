//! The last few rows of a search.
//!
//! They are cut into an upper and a lower half. Each safe placement of a half gets one plane, the
//! AND of its cells' planes. Every pair of halves that fit together then completes one placement
//! for each start that is set in both planes. The list of pairs is made once and serves all blocks.

use std::ops::Range;

use crate::block::Buffer;
use crate::extend::Node;
use crate::geometry::{Set, members};
use crate::kernels::{Kernel, MOST_LAYERS, Pair};
use crate::lanes::Lanes;

/// Three rows in the upper half and two in the lower.
pub(crate) const MOST_ROWS: usize = 5;

/// For each block and each set of odd columns, the placements of one colour in each lane.
pub(crate) struct Table<'a, const N: usize> {
    /// Block after block, `sets` entries for each.
    pub(crate) counts: &'a mut [Lanes<N>],
    pub(crate) sets: usize,
    /// A set's entry is `place[set ^ flip]`, so that both colours use the place of light's set.
    /// A set whose place is beyond the table is not wanted.
    pub(crate) place: &'a [u16],
    pub(crate) flip: Set,
}

/// A set of lower halves, of which there are at most 16 × 15.
type Lowers = [u64; 4];

/// A safe placement in up to three rows.
#[derive(Clone, Copy)]
struct Half {
    /// The planes of its cells, a byte each, filled up with plane 0.
    planes: u32,
    columns: Set,
    /// The columns that it leaves free in each row of its half.
    free: [Set; 4],
}

impl Half {
    #[inline(always)]
    fn planes(self) -> [usize; 3] {
        let [a, b, c, _] = self.planes.to_le_bytes();
        [a.into(), b.into(), c.into()]
    }
}

#[derive(Default)]
pub(crate) struct Tail<const N: usize> {
    /// The lower halves, then the upper ones.
    halves: Vec<Half>,
    /// For each plane, the lower halves that a queen on its cell leaves safe.
    safe_lowers: Vec<Lowers>,
    pairs: Vec<Pair>,
    planes: Buffer<N>,
}

impl<const N: usize> Tail<N> {
    /// Adds every way to complete `node` to `table`.
    pub(crate) fn tally(
        &mut self,
        kernel: impl Kernel<N>,
        node: &Node<N>,
        table: &mut Table<'_, N>,
    ) {
        let pairs = kernel.vectorise(
            #[inline(always)]
            || self.list_pairs(node, table),
        );
        let pairs = &self.pairs[..pairs];
        for (block, counts) in node.blocks.iter().zip(table.counts.chunks_exact_mut(table.sets)) {
            for first in (0..block.depth).step_by(MOST_LAYERS) {
                let layers = MOST_LAYERS.min(block.depth - first);
                let (halves, planes) = (&self.halves, self.planes.room(self.halves.len() * layers));
                let layer = |index| block.layer(first + index);
                match layers {
                    1 => tally_layers::<N, 1>(kernel, halves, layer, planes, pairs, counts),
                    2 => tally_layers::<N, 2>(kernel, halves, layer, planes, pairs, counts),
                    3 => tally_layers::<N, 3>(kernel, halves, layer, planes, pairs, counts),
                    _ => {
                        tally_layers::<N, MOST_LAYERS>(kernel, halves, layer, planes, pairs, counts)
                    }
                }
            }
        }
    }

    /// Lists the halves and the pairs, and returns how many pairs there are.
    #[inline(always)]
    fn list_pairs(&mut self, node: &Node<N>, table: &Table<'_, N>) -> usize {
        let split = node.rows().div_ceil(2);
        self.halves.clear();
        list_halves(node, split..node.rows(), &mut self.halves);
        let lowers = self.halves.len();
        self.find_safe_lowers(node, split);
        list_halves(node, 0..split, &mut self.halves);

        let (lowers, uppers) = self.halves.split_at_mut(lowers);
        if self.pairs.len() <= lowers.len() * uppers.len() {
            self.pairs.resize(lowers.len() * uppers.len() + 1, Pair::default());
        }
        let mut lower_columns = [0; 256];
        lower_columns.iter_mut().zip(&*lowers).for_each(|(columns, half)| *columns = half.columns);
        let (pairs, place, sets) = (self.pairs.as_mut_slice(), table.place, table.sets);
        let (mut kept, mut count) = (0, 0);
        for index in 0..uppers.len() {
            let half = uppers[index];
            let [a, b, c] = half.planes().map(|plane| &self.safe_lowers[plane]);
            let (before, upper) = (count, (lowers.len() + kept) as u16);
            let columns = (node.taken | half.columns) ^ table.flip;
            for word in 0..lowers.len().div_ceil(64) {
                for lower in members(a[word] & b[word] & c[word]).map(|bit| (64 * word + bit) as u8)
                {
                    let entry = place[usize::from(columns ^ lower_columns[usize::from(lower)])];
                    // Writing first and keeping after spares a branch that nobody can predict.
                    pairs[count] = Pair { upper, lower: lower.into(), entry };
                    count += usize::from(usize::from(entry) < sets);
                }
            }
            uppers[kept] = half;
            kept += usize::from(count > before);
        }
        let halves = lowers.len() + kept;
        self.halves.truncate(halves);
        count
    }

    #[inline(always)]
    fn find_safe_lowers(&mut self, node: &Node<N>, split: usize) {
        let (mut all, mut through) = (Lowers::default(), [[Lowers::default(); 16]; 2]);
        for (lower, half) in self.halves.iter().enumerate() {
            let (word, bit) = (lower / 64, 1 << (lower % 64));
            all[word] |= bit;
            for (row, &plane) in through.iter_mut().zip(&half.planes()[..node.rows() - split]) {
                row[node.cells[plane - 1].column.trailing_zeros() as usize][word] |= bit;
            }
        }
        self.safe_lowers.clear();
        self.safe_lowers.push(all);
        for cell in &node.cells[..node.row_starts[split]] {
            let mut safe = all;
            for (row, through) in (split..node.rows()).zip(&through) {
                for column in members(cell.reach(node.row_numbers[row])) {
                    safe = std::array::from_fn(|word| safe[word] & !through[column][word]);
                }
            }
            self.safe_lowers.push(safe);
        }
    }
}

/// Appends every safe placement in these rows, a row at a time.
#[inline(always)]
fn list_halves<const N: usize>(node: &Node<N>, rows: Range<usize>, halves: &mut Vec<Half>) {
    let first = halves.len();
    halves.push(Half { planes: 0, columns: 0, free: [Set::MAX; 4] });
    for (queen, index) in rows.clone().enumerate() {
        let row = node.row(index);
        // For each column: its cell's plane, and what the cell leaves free in the rows to come.
        let (mut open, mut steps) = (0, [(0, [0; 4]); 16]);
        for (cell, plane) in node.cells[row.clone()].iter().zip(row.start as u32 + 1..) {
            let mut free = [0; 4];
            for (free, other) in free.iter_mut().zip(rows.clone()) {
                *free = !cell.reach(node.row_numbers[other]);
            }
            open |= cell.column;
            steps[cell.column.trailing_zeros() as usize] = (plane << (8 * queen), free);
        }
        let shorter = halves.len();
        for index in first..shorter {
            let half = halves[index];
            for column in members(open & half.free[queen]) {
                let (plane, free) = steps[column];
                let free = std::array::from_fn(|row| half.free[row] & free[row]);
                halves.push(Half {
                    planes: half.planes | plane,
                    columns: half.columns | 1 << column,
                    free,
                });
            }
        }
        halves.drain(first..shorter);
    }
}

/// Makes `LAYERS` layers of each half's plane, and counts every pair on them.
fn tally_layers<'a, const N: usize, const LAYERS: usize>(
    kernel: impl Kernel<N>,
    halves: &[Half],
    layer: impl Fn(usize) -> &'a [Lanes<N>],
    planes: &mut [Lanes<N>],
    pairs: &[Pair],
    counts: &mut [Lanes<N>],
) {
    let planes = planes.as_chunks_mut::<LAYERS>().0;
    kernel.vectorise(
        #[inline(always)]
        || {
            let layers: [_; LAYERS] = std::array::from_fn(layer);
            for (plane, half) in planes.iter_mut().zip(halves) {
                let [a, b, c] = half.planes();
                for (vector, cells) in plane.iter_mut().zip(layers) {
                    *vector = cells[a] & cells[b] & cells[c];
                }
            }
        },
    );
    kernel.tally(planes, pairs, counts);
}
