//! Which lane and which entry of a unit's tables holds the count for each Ce and Co.

use crate::geometry::{DARK, Grid, LIGHT, Set, spread};
use crate::units::folding::{Folding, Reading, Served};
use crate::units::{EVEN_COLUMNS_PER_UNIT, Unit, part_of_even_columns};
use crate::worker::table::Entries;

/// Below this n a unit has too few lanes to fill its vectors once they are halved.
const SMALLEST_FOLDED: usize = 18;

/// With no more queens than this, the tables get even the entries that a unit does not need. Then
/// all units of a family can share their plans, which saves more than those entries cost.
const MOST_QUEENS_WITH_EVERY_ENTRY: usize = 14;

pub(crate) struct TableLayout {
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

impl TableLayout {
    /// The layout for vectors of this many lanes.
    pub(crate) fn new(unit: &Unit<'_>, lanes_per_group: usize) -> Self {
        let folding = Folding::new(unit, unit.grid.rows >= SMALLEST_FOLDED);
        let grid = folding.grid();
        let lanes = lanes(folding, lanes_per_group);
        let even_columns =
            |shade| lanes.iter().map(|&lane| folding.even_columns(lane, shade)).collect();
        let mut layout = Self {
            lanes: [LIGHT, DARK].map(even_columns),
            entries: [LIGHT, DARK].map(|_| Entries::new(grid.odd_width())),
            is_used: lanes.iter().map(|lane| unit.even_columns.contains(&lane.own)).collect(),
            views: Vec::new(),
            grid,
        };
        for &reading in folding.readings() {
            layout.add_views(folding, &lanes, reading);
        }
        if unit.grid.queens() <= MOST_QUEENS_WITH_EVERY_ENTRY {
            for place in unit.odd_columns.end..unit.family.odd_columns.len() {
                layout.add_entries(folding, place, Reading::AsItIs);
            }
        }
        layout
    }

    /// Adds a view for the Co that do not tie with Re, and one for those that do.
    fn add_views(&mut self, folding: Folding<'_>, lanes: &[Served], reading: Reading) {
        for (places, odd_ties) in folding.unit.odd_columns_by_tie() {
            if !places.is_empty() {
                let entries = places.map(|place| self.add_entries(folding, place, reading));
                let weights = lanes.iter().map(|&lane| folding.weight(lane, reading, odd_ties));
                let view = View { entries: entries.collect(), weights: weights.collect() };
                self.views.push(view);
            }
        }
    }

    /// Gives the Co at this place an entry in each colour's table.
    fn add_entries(&mut self, folding: Folding<'_>, place: usize, reading: Reading) -> [u16; 2] {
        [LIGHT, DARK]
            .map(|shade| self.entries[shade].add(folding.odd_columns(place, shade, reading)))
    }
}

/// Gives each Ce a lane, which in a folded layout it shares with its reverse.
///
/// The last group is filled up with the Ce that come next in the family, so that many units have
/// the same groups and can share their starts. Those have no weight.
fn lanes(folding: Folding<'_>, lanes_per_group: usize) -> Vec<Served> {
    let unit = folding.unit;
    let sets = &unit.family.even_columns;
    let places = part_of_even_columns(sets.len(), unit.even_columns.start / EVEN_COLUMNS_PER_UNIT);
    let mut lanes = folding.searches(places, |place, lanes| {
        place >= unit.even_columns.end && lanes.len().is_multiple_of(lanes_per_group)
    });
    // Sets of like spread suit the same method, and have about as many starts. The order of a family
    // may put a set beside its complement instead.
    if folding.is_folded() {
        lanes.sort_by_cached_key(|lane| spread(sets[lane.own], unit.grid.odd_width()));
    }
    lanes
}
