//! Cuts a count into units of work, whichever board it is for.

pub(crate) mod constrained;
pub(crate) mod division;
pub(crate) mod folding;
pub(crate) mod terms;
pub(crate) mod weights;

use std::ops::Range;

use nqueens_core::Error;

use crate::geometry::{Colour, Grid, Set};
use crate::units::weights::Weights;

/// The most sets of even columns in one unit.
pub(crate) const EVEN_COLUMNS_PER_UNIT: usize = 256;

/// The Ro of a unit share its light starts, which matters on small boards. On large ones a unit
/// must be short, since it is the work that a crash can lose. Stored runs depend on these numbers.
pub(crate) fn odd_rows_per_unit(queens: usize) -> usize {
    match queens {
        0..=17 => 128,
        18..=19 => 64,
        20 => 16,
        21..=26 => 32,
        27..=28 => 8,
        29..=30 => 2,
        _ => 1,
    }
}

/// The choices in which the light queens are equally many: what each of their four sets may be.
#[derive(Debug)]
pub(crate) struct ChoiceFamily {
    pub(crate) even_rows: Vec<Set>,
    pub(crate) odd_rows: Vec<Set>,
    pub(crate) even_columns: Vec<Set>,
    pub(crate) odd_columns: Vec<Set>,
}

/// One Re, with some of the Ro, Ce and Co of its family. Those are given by their places there.
pub struct Unit<'a> {
    /// The board.
    pub grid: &'a Grid,
    pub(crate) family: &'a ChoiceFamily,
    pub(crate) even_rows: Set,
    /// The places of its Ro.
    pub odd_rows: Range<usize>,
    /// The places of its Ce. They begin at a multiple of 256.
    pub even_columns: Range<usize>,
    /// It begins at 0.
    pub(crate) odd_columns: Range<usize>,
    pub(crate) weights: Weights,
}

impl Unit<'_> {
    /// The light and the dark colour on `grid`, with the Ro at this place.
    pub fn colours<'a>(&self, grid: &'a Grid, odd_place: usize) -> [Colour<'a>; 2] {
        Colour::pair(grid, self.even_rows, self.family.odd_rows[odd_place])
    }

    /// The weight of the rows, with the Ro at this place.
    pub fn weight_of_rows(&self, odd_place: usize) -> u16 {
        self.weights.of_rows(self.even_rows, odd_place)
    }

    /// The places of the Co that do not tie with Re, and of those that do, each with whether they tie.
    pub fn odd_columns_by_tie(&self) -> [(Range<usize>, bool); 2] {
        let Range { start, end } = self.odd_columns;
        let first_tie = self.weights.first_tied_odd_columns().unwrap_or(end);
        [(start..first_tie, false), (first_tie..end, true)]
    }
}

/// A count, cut into units whose counts add up to it. They are numbered from 0, family by family.
pub trait Units: Send + Sync {
    /// The board.
    fn grid(&self) -> &Grid;

    /// The numbers of each family's units. Within a family they cost about the same.
    fn numbers_by_family(&self) -> Vec<Range<u64>>;

    /// How many units there are.
    fn total(&self) -> u64;

    /// The unit with this number, which must be below the total.
    fn unit(&self, number: u64) -> Unit<'_>;

    /// The unit with this number, if there is one.
    fn get(&self, number: u64) -> Result<Unit<'_>, Error> {
        let missing = || Error::Failed(format!("there is no unit {number}"));
        (number < self.total()).then(|| self.unit(number)).ok_or_else(missing)
    }
}

/// One of `parts` ranges of about equal length that make up `0..length`.
pub(crate) fn even_share(length: usize, part: usize, parts: usize) -> Range<usize> {
    length * part / parts..length * (part + 1) / parts
}

/// The places of the Ce in one part of the first `length`.
pub(crate) fn part_of_even_columns(length: usize, part: usize) -> Range<usize> {
    part * EVEN_COLUMNS_PER_UNIT..length.min((part + 1) * EVEN_COLUMNS_PER_UNIT)
}
