//! Rows, columns and diagonals, seen one colour at a time.

use arrayvec::ArrayVec;
use nqueens_core::{Board, Openings};

/// Some of the even rows or columns, or some of the odd ones. Bit i is the i-th of its kind.
pub type Set = u16;

/// The most members that a [`Set`] can have.
pub(crate) const SET_BITS: usize = Set::BITS as usize;

/// The numbers of some rows of one parity.
pub type Rows = ArrayVec<usize, SET_BITS>;

/// The largest n.
pub const LARGEST: usize = 2 * SET_BITS;

/// The index of what belongs to the even rows or columns, in an array of two.
pub const EVEN: usize = 0;
/// The same for the odd ones.
pub const ODD: usize = 1;

/// The index of the light colour, whose squares have an even row + column.
pub const LIGHT: usize = 0;
/// The index of the dark colour.
pub const DARK: usize = 1;

/// Some diagonals of one colour: the rising ones from bit 0, the falling ones from [`FALLING`].
pub(crate) type Diagonals = u64;

/// The bit of the first falling diagonal in [`Diagonals`].
pub(crate) const FALLING: usize = 32;

/// The positions of the bits that are set, lowest first.
#[inline]
pub(crate) fn members(bits: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The set of the first `width` members.
pub(crate) fn full(width: usize) -> Set {
    ((1_u32 << width) - 1) as Set
}

/// The mirror image of a set within the first `width` members.
pub(crate) fn reverse(set: Set, width: usize) -> Set {
    (u32::from(set.reverse_bits()) >> (SET_BITS - width)) as Set
}

/// Every way to choose `count` members of `all`, in ascending order.
pub(crate) fn subsets(all: Set, count: usize) -> Vec<Set> {
    let next = |&set: &Set| (set != all).then(|| set.wrapping_sub(all) & all);
    std::iter::successors(Some(0), next).filter(|set| set.count_ones() as usize == count).collect()
}

/// How far the members lie from the middle of the first `width`: the sum of the squared distances.
/// Queens on a set with a small spread attack each other more often.
pub(crate) fn spread(set: Set, width: usize) -> usize {
    members(set).map(|index| (2 * index + 1).abs_diff(width).pow(2)).sum()
}

/// What is left of a board once its fixed queens stand.
#[derive(Clone, Debug)]
pub struct Grid {
    /// The number of rows, which is n.
    pub rows: usize,
    /// As many as the rows, unless the grid is [widened](Self::widened).
    pub(crate) columns: usize,
    /// The even and the odd rows that still need a queen.
    pub(crate) empty_rows: [Set; 2],
    /// The even and the odd columns that still need one.
    pub empty_columns: [Set; 2],
    /// For each empty row, the even and the odd columns in which its queen may stand.
    pub open: [[Set; 2]; LARGEST],
}

impl Grid {
    /// The grid of a plain board.
    pub(crate) fn plain(size: usize) -> Self {
        let all = [full(size.div_ceil(2)), full(size / 2)];
        Self { rows: size, columns: size, empty_rows: all, empty_columns: all, open: [all; _] }
    }

    /// The grid of any board that does not contradict itself.
    pub(crate) fn new(board: &Board) -> Self {
        let mut grid = Self { open: Default::default(), ..Self::plain(board.size()) };
        for square in Openings::new(board).squares() {
            grid.open[square.row][square.column % 2] |= 1 << (square.column / 2);
        }
        for queen in board.fixed() {
            grid.empty_rows[queen.row % 2] ^= 1 << (queen.row / 2);
            grid.empty_columns[queen.column % 2] ^= 1 << (queen.column / 2);
            grid.open[queen.row] = [0; 2];
        }
        grid
    }

    /// A plain grid with two more columns, one of each kind.
    pub(crate) fn widened(size: usize) -> Self {
        debug_assert!(size + 2 <= LARGEST);
        Self { rows: size, empty_rows: Self::plain(size).empty_rows, ..Self::plain(size + 2) }
    }

    pub(crate) fn is_widened(&self) -> bool {
        self.columns > self.rows
    }

    /// How many queens are still to be placed.
    pub fn queens(&self) -> usize {
        self.empty_rows.iter().map(|rows| rows.count_ones() as usize).sum()
    }

    /// The number of odd columns.
    pub fn odd_width(&self) -> usize {
        self.columns / 2
    }

    /// The most diagonals that one colour has in one direction.
    pub(crate) fn diagonals(&self) -> usize {
        (self.rows + self.columns) / 2
    }

    /// The rising and the falling diagonal through a square, among those of its colour. Both grow
    /// by one for every two columns.
    #[inline]
    pub fn diagonal_numbers(&self, row: usize, column: usize) -> (usize, usize) {
        ((column + row) / 2, (column + self.rows - 1 - row) / 2)
    }

    /// The same two diagonals as bits.
    #[inline]
    pub(crate) fn diagonals_through(&self, row: usize, column: usize) -> Diagonals {
        let (rising, falling) = self.diagonal_numbers(row, column);
        1 << rising | 1 << (FALLING + falling)
    }

    /// Twice the distance of a row from the middle. A queen near the middle attacks the most, so
    /// placing her first prunes soonest.
    pub(crate) fn off_centre(&self, row: usize) -> usize {
        (2 * row + 1).abs_diff(self.rows)
    }
}

/// The queens of one colour: those in even columns make its starts, and the rest extend them.
#[derive(Clone, Copy, Debug)]
pub struct Colour<'a> {
    /// The board.
    pub grid: &'a Grid,
    /// [`LIGHT`], whose starts are in even rows, or [`DARK`], whose starts are in odd rows.
    pub shade: usize,
    pub(crate) start_rows: Set,
    pub(crate) extension_rows: Set,
}

impl<'a> Colour<'a> {
    /// Both colours, when the light queens take these rows and the dark ones the rest.
    pub fn pair(grid: &'a Grid, even_rows: Set, odd_rows: Set) -> [Self; 2] {
        let light = Self { grid, shade: LIGHT, start_rows: even_rows, extension_rows: odd_rows };
        let dark = Self {
            grid,
            shade: DARK,
            start_rows: odd_rows ^ grid.empty_rows[ODD],
            extension_rows: even_rows ^ grid.empty_rows[EVEN],
        };
        [light, dark]
    }

    /// How many queens it has.
    pub fn queens(&self) -> usize {
        (self.start_rows.count_ones() + self.extension_rows.count_ones()) as usize
    }

    /// The numbers of the rows of its starts, the most central first.
    pub fn rows_of_starts(&self) -> Rows {
        self.centre_first(self.start_rows, self.shade)
    }

    /// The numbers of the rows of its extensions, the most central first.
    pub fn rows_of_extensions(&self) -> Rows {
        self.centre_first(self.extension_rows, 1 - self.shade)
    }

    fn centre_first(&self, set: Set, parity: usize) -> Rows {
        let mut rows: Rows = members(set).map(|index| 2 * index + parity).collect();
        rows.sort_by_key(|&row| self.grid.off_centre(row));
        rows
    }
}
