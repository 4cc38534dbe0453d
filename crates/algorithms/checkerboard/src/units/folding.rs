//! Folding: one search serves both a Ce and its reverse.
//!
//! On a plain board of even n, a mirror that stands half a square left of the centre keeps the
//! colours, and keeps each queen in her row. It reverses the even columns. It moves the odd ones
//! too, and the last of them to just outside the board:
//!
//! ```text
//! column       .  0  1  2  3  4  5  6  7
//! its image    7  6  5  4  3  2  1  0  .
//! ```
//!
//! So if the grid gets that odd column as well, the table of a Ce also holds the counts for its
//! reverse, under other entries. Half as many searches then fill about half as many entries again.
//! The grid is widened by two columns on the left, so that even columns stay even.

use std::ops::Range;

use crate::geometry::{DARK, EVEN, Grid, LARGEST, ODD, Set, reverse};
use crate::units::Unit;
use crate::units::weights::Weights;

/// Sets of one rank stand together, and are at most four: one, its reverse and their complements.
const MOST_TIES: usize = 4;

/// How the table of a Ce is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// For the Ce itself.
    AsItIs,
    /// For its reverse.
    InTheMirror,
}

/// The Ce that one search serves, by their places in the family.
#[derive(Clone, Copy, Debug)]
pub struct Served {
    /// The Ce that is searched.
    pub own: usize,
    reverse: Option<usize>,
}

/// A unit, and whether it is counted folded.
#[derive(Clone, Copy)]
pub struct Folding<'a> {
    /// The unit.
    pub unit: &'a Unit<'a>,
    is_folded: bool,
}

impl<'a> Folding<'a> {
    /// Folds the unit if that is wanted, and its board allows it.
    pub fn new(unit: &'a Unit<'a>, is_wanted: bool) -> Self {
        let is_possible =
            matches!(unit.weights, Weights::EvenSize { .. }) && unit.grid.rows <= LARGEST - 2;
        Self { unit, is_folded: is_wanted && is_possible }
    }

    /// Whether the unit is folded.
    pub fn is_folded(self) -> bool {
        self.is_folded
    }

    /// The grid to search on.
    pub fn grid(self) -> Grid {
        if self.is_folded { Grid::widened(self.unit.grid.rows) } else { self.unit.grid.clone() }
    }

    /// The ways in which each table is read.
    pub fn readings(self) -> &'static [Reading] {
        &[Reading::AsItIs, Reading::InTheMirror][..1 + usize::from(self.is_folded)]
    }

    /// The searches for the Ce at these places. They go on until `is_enough` of them.
    pub fn searches(
        self,
        places: Range<usize>,
        is_enough: impl Fn(usize, &[Served]) -> bool,
    ) -> Vec<Served> {
        let sets = &self.unit.family.even_columns;
        let reach = if self.is_folded { MOST_TIES } else { 0 };
        let mut searches: Vec<Served> = Vec::with_capacity(places.len());
        for place in places {
            if is_enough(place, &searches) {
                break;
            }
            let image = reverse(sets[place], self.unit.grid.odd_width());
            match searches.iter_mut().rev().take(reach).find(|served| sets[served.own] == image) {
                Some(served) => served.reverse = Some(place),
                None => searches.push(Served { own: place, reverse: None }),
            }
        }
        searches
    }

    /// One colour's even columns in a search, on the [grid](Self::grid).
    pub fn even_columns(self, served: Served, shade: usize) -> Set {
        let flip = if shade == DARK { self.unit.grid.empty_columns[EVEN] } else { 0 };
        (self.unit.family.even_columns[served.own] ^ flip) << u32::from(self.is_folded)
    }

    /// One colour's odd columns on the grid, when the light queens have the Co at this place.
    pub fn odd_columns(self, place: usize, shade: usize, reading: Reading) -> Set {
        let flip = if shade == DARK { self.unit.grid.empty_columns[ODD] } else { 0 };
        let set = self.unit.family.odd_columns[place] ^ flip;
        match reading {
            Reading::AsItIs => set << u32::from(self.is_folded),
            Reading::InTheMirror => reverse(set, self.unit.grid.odd_width()),
        }
    }

    /// The weight of the columns in one reading of a search. It is 0 if that is no Ce of the unit.
    pub fn weight(self, served: Served, reading: Reading, odd_ties: bool) -> u16 {
        let Unit { family, even_columns, weights, .. } = self.unit;
        let place = match reading {
            Reading::AsItIs => Some(served.own),
            Reading::InTheMirror => served.reverse,
        };
        let place = place.filter(|place| even_columns.contains(place));
        place.map_or(0, |place| weights.of_columns(family.even_columns[place], place, odd_ties))
    }
}
