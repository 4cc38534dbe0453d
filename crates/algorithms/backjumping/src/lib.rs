#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_backjumping::Backjumping;
//! use nqueens_core::{Board, Context, configure};
//!
//! let solver = configure(&Backjumping::default(), "kind=gaschnig")?;
//! assert_eq!(solver.count(&Board::new(8)?, &mut Context::default())?, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow;
use std::sync::Arc;

use nqueens_core::{
    Board, Context, Error, Family, Flow, Info, Openings, Probe, Search, Setting, Settings, Solver,
    Square, Step, Stop, Task, Visit, share_before,
};

const KIND: Setting<&str> = Setting::word(
    "kind",
    "jump from any row that has run out of squares, or only from one that had no safe square",
    &["conflict", "gaschnig"],
);

/// Some rows, with a bit for each.
type RowSet = u128;

/// The `backjumping` solver.
#[derive(Clone, Debug, Default)]
pub struct Backjumping(Settings);

impl Solver for Backjumping {
    fn info(&self) -> Info {
        Info::new("backjumping")
            .about("backs up to the cause of a dead end", "Gaschnig 1979; Prosser 1993")
            .in_family(Family::Constraints)
            .taught_by(include_str!("../lesson.md"))
            .with_options([KIND.describe()], &self.0)
            .does(Task::Count, 15)
            .does(Task::All, 15)
            .does(Task::One, 31)
            .up_to(RowSet::BITS as usize - 1, "a set of rows is one 128-bit word")
            .lexicographic()
            .works_in("squares")
            .counts_checks()
            .traceable()
            .constrained_boards()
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
        context.run(self, board, visit)
    }
}

impl Search for Backjumping {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let mut search = Jumps {
            size: board.size(),
            is_conflict_directed: KIND.value(&self.0, 0) == "conflict",
            openings: Openings::new(board),
            columns: Vec::with_capacity(board.size()),
            probe,
        };
        search.place(0).map_continue(drop)
    }
}

struct Jumps<'a, 'p, const OBSERVED: bool> {
    size: usize,
    is_conflict_directed: bool,
    openings: Openings<'a>,
    columns: Vec<u32>,
    probe: &'a mut Probe<'p, OBSERVED>,
}

impl<const OBSERVED: bool> Jumps<'_, '_, OBSERVED> {
    /// Tries each column of `row`, and then says which of the rows above are to blame that there is
    /// nothing more to find. The search goes on in the lowest of those.
    fn place(&mut self, row: usize) -> ControlFlow<Stop, RowSet> {
        let rows_above: RowSet = (1 << row) - 1;
        if row == self.size {
            self.probe.solution(&self.columns)?;
            // A change in any row may give another solution, so no jump may pass over one.
            return ControlFlow::Continue(rows_above);
        }
        let mut blamed: RowSet = 0;
        for column in 0..self.size {
            let square = Square { row, column };
            self.probe.step(Step::Try(square));
            if !self.openings.allow(square) {
                continue;
            } else if let Some(attacker) = self.probe.first_attacker(&self.columns, 0, square) {
                blamed |= 1 << attacker;
                continue;
            }
            self.put(square)?;
            let blamed_below = self.place(row + 1)?;
            self.lift(square);
            if blamed_below & 1 << row == 0 {
                return ControlFlow::Continue(blamed_below);
            }
            // Gaschnig's method does not keep the causes, so it must blame every row.
            blamed |=
                if self.is_conflict_directed { blamed_below & rows_above } else { rows_above };
        }
        let lowest = blamed.checked_ilog2().map(|row| row as usize);
        if lowest != row.checked_sub(1) {
            self.probe.step(Step::Jump { from: row, to: lowest });
        }
        ControlFlow::Continue(blamed)
    }

    fn put(&mut self, square: Square) -> Flow {
        self.columns.push(square.column as u32);
        self.probe.step(Step::Place(square));
        self.probe.poll(|| share_before(&self.columns, self.size))
    }

    fn lift(&mut self, square: Square) {
        self.columns.pop();
        self.probe.step(Step::Lift(square));
    }
}
