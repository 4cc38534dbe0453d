//! Extends many starts at once, a bit for each. It suits a colour with few queens, where a fair
//! share of the extensions fit.
//!
//! Each square of the odd columns gets a *plane*, with a bit for each start that leaves the square
//! free. The starts that suit an extension are then the AND of its squares' planes, and a bit count
//! tallies them all.
//!
//! Each queen rules out over half of the starts, so with many rows the planes would be nearly all
//! zeros. Therefore the first queens are placed one at a time, and after each the `sieve` packs the
//! starts that are left into shorter planes. The last four or five queens, the *ending*, are tried together
//! (`endings`). Which queens and endings there are does not depend on the starts, so they are
//! listed once for all groups of lanes (`plan`).

mod endings;
mod layers;
mod placements;
mod plan;
mod sieve;
mod squares;
mod store;

use std::collections::BTreeMap;

use nqueens_core::{Cancel, Error};
use nqueens_vectors::{Kernel, Lanes, vectorise};

use endings::Tally;
pub(crate) use layers::Layers;
use placements::FEWEST_ENDING_ROWS;
pub(crate) use placements::MOST_ROWS;
use plan::{Next, Plan, PlanNode};
use sieve::Sieve;
use squares::SquarePlanes;

use crate::engine::pace::Pace;
use crate::geometry::{Colour, ODD, Set, full, members};
use crate::worker::table::{CountTable, Entries};

/// With more rows, a plan has millions of endings. Then it is made in parts, one for each square of
/// the first queen.
const MOST_ROWS_PLANNED_WHOLE: usize = 6;

/// With no more queens than this, making a plan costs about as much as following it, so plans are
/// put aside for later units. No layout is folded then, so its entries are told by their number.
const MOST_QUEENS_TO_KEEP_PLANS: usize = 17;

/// What a whole plan was made for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Purpose {
    rows: Set,
    entries: usize,
}

/// The buffers for one colour.
#[derive(Default)]
pub(crate) struct Planes<const N: usize> {
    /// In a box, since a small board swaps its plans all the time.
    plan: Box<Plan>,
    /// `None` if `plan` is no whole plan.
    planned_for: Option<Purpose>,
    put_aside: BTreeMap<Purpose, Box<Plan>>,
    /// The planes before the first queen, after her, and so on.
    levels: [SquarePlanes<N>; MOST_ROWS - FEWEST_ENDING_ROWS + 1],
    sieve: Sieve<N>,
    tally: Tally<N>,
}

impl<const N: usize> Planes<N> {
    /// Must be called when a unit begins, whose entries may be others.
    pub(crate) fn forget_plan(&mut self) {
        if self.put_aside.is_empty() {
            self.planned_for = None;
        }
    }

    /// Makes the plan for this colour, if it is made whole and is not there yet.
    pub(crate) fn plan(&mut self, kernel: impl Kernel<N>, colour: &Colour<'_>, entries: &Entries) {
        let purpose = Purpose { rows: colour.extension_rows, entries: entries.sets().len() };
        if purpose.rows.count_ones() as usize > MOST_ROWS_PLANNED_WHOLE {
            self.planned_for = None;
            return;
        }
        let before = self.planned_for.replace(purpose);
        if before == Some(purpose) {
            return;
        }
        if colour.grid.queens() <= MOST_QUEENS_TO_KEEP_PLANS {
            debug_assert!(!colour.grid.is_widened());
            let kept = self.put_aside.remove(&purpose);
            let is_made = kept.is_some();
            let mut old = std::mem::replace(&mut self.plan, kept.unwrap_or_default());
            self.plan.take_room_from(&mut old);
            self.put_aside.extend(before.map(|before| (before, old)));
            if is_made {
                return;
            }
        }
        self.plan.make(kernel, colour, entries, full(colour.grid.odd_width()));
    }

    /// Adds to `table` the ways to extend the starts of these groups.
    pub(crate) fn extend(
        &mut self,
        kernel: impl Kernel<N>,
        colour: &Colour<'_>,
        groups: &[(usize, &Layers<N>)],
        table: &mut CountTable<'_, N>,
        pace: &mut Pace<'_>,
    ) -> Result<(), Error> {
        self.plan(kernel, colour, table.entries);
        if self.planned_for.is_some() {
            return self.follow_plan(kernel, colour, groups, table, pace.cancel);
        }
        let first_row = colour.rows_of_extensions()[0];
        let columns: Vec<_> = members(colour.grid.open[first_row][ODD]).collect();
        pace.each(columns.len(), |part, pace| {
            self.plan.make(kernel, colour, table.entries, 1 << columns[part]);
            self.follow_plan(kernel, colour, groups, table, pace.cancel)
        })
    }

    fn follow_plan(
        &mut self,
        kernel: impl Kernel<N>,
        colour: &Colour<'_>,
        groups: &[(usize, &Layers<N>)],
        table: &mut CountTable<'_, N>,
        cancel: &Cancel,
    ) -> Result<(), Error> {
        let Some(root) = &self.plan.root else { return Ok(()) };
        for &(group, layers) in groups {
            let squares = &mut self.levels[0];
            vectorise!(kernel, FillSquares, layers.fill(colour.grid, &self.plan.rows, squares));
            let mut walk = Walk {
                plan: &self.plan,
                sieve: &mut self.sieve,
                tally: &mut self.tally,
                entries: table.group(group),
                cancel,
            };
            walk.visit(kernel, root, &mut self.levels)?;
        }
        Ok(())
    }

    pub(crate) fn bytes(&self) -> usize {
        let put_aside: usize = self.put_aside.values().map(|plan| plan.bytes()).sum();
        put_aside + self.plan.bytes() + self.levels.iter().map(SquarePlanes::bytes).sum::<usize>()
    }
}

/// Takes one group of lanes through a plan.
struct Walk<'a, const N: usize> {
    plan: &'a Plan,
    sieve: &'a mut Sieve<N>,
    tally: &'a mut Tally<N>,
    entries: &'a mut [Lanes<N>],
    cancel: &'a Cancel,
}

impl<const N: usize> Walk<'_, N> {
    /// The first of `levels` holds the starts that suit the queens on the way to `node`.
    fn visit(
        &mut self,
        kernel: impl Kernel<N>,
        node: &PlanNode,
        levels: &mut [SquarePlanes<N>],
    ) -> Result<(), Error> {
        let [squares, deeper @ ..] = levels else { unreachable!("each queen has a level") };
        if squares.depth() == 0 {
            return Ok(());
        }
        match &node.next {
            Next::Endings(heads) => {
                let endings = self.plan.store.endings(heads.clone());
                let free = &node.free[..self.plan.ending_rows];
                self.tally.add(kernel, squares, free, &endings, self.entries);
            }
            Next::Queens { row, children } => {
                for (column, child) in children {
                    let suited = squares.plane(*row, *column);
                    self.sieve.sift(kernel, squares, suited, &child.free[..*row], &mut deeper[0]);
                    self.visit(kernel, child, deeper)?;
                }
            }
        }
        self.cancel.check()
    }
}
