//! Cuts a count into units of work, whichever board it is for.

pub(crate) mod constrained;
pub(crate) mod division;
pub(crate) mod terms;
pub(crate) mod weights;

use std::ops::Range;

use crate::geometry::{Grid, Set};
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
pub(crate) struct Family {
    pub(crate) even_rows: Vec<Set>,
    pub(crate) odd_rows: Vec<Set>,
    pub(crate) even_columns: Vec<Set>,
    pub(crate) odd_columns: Vec<Set>,
}

/// One Re, with some of the Ro, Ce and Co of its family. Those are given by their places there.
pub(crate) struct Unit<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) family: &'a Family,
    pub(crate) even_rows: Set,
    pub(crate) odd_rows: Range<usize>,
    /// It begins at a multiple of [`EVEN_COLUMNS_PER_UNIT`].
    pub(crate) even_columns: Range<usize>,
    /// It begins at 0.
    pub(crate) odd_columns: Range<usize>,
    pub(crate) weights: Weights,
}

/// A count, cut into units whose counts add up to it. They are numbered from 0, family by family.
pub(crate) trait Units: Send + Sync {
    fn grid(&self) -> &Grid;

    /// The numbers of each family's units. Within a family they cost about the same.
    fn numbers_by_family(&self) -> Vec<Range<u64>>;

    /// How many units there are.
    fn total(&self) -> u64;

    fn unit(&self, number: u64) -> Unit<'_>;
}

/// One of `parts` ranges of about equal length that make up `0..length`.
pub(crate) fn even_share(length: usize, part: usize, parts: usize) -> Range<usize> {
    length * part / parts..length * (part + 1) / parts
}

/// The places of the Ce in one part of the first `length`.
pub(crate) fn part_of_even_columns(length: usize, part: usize) -> Range<usize> {
    part * EVEN_COLUMNS_PER_UNIT..length.min((part + 1) * EVEN_COLUMNS_PER_UNIT)
}
