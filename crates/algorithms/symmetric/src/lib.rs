#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, Solver};
//! use nqueens_symmetric::Symmetric;
//!
//! assert_eq!(Symmetric.count_unique(&Board::new(8)?, &mut Context::default())?, 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod inside;
mod rim;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nqueens_core::{Board, Context, Error, Family, Info, Solver, Task, Visit, orbit};

use rim::Rim;

const LARGEST: usize = 32;

/// The `symmetric` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Symmetric;

impl Solver for Symmetric {
    fn info(&self) -> Info {
        Info::new("symmetric")
            .about("rim first, each symmetric class once", "Takahashi 2003; Preußer's Q27")
            .in_family(Family::BitPatterns)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 17)
            .does(Task::All, 16)
            .up_to(LARGEST, "the diagonals of one direction are one 64-bit word")
            .works_in("queens")
            .counts_nodes()
            .traceable()
            .parallel()
    }

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        self.info().admits(Task::Count, board)?;
        weigh(board, context, |rim, _| rim.images())
    }

    fn count_unique(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        self.info().admits_unique(Task::Count, board)?;
        weigh(board, context, |rim, columns| rim.represents(columns).into())
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        self.info().admits(Task::All, board)?;
        classes(board, context, orbit, visit)
    }

    fn all_unique(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        self.info().admits_unique(Task::All, board)?;
        classes(board, context, |columns| orbit(columns).into_iter().take(1).collect(), visit)
    }
}

/// Meets each class of solutions once, and visits the `members` that it wants of that class.
fn classes(
    board: &Board,
    context: &mut Context<'_>,
    members: impl Fn(&[u32]) -> Vec<Vec<u32>>,
    visit: &mut Visit<'_>,
) -> Result<(), Error> {
    let rims = Rim::all(board.size());
    let mut flow = ControlFlow::Continue(());
    for (done, rim) in rims.iter().enumerate() {
        context.progress().set(done as f64 / rims.len() as f64);
        let stands_for =
            |columns: &[u32]| if rim.represents(columns) { members(columns) } else { Vec::new() };
        let weight = |columns: &[u32]| stands_for(columns).len() as u64;
        rim.fill(board, context, &weight, &mut |columns| {
            flow = stands_for(columns).iter().try_for_each(|member| visit(member));
            flow
        })?;
        if flow.is_break() {
            break;
        }
    }
    Ok(())
}

/// Adds up a weight over every way to fill every rim.
fn weigh(
    board: &Board,
    context: &mut Context<'_>,
    weight: impl Fn(&Rim, &[u32]) -> u64 + Sync,
) -> Result<u128, Error> {
    let rims = Rim::all(board.size());
    let (done, progress, cancel) =
        (AtomicUsize::new(0), context.progress().clone(), context.cancel().clone());
    let weigh_rim = |rim: &Rim, context: &mut Context<'_>| {
        let mut total = 0;
        rim.fill(board, context, &|columns| weight(rim, columns), &mut |columns| {
            total += u128::from(weight(rim, columns));
            ControlFlow::Continue(())
        })?;
        progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / rims.len() as f64);
        Ok(total)
    };
    if context.threads() == 1 {
        return rims.iter().map(|rim| weigh_rim(rim, context)).sum();
    }
    let alone = |rim: &_| weigh_rim(rim, &mut Context::default().with_cancel(cancel.clone()));
    nqueens_core::in_parallel(&rims, context.threads(), alone).into_iter().sum()
}
