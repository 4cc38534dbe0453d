//! Two more ways to take the solutions of a board, besides the visitor of a [`Solver`].
//!
//! [`Solutions`] is an iterator over those of any solver. It searches only a little ahead, and ends
//! the search when it is dropped.
//!
//! ```
//! use std::sync::Arc;
//!
//! use nqueens_core::{Board, Context};
//! use nqueens_listing::Solutions;
//! use nqueens_wavefront::Wavefront;
//!
//! let solver = Arc::new(Wavefront::default());
//! let mut solutions = Solutions::all(solver, Board::new(20)?, &Context::default())?;
//! assert_eq!(solutions.next().transpose()?.unwrap()[..5], [0, 2, 4, 1, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`all`] and [`all_unique`] hand over those of the solver `wavefront` in batches: in lexicographic
//! order, from several threads and in bounded memory.

mod batch;
mod solutions;

use nqueens_core::{Board, Context, Error, Solver, Visit};
use nqueens_wavefront::Wavefront;

pub use batch::{Batch, Take};
pub use solutions::Solutions;

/// [`Solver::all`] or [`Solver::all_unique`].
type List =
    fn(&(dyn Solver + 'static), &Board, &mut Context<'_>, &mut Visit<'_>) -> Result<(), Error>;

/// Streams every solution to `take`, which is called on this thread and may stop the search.
/// The context's observer is shown no steps.
pub fn all(board: &Board, context: &Context<'_>, take: &mut Take<'_>) -> Result<(), Error> {
    in_batches(Solver::all, board, context, take)
}

/// Like [`all`], for the least solution of each class under rotation and reflection.
pub fn all_unique(board: &Board, context: &Context<'_>, take: &mut Take<'_>) -> Result<(), Error> {
    in_batches(Solver::all_unique, board, context, take)
}

fn in_batches(
    list: List,
    board: &Board,
    context: &Context<'_>,
    take: &mut Take<'_>,
) -> Result<(), Error> {
    let mut batch = Batch { columns: Vec::new() };
    list(&Wavefront::default(), board, &mut unobserved(context), &mut |columns| {
        columns.clone_into(&mut batch.columns);
        take(&batch)
    })
}

/// The same context without its observer.
fn unobserved<'a>(context: &Context<'_>) -> Context<'a> {
    Context::default()
        .with_cancel(context.cancel().clone())
        .with_progress(context.progress().clone())
        .with_threads(context.threads())
}
