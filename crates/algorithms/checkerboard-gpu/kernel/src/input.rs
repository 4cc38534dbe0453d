//! What the host gives the kernel, and what it gets back. Sets of columns have a bit for each.

/// The most rows that one colour can have.
pub const MOST_ROWS: usize = 32;

/// In a level, the flag of the first row whose queen stands in an odd column.
pub(crate) const ODD_COLUMNS_BEGIN: u32 = 1 << 7;

/// What is the same for all the tasks of a launch.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Parameters {
    /// The number of odd columns.
    pub odd_width: u32,
    /// Turns the reader's odd columns into the index of the entry that goes with them.
    pub complement: u32,
    /// On a folded board, the first and the last odd column, and otherwise 0. A placement
    /// that uses both has no weight, so the search leaves it out.
    pub edges: u32,
    /// How many boards the stack of each warp holds.
    pub stack_capacity: u32,
    /// A power of two that the table's entries must stay below. It is at most
    /// [`ENTRY_LIMIT`](crate::ENTRY_LIMIT).
    pub entry_limit: u32,
}

/// One row of the search. The kernel gets it packed into a word, which is called a *level*.
#[derive(Clone, Copy, Debug, Default)]
pub struct LevelFields {
    /// The columns in which the row's queen may stand.
    pub open: u16,
    /// How many places the rising and the falling diagonals shift on the way from the row before.
    pub shifts: [usize; 2],
    /// Whether the rows from here on have their queens in odd columns.
    pub begins_odd_columns: bool,
}

impl LevelFields {
    /// The level. A rotation reads only five bits, so the kernel need not unpack the shifts.
    #[inline]
    pub fn packed(self) -> u32 {
        let [rising, falling] = self.shifts.map(|shift| (shift % 32) as u32);
        let flag = if self.begins_odd_columns { ODD_COLUMNS_BEGIN } else { 0 };
        u32::from(self.open) << 16 | falling << 8 | flag | rising
    }
}

/// The rows of one colour, in the order of the search.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ColourRows {
    /// A level for each row: first those with a queen in an even column, and then the others.
    pub levels: [u32; MOST_ROWS],
    /// How many rows have their queen in an even column.
    pub start_rows: u32,
    /// How many have her in an odd column.
    pub extension_rows: u32,
}

/// One way to share the rows between the two colours.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RowChoice {
    /// The colour that fills the table.
    pub writer: ColourRows,
    /// The colour that reads it.
    pub reader: ColourRows,
}

/// One way to share the even columns.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ColumnChoice {
    /// The writer's even columns.
    pub writer: u16,
    /// The reader's.
    pub reader: u16,
    /// Up to eight weights of four bits each. [`PairWeights`] says which of them an entry gets.
    pub weights: u32,
}

/// How two neighbouring entries of the table are weighted, by numbers of a [`ColumnChoice`]'s weights.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct PairWeights(pub(crate) u16);

impl PairWeights {
    pub(crate) const BITS: u32 = 5;

    /// Has the entry `to` (0 or 1) gain the entry `from`, which is not later, times this weight.
    /// Until then it gains that entry times the weight number 0, which should be 0.
    #[inline]
    pub fn set(&mut self, from: usize, to: usize, weight_number: u16) {
        self.0 |= (4 * weight_number) << (Self::BITS as usize * (from + to));
    }
}

/// The sums that the tasks of one [`RowChoice`] add to.
#[derive(Clone, Copy, Debug)]
pub enum Sum {
    /// The low 32 bits of each warp's count.
    Low,
    /// The high 32 bits.
    High,
    /// The tasks that ran to their end.
    Finished,
    /// It is not 0 if a number grew too large, so that the count cannot be trusted.
    Overflows,
}

impl Sum {
    /// How many sums there are.
    pub const COUNT: usize = 4;
}
