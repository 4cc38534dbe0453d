//! The units of a board with fixed queens or blocked squares.
//!
//! A fixed queen takes her row and her column out of the sets, and closes the squares that she
//! attacks. A blocked square is just closed. No symmetry is left, so every choice is counted.

use std::cmp::Reverse;
use std::ops::Range;

use crate::geometry::{EVEN, Grid, ODD, spread, subsets};
use crate::units::weights::Weights;
use crate::units::{
    ChoiceFamily, EVEN_COLUMNS_PER_UNIT, Unit, Units, even_share, odd_rows_per_unit,
    part_of_even_columns,
};

/// Every choice of the four sets on one grid. Unlike a division, its units may change with any
/// release.
pub(crate) struct EveryChoice {
    grid: Grid,
    families: Vec<ChoiceFamily>,
    /// The numbers of each family's units.
    numbers: Vec<Range<u64>>,
}

impl EveryChoice {
    pub(crate) fn new(grid: Grid) -> Self {
        let most = grid.empty_rows[EVEN].count_ones() as usize;
        let families: Vec<_> = (0..=most).filter_map(|queens| family(&grid, queens)).collect();
        let mut numbers: Vec<Range<u64>> = Vec::new();
        for family in &families {
            let first = numbers.last().map_or(0, |before| before.end);
            let (row_parts, column_parts) = parts(&grid, family);
            let units = family.even_rows.len() as u64 * (row_parts * column_parts) as u64;
            numbers.push(first..first + units);
        }
        Self { grid, families, numbers }
    }
}

impl Units for EveryChoice {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn numbers_by_family(&self) -> Vec<Range<u64>> {
        self.numbers.clone()
    }

    fn total(&self) -> u64 {
        self.numbers.last().map_or(0, |last| last.end)
    }

    fn unit(&self, number: u64) -> Unit<'_> {
        let family_index = self.numbers.partition_point(|numbers| numbers.end <= number);
        let family = &self.families[family_index];
        let (row_parts, column_parts) = parts(&self.grid, family);
        let units_per_even_rows = (row_parts * column_parts) as u64;
        let within_family = number - self.numbers[family_index].start;
        let within = (within_family % units_per_even_rows) as usize;
        Unit {
            grid: &self.grid,
            family,
            even_rows: family.even_rows[(within_family / units_per_even_rows) as usize],
            odd_rows: even_share(family.odd_rows.len(), within % row_parts, row_parts),
            even_columns: part_of_even_columns(family.even_columns.len(), within / row_parts),
            odd_columns: 0..family.odd_columns.len(),
            weights: Weights::NoSymmetry,
        }
    }
}

/// The choices in which this many light queens go into even rows, if there are any.
fn family(grid: &Grid, even_queens: usize) -> Option<ChoiceFamily> {
    let odd_rows = grid.empty_rows[ODD].count_ones() as usize;
    let even_columns = grid.empty_columns[EVEN].count_ones() as usize;
    // The even columns that light leaves go to dark queens, and those stand in odd rows.
    let dark_in_odd_rows = even_columns.checked_sub(even_queens)?;
    let odd_queens = odd_rows.checked_sub(dark_in_odd_rows)?;
    let mut family = ChoiceFamily {
        even_rows: subsets(grid.empty_rows[EVEN], even_queens),
        odd_rows: subsets(grid.empty_rows[ODD], odd_queens),
        even_columns: subsets(grid.empty_columns[EVEN], even_queens),
        odd_columns: subsets(grid.empty_columns[ODD], odd_queens),
    };
    // Sets of like spread have about as many starts, which keeps the lanes equally full.
    let width = grid.columns.div_ceil(2);
    family.even_columns.sort_by_cached_key(|&set| Reverse(spread(set, width)));
    Some(family)
}

/// Into how many parts the Ro and the Ce of a family are cut.
fn parts(grid: &Grid, family: &ChoiceFamily) -> (usize, usize) {
    (
        family.odd_rows.len().div_ceil(odd_rows_per_unit(grid.queens())),
        family.even_columns.len().div_ceil(EVEN_COLUMNS_PER_UNIT),
    )
}
