#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use nqueens_core::{Board, Context, Solver};
//! use nqueens_wavefront::Wavefront;
//!
//! let mut solutions = Vec::new();
//! let mut context = Context::default().with_threads(2);
//! Wavefront::default().all(&Board::new(4)?, &mut context, &mut |columns| {
//!     solutions.push(columns.to_vec());
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Reading the code
//!
//! 1. `search` backtracks through the top rows, until what is left is a small `remainder`.
//! 2. A `wave` finds all the ways to fill that, on vectors, and sorts them.
//! 3. The search can be put down and taken up again. A *piece* is a stretch of it that nobody has
//!    done yet, and at first there is one piece: the whole. A thread of the `team` takes the
//!    earliest piece and searches it for a *turn* of about a millisecond. Then it hands in the
//!    solutions that it found, and leaves the rest as new pieces, one for each row that still had
//!    squares to try. So no guess is needed of where the work lies, on any board.
//! 4. The `agenda` lets those solutions go to the caller when no piece before them is left. If too
//!    many are kept waiting, as they are when the caller is slow to take them, the search waits too.

mod agenda;
mod remainder;
mod search;
mod team;
mod wave;

use std::sync::Arc;

use nqueens_core::{
    Board, Context, Error, Family, Info, Setting, Settings, Solver, Task, Unsupported, Visit,
};

use remainder::LARGEST;
use search::{Portions, WantedOutput, WaveSearch};
use wave::Path;

const SIMD: Setting<&str> =
    Setting::word("simd", "the vector instructions to use; all give the same list", Path::NAMES);

/// The `wavefront` solver. It calls its visitor on the caller's thread, and starts no other thread
/// unless its context allows several.
#[derive(Clone, Debug, Default)]
pub struct Wavefront(Settings);

impl Solver for Wavefront {
    fn info(&self) -> Info {
        Info::new("wavefront")
            .with_options([SIMD.describe()], &self.0)
            .about("many boards at a time, on vectors", "ours, from bitmask and forward checking")
            .in_family(Family::BitPatterns)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 18)
            .does(Task::All, 18)
            .does(Task::One, 37)
            .up_to(LARGEST, "a row is one 64-bit word")
            .lexicographic()
            .works_in("queens")
            .counts_nodes()
            .constrained_boards()
            .parallel()
    }

    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Solver>> {
        Some(Arc::new(Self(settings)))
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        self.info().admits(Task::All, board)?;
        self.list(board, WantedOutput::Every, context, visit)
    }

    fn all_unique(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        self.info().admits_unique(Task::All, board)?;
        self.list(board, WantedOutput::LeastOfClass, context, visit)
    }
}

impl Wavefront {
    fn list(
        &self,
        board: &Board,
        wanted: WantedOutput,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        let name = SIMD.value(&self.0, board.size());
        let lacking = || Unsupported::Other(format!("use {name} on this CPU"));
        let path = Path::named(name).ok_or_else(lacking)?;
        context.cancel().check()?;
        if board.contradicts_itself() {
            Ok(())
        } else if board.size() == 0 {
            // The one solution has no rows, so there is nothing to search or to stop.
            let _ = visit(&[]);
            Ok(())
        } else {
            team::list(&WaveSearch::new(board, wanted, Portions::USUAL), path, context, visit)
        }
    }
}
