#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, Solver, Square};
//! use nqueens_dlx::Dlx;
//!
//! // Nauck's puzzle of 1850.
//! let board = Board::new(8)?.with_fixed([Square::new(3, 3), Square::new(4, 1)])?;
//! assert_eq!(Dlx.count(&board, &mut Context::default())?, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dance;
mod links;

use std::cell::RefCell;

use nqueens_core::{Board, Context, Error, Family, Flow, Info, Probe, Search, Solver, Task, Visit};

// For `nqueens-solvers`, which runs this search beside others. They may change with any release.
#[doc(hidden)]
pub use dance::{Dance, DlxTurn};

/// The `dlx` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dlx;

impl Solver for Dlx {
    fn info(&self) -> Info {
        Info::new("dlx")
            .about("exact cover; the line with fewest choices first", "Knuth 2000")
            .in_family(Family::Constraints)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 15)
            .does(Task::All, 15)
            .does(Task::One, 64)
            .up_to(5000, "it looks at every square")
            .works_in("queens")
            .counts_nodes()
            .traceable()
            .constrained_boards()
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        context.run(&WholeSearch(RefCell::new(Dance::new(board)?)), board, visit)
    }
}

/// A dance from its start to its end.
struct WholeSearch(RefCell<Dance>);

impl Search for WholeSearch {
    fn search<const OBSERVED: bool>(&self, _: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let dance = &mut *self.0.borrow_mut();
        loop {
            match dance.turn(|step| probe.step(step)) {
                DlxTurn::Placed => probe.poll(|| dance.share_done())?,
                DlxTurn::Solved => probe.solution(dance.columns())?,
                DlxTurn::Ended => return Flow::Continue(()),
            }
        }
    }
}
