#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_arc_consistency::ArcConsistency;
//! use nqueens_core::{Board, Context, Solver};
//!
//! assert_eq!(ArcConsistency::default().count(&Board::new(8)?, &mut Context::default())?, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::VecDeque;
use std::sync::Arc;

use nqueens_core::{
    Board, Context, Error, Family, Info, Probe, Settings, Solver, Square, Step, Task, Visit,
};
use nqueens_forward_checking::{Domains, LookAhead, Propagation};

/// The `arc-consistency` solver.
#[derive(Clone, Debug, Default)]
pub struct ArcConsistency(LookAhead<Ac3>);

impl Solver for ArcConsistency {
    fn info(&self) -> Info {
        let info = Info::new("arc-consistency")
            .about(
                "holds the empty rows against each other",
                "Mackworth 1977; Sabin and Freuder 1994",
            )
            .in_family(Family::Constraints)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 15)
            .does(Task::All, 15)
            .does(Task::One, if self.0.takes_fewest_first() { 87 } else { 29 })
            .up_to(200, "after each queen it holds every row against every other");
        self.0.describe(info)
    }

    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Solver>> {
        Some(Arc::new(Self(LookAhead { settings, propagation: Ac3 })))
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        self.info().admits(Task::All, board)?;
        context.run(&self.0, board, visit)
    }
}

/// Mackworth's AC-3, with a queue of rows.
#[derive(Clone, Debug, Default)]
struct Ac3;

impl Propagation for Ac3 {
    /// Strikes out squares until each has a support in every other open row, or a row has none left.
    fn propagate<const OBSERVED: bool>(domains: &mut Domains, probe: &mut Probe<'_, OBSERVED>) {
        let rows = domains.open_rows().to_vec();
        if rows.iter().any(|&row| domains.squares_left(row) == 0) {
            return;
        }
        // The rows that have lost squares, on which those of other rows may have relied.
        let mut changed = VecDeque::from(rows.clone());
        while let Some(supporter) = changed.pop_front() {
            for &row in rows.iter().filter(|&&row| row != supporter) {
                let has_lost_a_square = revise(domains, row, supporter, probe);
                if domains.squares_left(row) == 0 {
                    return;
                } else if has_lost_a_square && !changed.contains(&row) {
                    changed.push_back(row);
                }
            }
        }
    }
}

/// Strikes out each square of `row` that attacks all that `supporter` has left. Says if any did.
fn revise<const OBSERVED: bool>(
    domains: &mut Domains,
    row: usize,
    supporter: usize,
    probe: &mut Probe<'_, OBSERVED>,
) -> bool {
    let has_no_support = |square: &Square| {
        domains.squares(supporter).all(|other| {
            probe.checks(1);
            square.attacks(other)
        })
    };
    let unsupported: Vec<_> = domains.squares(row).filter(has_no_support).collect();
    for &square in &unsupported {
        domains.strike(square);
        probe.step(Step::Strike { square, row: supporter });
    }
    !unsupported.is_empty()
}
