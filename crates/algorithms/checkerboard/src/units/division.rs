//! Which choices of the four sets are counted on a plain board, and in which unit of work.
//!
//! For even n the four sets all have one size; for odd n, Re and Ce have one member more than the
//! others. `weights` says which choices the symmetries let us leave out, and why.
//!
//! Stored runs depend on every number in this file. To change one, add a division with a new name.

use std::cmp::Reverse;
use std::ops::Range;

use nqueens_core::{Board, Error, Task};

use crate::geometry::{Grid, Set, full, reverse, spread, subsets};
use crate::info::plain_info;
use crate::units::weights::Weights;
use crate::units::{
    ChoiceFamily, EVEN_COLUMNS_PER_UNIT, Unit, Units, even_share, odd_rows_per_unit,
    part_of_even_columns,
};

/// The count for one n, cut into units of work whose counts add up to the total.
/// It is the same on every CPU and code path.
#[derive(Debug)]
pub struct Division {
    grid: Grid,
    /// In each, the even sets are sorted by rank, lowest first; for even n, so are the odd ones.
    families: Vec<ChoiceFamily>,
    blocks: Vec<Block>,
    units: u64,
}

/// The units that have one Re.
#[derive(Debug)]
struct Block {
    first_unit: u64,
    family: usize,
    even_rows: Set,
    /// The places of the even sets that have the rank of Re. No later one goes with it.
    ties: Range<usize>,
    /// How many of the odd sets go with it.
    odd_sets: usize,
    /// Into how many parts its Ro are cut.
    row_parts: usize,
}

impl Division {
    /// The name under which a stored run knows this division.
    pub const NAME: &str = "checkerboard-1";

    /// The division for a plain board. Any other is refused.
    pub fn new(board: &Board) -> Result<Self, Error> {
        plain_info().admits(Task::Count, board)?;
        let size = board.size();
        let mut division =
            Self { grid: Grid::plain(size), families: Vec::new(), blocks: Vec::new(), units: 0 };
        let most = size / 2;
        let fewest = if size % 2 == 1 { 0 } else { most.div_ceil(2) };
        for odd_rows in fewest..=most {
            division.add_family(family(size, odd_rows));
        }
        Ok(division)
    }

    /// The number of units. They are numbered from 0.
    pub fn units(&self) -> u64 {
        self.units
    }

    fn add_family(&mut self, family: ChoiceFamily) {
        let size = self.grid.rows;
        let ranks: Vec<_> = family.even_rows.iter().map(|&set| rank(size, set)).collect();
        for (&even_rows, own) in family.even_rows.iter().zip(&ranks) {
            // With half of the queens each, the colours differ only in name: keep one naming.
            if is_balanced(size, even_rows) && even_rows > even_rows ^ full(size / 2) {
                continue;
            }
            let ties =
                ranks.partition_point(|rank| rank < own)..ranks.partition_point(|rank| rank <= own);
            let odd_sets = if size % 2 == 1 { family.odd_rows.len() } else { ties.end };
            let row_parts = odd_sets.div_ceil(odd_rows_per_unit(size));
            let column_parts = ties.end.div_ceil(EVEN_COLUMNS_PER_UNIT);
            self.blocks.push(Block {
                first_unit: self.units,
                family: self.families.len(),
                even_rows,
                ties,
                odd_sets,
                row_parts,
            });
            self.units += (row_parts * column_parts) as u64;
        }
        self.families.push(family);
    }
}

impl Units for Division {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn numbers_by_family(&self) -> Vec<Range<u64>> {
        let first_unit = |family| {
            let first_block = self.blocks.partition_point(|block| block.family < family);
            self.blocks.get(first_block).map_or(self.units, |block| block.first_unit)
        };
        (0..self.families.len()).map(|family| first_unit(family)..first_unit(family + 1)).collect()
    }

    fn total(&self) -> u64 {
        self.units
    }

    fn unit(&self, number: u64) -> Unit<'_> {
        debug_assert!(number < self.units);
        let blocks_begun = self.blocks.partition_point(|block| block.first_unit <= number);
        let block = &self.blocks[blocks_begun - 1];
        let within = (number - block.first_unit) as usize;
        let first_tie = block.ties.start;
        let weights = match self.grid.rows {
            0 => Weights::NoSymmetry,
            size if size % 2 == 1 => Weights::OddSize { first_tie, width: size.div_ceil(2) },
            _ => Weights::EvenSize { first_tie },
        };
        Unit {
            grid: &self.grid,
            family: &self.families[block.family],
            even_rows: block.even_rows,
            odd_rows: even_share(block.odd_sets, within % block.row_parts, block.row_parts),
            even_columns: part_of_even_columns(block.ties.end, within / block.row_parts),
            odd_columns: 0..block.odd_sets,
            weights,
        }
    }
}

/// The choices in which the light queens take this many odd rows.
fn family(size: usize, odd_rows: usize) -> ChoiceFamily {
    let width = size.div_ceil(2);
    let mut even = subsets(full(width), odd_rows + size % 2);
    even.retain(|&set| size.is_multiple_of(2) || set <= reverse(set, width));
    even.sort_by_cached_key(|&set| rank(size, set));
    let odd = if size % 2 == 1 { subsets(full(size / 2), odd_rows) } else { even.clone() };
    ChoiceFamily {
        even_rows: even.clone(),
        odd_rows: odd.clone(),
        even_columns: even,
        odd_columns: odd,
    }
}

/// Whether each colour has half of the queens, when this is one of the four sets.
fn is_balanced(size: usize, set: Set) -> bool {
    4 * set.count_ones() as usize == size
}

/// Equal for sets that a symmetry exchanges. Sets of like spread have about as many starts, so
/// ranking by it keeps the lanes of a vector equally full. Central sets have the fewest, and rank
/// highest so that they serve most often as Re.
fn rank(size: usize, set: Set) -> (Reverse<usize>, Set) {
    let width = size.div_ceil(2);
    let plain_rank = |set: Set| (Reverse(spread(set, width)), set.min(reverse(set, width)));
    if is_balanced(size, set) {
        plain_rank(set).max(plain_rank(set ^ full(width)))
    } else {
        plain_rank(set)
    }
}
