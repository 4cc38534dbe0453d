//! Places a colour's queens in the odd columns, for all starts at once.

use nqueens_core::Error;

use crate::block::{Block, Buffer};
use crate::geometry::{Colour, Set};
use crate::kernels::Kernel;
use crate::lanes::Lanes;
use crate::pace::Pace;
use crate::pack::pack;
use crate::starts::diagonal_plane;
use crate::tail::{self, Table, Tail};

/// A square in an odd column that no extending queen attacks yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(crate) row: usize,
    /// One bit of a [`Set`].
    pub(crate) column: Set,
    pub(crate) diagonals: u64,
}

impl Cell {
    /// The odd columns that a queen here attacks in another row of the same parity.
    #[inline]
    pub(crate) fn reach(&self, row: usize) -> Set {
        let distance = self.row.abs_diff(row) / 2;
        self.column | self.column << distance | self.column >> distance
    }

    #[inline]
    pub(crate) fn attacks(&self, other: &Self) -> bool {
        (self.column == other.column) | (self.diagonals & other.diagonals != 0)
    }
}

/// A node of the search. Plane 0 of each block holds the starts that are still alive, and plane
/// 1 + i those of them that leave `cells[i]` free.
#[derive(Default)]
pub(crate) struct Node<const N: usize> {
    /// The odd columns in use.
    pub(crate) taken: Set,
    /// Row after row.
    pub(crate) cells: Vec<Cell>,
    /// The rows that need a queen, in the order in which they get one.
    pub(crate) row_numbers: Vec<usize>,
    /// Where each of them begins in `cells`, and where the last ends.
    pub(crate) row_starts: Vec<usize>,
    pub(crate) blocks: Vec<Block<N>>,
}

impl<const N: usize> Node<N> {
    pub(crate) fn rows(&self) -> usize {
        self.row_numbers.len()
    }

    pub(crate) fn row(&self, index: usize) -> std::ops::Range<usize> {
        self.row_starts[index]..self.row_starts[index + 1]
    }
}

/// The search and its buffers.
#[derive(Default)]
pub(crate) struct Extender<const N: usize> {
    /// One node for each depth.
    nodes: Vec<Node<N>>,
    buffers: Buffers<N>,
}

#[derive(Default)]
struct Buffers<const N: usize> {
    planes: Vec<usize>,
    alive: Vec<Lanes<N>>,
    squeezed: Buffer<N>,
    tail: Tail<N>,
}

impl<const N: usize> Extender<N> {
    /// Adds to `table`, for each set of odd columns and each lane, the ways to extend its `starts`.
    pub(crate) fn extend(
        &mut self,
        kernel: impl Kernel<N>,
        colour: &Colour,
        starts: &[Block<N>],
        table: &mut Table<'_, N>,
        pace: &mut Pace<'_>,
    ) -> Result<(), Error> {
        self.nodes.resize_with(17, Node::default);
        kernel.vectorise(
            #[inline(always)]
            || self.nodes[0].become_root(colour, starts),
        );
        descend(kernel, &mut self.nodes, &mut self.buffers, table, pace)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.nodes.iter().flat_map(|node| &node.blocks).map(Block::bytes).sum()
    }
}

fn descend<const N: usize>(
    kernel: impl Kernel<N>,
    nodes: &mut [Node<N>],
    buffers: &mut Buffers<N>,
    table: &mut Table<'_, N>,
    pace: &mut Pace<'_>,
) -> Result<(), Error> {
    let (node, deeper) = nodes.split_at_mut(1);
    let node = &node[0];
    let (live, layers) = node.blocks.iter().fold((0, 0), |(live, layers), block| {
        (live + usize::from(block.depth > 0), layers + block.depth)
    });
    if live == 0 {
        return Ok(());
    }
    // Another queen shrinks the planes about fourfold, and packing them pays if they are deep.
    let deep = match node.rows() {
        0..4 => false,
        4 => layers > 6 * live,
        tail::MOST_ROWS => 2 * layers > 9 * live,
        _ => true,
    };
    if !deep {
        buffers.tail.tally(kernel, node, table);
        return Ok(());
    }
    pace.each(node.row(0).len(), node.rows() > tail::MOST_ROWS, |queen, pace| {
        kernel.vectorise(
            #[inline(always)]
            || deeper[0].become_child(node, queen, buffers),
        );
        descend(kernel, deeper, buffers, table, pace)
    })
}

impl<const N: usize> Node<N> {
    #[inline(always)]
    fn become_root(&mut self, colour: &Colour, starts: &[Block<N>]) {
        self.taken = 0;
        self.cells.clear();
        self.row_starts.clear();
        self.row_starts.push(0);
        self.row_numbers = colour.rows_of_extensions();
        for &row in &self.row_numbers {
            let cell = |index: usize| Cell {
                row,
                column: 1 << index,
                diagonals: colour.diagonals(row, 2 * index + 1),
            };
            self.cells.extend((0..colour.size / 2).map(cell));
            self.row_starts.push(self.cells.len());
        }
        self.blocks.resize_with(starts.len(), Block::default);
        let planes = 1 + self.cells.len();
        for (block, starts) in self.blocks.iter_mut().zip(starts) {
            for (layer, used) in
                block.reshape(planes, starts.depth).chunks_exact_mut(planes).zip(starts.layers())
            {
                layer[0] = used[0];
                for (free, cell) in layer[1..].iter_mut().zip(&self.cells) {
                    let rising =
                        diagonal_plane(colour.size, cell.diagonals.trailing_zeros() as usize);
                    let falling = diagonal_plane(colour.size, cell.diagonals.ilog2() as usize);
                    *free = used[0] & !(used[rising] | used[falling]);
                }
            }
        }
    }

    /// Becomes `parent` with a queen on its cell number `queen`, which is in its first row.
    #[inline(always)]
    fn become_child(&mut self, parent: &Self, queen: usize, buffers: &mut Buffers<N>) {
        let Buffers { planes, alive, squeezed, .. } = buffers;
        self.taken = parent.taken | parent.cells[queen].column;
        self.cells.clear();
        self.row_starts.clear();
        self.row_starts.push(0);
        self.row_numbers.clear();
        self.row_numbers.extend(&parent.row_numbers[1..]);
        planes.clear();
        planes.push(0);
        for row in 1..parent.rows() {
            for cell in
                parent.row(row).filter(|&cell| !parent.cells[queen].attacks(&parent.cells[cell]))
            {
                self.cells.push(parent.cells[cell]);
                planes.push(1 + cell);
            }
            self.row_starts.push(self.cells.len());
        }
        self.blocks.resize_with(parent.blocks.len(), Block::default);
        for (index, source) in parent.blocks.iter().enumerate() {
            alive.clear();
            // Several layers at once share the loops over the rows, which are short and uneven.
            while alive.len() < source.depth {
                match source.depth - alive.len() {
                    1 => self.find_survivors::<1>(source, 1 + queen, planes, alive),
                    2 => self.find_survivors::<2>(source, 1 + queen, planes, alive),
                    3 | 5 | 6 => self.find_survivors::<3>(source, 1 + queen, planes, alive),
                    _ => self.find_survivors::<4>(source, 1 + queen, planes, alive),
                }
            }
            pack(source, planes, alive, squeezed, &mut self.blocks[index]);
        }
    }

    /// Appends the next few layers of the starts that leave free the queen's square, and a square in
    /// each row of this node. `planes` says where this node's planes are in `source`.
    #[inline(always)]
    fn find_survivors<const LAYERS: usize>(
        &self,
        source: &Block<N>,
        queen: usize,
        planes: &[usize],
        alive: &mut Vec<Lanes<N>>,
    ) {
        let layers: [_; LAYERS] = std::array::from_fn(|index| source.layer(alive.len() + index));
        let mut survivors = layers.map(|layer| layer[queen]);
        for row in self.row_starts.windows(2) {
            let mut has_room = [Lanes::ZERO; LAYERS];
            for &plane in &planes[1 + row[0]..1 + row[1]] {
                for index in 0..LAYERS {
                    has_room[index] = has_room[index] | layers[index][plane];
                }
            }
            for index in 0..LAYERS {
                survivors[index] = survivors[index] & has_room[index];
            }
        }
        alive.extend_from_slice(&survivors);
    }
}
