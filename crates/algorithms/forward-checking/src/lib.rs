#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, configure};
//! use nqueens_forward_checking::ForwardChecking;
//!
//! let solver = configure(&ForwardChecking::default(), "order=fewest")?;
//! assert_eq!(solver.count(&Board::new(8)?, &mut Context::default())?, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod domains;
mod look_ahead;

use std::sync::Arc;

use nqueens_core::{Board, Context, Error, Family, Info, Probe, Settings, Solver, Task, Visit};

pub use domains::Domains;
pub use look_ahead::{LookAhead, Propagation};

/// The `forward-checking` solver.
#[derive(Clone, Debug, Default)]
pub struct ForwardChecking(LookAhead<NothingMore>);

impl Solver for ForwardChecking {
    fn info(&self) -> Info {
        let info = Info::new("forward-checking")
            .about("backtracking that looks ahead", "Haralick and Elliott 1980")
            .in_family(Family::Constraints)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 15)
            .does(Task::All, 15)
            .does(Task::One, if self.0.takes_fewest_first() { 87 } else { 31 })
            .up_to(1000, "it keeps a flag for each square, and recurses once for each row");
        self.0.describe(info)
    }

    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Solver>> {
        Some(Arc::new(Self(LookAhead { settings, propagation: NothingMore })))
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

/// Forward checking strikes out only what a new queen attacks.
#[derive(Clone, Debug, Default)]
struct NothingMore;

impl Propagation for NothingMore {
    fn propagate<const OBSERVED: bool>(_: &mut Domains, _: &mut Probe<'_, OBSERVED>) {}
}
