//! Which lane and which entry of a unit's tables holds the count for each Ce and Co.
//!
//! # Folding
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
//! So if the grid gets that odd column as well, the lane of a Ce also holds the counts for its
//! reverse, under other entries. A *folded* layout has half the lanes, and about half as many
//! entries again. The grid is widened by two columns on the left, so that even columns stay even.

use crate::geometry::{DARK, EVEN, Grid, LARGEST, LIGHT, ODD, Set, reverse, spread};
use crate::units::weights::Weights;
use crate::units::{EVEN_COLUMNS_PER_UNIT, Unit, part_of_even_columns};
use crate::worker::table::Entries;

/// Below this n a unit has too few lanes to fill its vectors once they are halved.
const SMALLEST_FOLDED: usize = 18;

/// With no more queens than this, the tables get even the entries that a unit does not need. Then
/// all units of a family can share their plans, which saves more than those entries cost.
const MOST_QUEENS_WITH_EVERY_ENTRY: usize = 14;

/// Sets of one rank stand together, and are at most four: one, its reverse and their complements.
const MOST_TIES: usize = 4;

pub(crate) struct Layout {
    /// The grid that the sets of the lanes and the entries refer to.
    pub(crate) grid: Grid,
    /// For each colour, the even columns of each lane.
    pub(crate) lanes: [Vec<Set>; 2],
    /// For each lane, whether it holds any Ce of the unit.
    pub(crate) is_used: Vec<bool>,
    pub(crate) entries: [Entries; 2],
    /// Together these hold each Ce and Co of the unit once.
    pub(crate) views: Vec<View>,
}

/// Some Co, with some Ce: one or none for each lane.
pub(crate) struct View {
    /// For each Co, its entry in the light table and in the dark one.
    pub(crate) entries: Vec<[u16; 2]>,
    /// For each lane, the weight of its columns; 0 if it has no Ce in this view.
    pub(crate) weights: Vec<u16>,
}

/// How a lane is read.
#[derive(Clone, Copy)]
enum Reading {
    AsItIs,
    InTheMirror,
}

/// The Ce that one lane serves, by their places in the family.
struct Lane {
    own: usize,
    reverse: Option<usize>,
}

impl Layout {
    /// The layout for vectors of this many lanes.
    pub(crate) fn new(unit: &Unit<'_>, lanes_per_group: usize) -> Self {
        let is_folded = is_folded(unit);
        let grid = if is_folded { Grid::widened(unit.grid.rows) } else { unit.grid.clone() };
        let lanes = lanes(unit, lanes_per_group);
        let mut layout = Self {
            lanes: [LIGHT, DARK].map(|shade| even_columns(unit, &lanes, shade)),
            entries: [LIGHT, DARK].map(|_| Entries::new(grid.odd_width())),
            is_used: lanes.iter().map(|lane| unit.even_columns.contains(&lane.own)).collect(),
            views: Vec::new(),
            grid,
        };
        layout.add_views(unit, &lanes, Reading::AsItIs);
        if is_folded {
            layout.add_views(unit, &lanes, Reading::InTheMirror);
        }
        if unit.grid.queens() <= MOST_QUEENS_WITH_EVERY_ENTRY {
            for &light in &unit.family.odd_columns[unit.odd_columns.end..] {
                layout.entries[LIGHT].add(light);
                layout.entries[DARK].add(light ^ unit.grid.empty_columns[ODD]);
            }
        }
        layout
    }

    /// Adds a view for the Co that do not tie with Re, and one for those that do.
    fn add_views(&mut self, unit: &Unit<'_>, lanes: &[Lane], reading: Reading) {
        let margin = u32::from(is_folded(unit));
        let on_grid = |set: Set| match reading {
            Reading::AsItIs => set << margin,
            Reading::InTheMirror => reverse(set, unit.grid.odd_width()),
        };
        let odd_columns = &unit.family.odd_columns[unit.odd_columns.clone()];
        let first_tie = unit.weights.first_tied_odd_columns().unwrap_or(odd_columns.len());
        let (untied, tied) = odd_columns.split_at(first_tie);
        for (sets, odd_ties) in [(untied, false), (tied, true)] {
            if sets.is_empty() {
                continue;
            }
            let mut entries = Vec::with_capacity(sets.len());
            for &light in sets {
                let dark = light ^ unit.grid.empty_columns[ODD];
                let light_entry = self.entries[LIGHT].add(on_grid(light));
                entries.push([light_entry, self.entries[DARK].add(on_grid(dark))]);
            }
            let weight = |lane: &Lane| {
                let place = match reading {
                    Reading::AsItIs => Some(lane.own),
                    Reading::InTheMirror => lane.reverse,
                };
                place.filter(|place| unit.even_columns.contains(place)).map_or(0, |place| {
                    unit.weights.of_columns(unit.family.even_columns[place], place, odd_ties)
                })
            };
            self.views.push(View { entries, weights: lanes.iter().map(weight).collect() });
        }
    }
}

fn is_folded(unit: &Unit<'_>) -> bool {
    matches!(unit.weights, Weights::EvenSize { .. })
        && (SMALLEST_FOLDED..=LARGEST - 2).contains(&unit.grid.rows)
}

/// Gives each Ce a lane, which in a folded layout it shares with its reverse.
///
/// The last group is filled up with the Ce that come next in the family, so that many units have
/// the same groups and can share their starts. Those have no weight.
fn lanes(unit: &Unit<'_>, lanes_per_group: usize) -> Vec<Lane> {
    let sets = &unit.family.even_columns;
    let reach = if is_folded(unit) { MOST_TIES } else { 0 };
    let mut lanes: Vec<Lane> = Vec::with_capacity(EVEN_COLUMNS_PER_UNIT);
    for place in part_of_even_columns(sets.len(), unit.even_columns.start / EVEN_COLUMNS_PER_UNIT) {
        if place >= unit.even_columns.end && lanes.len().is_multiple_of(lanes_per_group) {
            break;
        }
        let image = reverse(sets[place], unit.grid.odd_width());
        match lanes.iter_mut().rev().take(reach).find(|lane| sets[lane.own] == image) {
            Some(lane) => lane.reverse = Some(place),
            None => lanes.push(Lane { own: place, reverse: None }),
        }
    }
    // Sets of like spread suit the same method, and have about as many starts. The order of a family
    // may put a set beside its complement instead.
    if is_folded(unit) {
        lanes.sort_by_cached_key(|lane| spread(sets[lane.own], unit.grid.odd_width()));
    }
    lanes
}

/// One colour's even columns in each lane, on the layout's grid.
fn even_columns(unit: &Unit<'_>, lanes: &[Lane], shade: usize) -> Vec<Set> {
    let margin = u32::from(is_folded(unit));
    let flip = if shade == DARK { unit.grid.empty_columns[EVEN] } else { 0 };
    lanes.iter().map(|lane| (unit.family.even_columns[lane.own] ^ flip) << margin).collect()
}
