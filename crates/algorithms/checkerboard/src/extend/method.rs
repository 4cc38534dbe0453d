//! Which of the two methods extends a group's starts sooner.
//!
//! The planes try every extension, however few of them fit. The batches take time only for boards
//! that live. So the planes suit queens that have room, and the batches those that are crowded.
//!
//! Queens need a diagonal each in both directions, and the diagonals through a set of rows and
//! columns are about as many as those lines are spread out. So we call the square of the number of
//! queens, over the variance of their rows plus that of their columns, their *crowding*. The
//! numbers below were measured. They change the speed, and never a count.

use nqueens_vectors::{Instructions, Kernel};

use crate::extend::planes::MOST_ROWS;
use crate::geometry::{Colour, EVEN, Grid, ODD, Set, members};
use crate::worker::table::PerGroup;

/// With no more rows than this, the extensions are so few that trying them all is always best.
const ALWAYS_PLANES: usize = 3;
/// On a board no wider than this, a lane has too few starts to pay for a plan, however few the rows.
const WIDEST_WITHOUT_PLANES: usize = 11;

/// The crowding at which both methods are level is stated for this many rows to extend.
const USUAL_ROWS: f32 = 6.0;
/// Each row more lowers that level, since the planes must sift once more.
const PER_ROW: f32 = 0.2;

/// The level is stated for boards with up to this many queens.
const USUAL_QUEENS: usize = 22;
/// Each queen more raises it, since a lane has more starts to share the cost of an ending.
const PER_QUEEN: f32 = 0.05;

/// So does the share of the entries that a symmetry spares: the batches find those all the same.
const PER_SPARED_SHARE: f32 = 0.3;

/// The planes take as long for a group with one lane in use as for a full one, and the batches do
/// not. So the level falls by this much with each halving of the lanes in use.
const PER_HALVING: f32 = 0.15;

/// One lane in so many is enough to tell a group's variance.
const SAMPLED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Planes,
    Batches,
}

/// What the choice needs to know of one colour of a unit, whatever its rows.
pub(crate) struct Chooser {
    /// Up to this many rows get the planes, whatever their crowding. The batches need a row.
    always_planes: usize,
    groups: PerGroup<LaneGroup>,
}

struct LaneGroup {
    /// The mean variance of the columns.
    column_variance: f32,
    /// The crowding at which both methods are level, for the usual number of rows.
    level: f32,
}

impl Chooser {
    /// `lanes` are the even columns of each lane, and `wanted_share` says how many of the sets of
    /// odd columns have an entry.
    pub(crate) fn new<K: Kernel<N>, const N: usize>(
        grid: &Grid,
        lanes: &[Set],
        is_used: &[bool],
        wanted_share: f32,
    ) -> Self {
        if grid.columns <= WIDEST_WITHOUT_PLANES {
            let group = |_| LaneGroup { column_variance: 1.0, level: f32::NEG_INFINITY };
            return Self { always_planes: 0, groups: lanes.chunks(N).map(group).collect() };
        }
        let level = level_crowding::<K, N>()
            + PER_QUEEN * grid.queens().saturating_sub(USUAL_QUEENS) as f32
            + PER_SPARED_SHARE * (1.0 - wanted_share);
        let odd = variance(lines(grid.empty_columns[ODD], ODD));
        let mean_variance = |lanes: &[Set]| {
            let even: f32 =
                lanes.iter().step_by(SAMPLED).map(|&set| variance(lines(set, EVEN))).sum();
            (even / lanes.len().div_ceil(SAMPLED) as f32 + odd) / 2.0
        };
        let group = |(lanes, is_used): (_, &[bool])| {
            let used = is_used.iter().filter(|&&is_used| is_used).count();
            let halvings = (N / used.max(1)).ilog2() as f32;
            LaneGroup {
                column_variance: mean_variance(lanes),
                level: level - PER_HALVING * halvings,
            }
        };
        let groups = lanes.chunks(N).zip(is_used.chunks(N)).map(group).collect();
        Self { always_planes: ALWAYS_PLANES, groups }
    }

    /// The best method for each group.
    pub(crate) fn methods(&self, colour: &Colour<'_>) -> impl Iterator<Item = Method> {
        let rows = colour.extension_rows.count_ones() as usize;
        let all_rows = lines(colour.start_rows, colour.shade)
            .chain(lines(colour.extension_rows, 1 - colour.shade));
        let queens = colour.queens() as f32;
        let row_variance = variance(all_rows);
        let lower_by = PER_ROW * (rows as f32 - USUAL_ROWS);
        self.groups.iter().map(move |LaneGroup { column_variance, level }| {
            let has_room = queens * queens < (level - lower_by) * (row_variance + column_variance);
            if rows <= self.always_planes || rows <= MOST_ROWS && has_room {
                Method::Planes
            } else {
                Method::Batches
            }
        })
    }
}

/// The crowding at which both methods are level, as measured on each instruction set.
fn level_crowding<K: Kernel<N>, const N: usize>() -> f32 {
    match K::INSTRUCTIONS {
        Instructions::Portable => 1.75,
        Instructions::Avx2 => 1.5,
        Instructions::Avx512 => 1.55,
    }
}

/// The numbers of the rows or columns in a set of this parity.
fn lines(set: Set, parity: usize) -> impl Iterator<Item = usize> {
    members(set).map(move |index| 2 * index + parity)
}

fn variance(lines: impl Iterator<Item = usize>) -> f32 {
    let (mut count, mut sum, mut squares) = (0, 0, 0);
    for line in lines {
        count += 1;
        sum += line;
        squares += line * line;
    }
    (count * squares - sum * sum) as f32 / (count * count).max(1) as f32
}
