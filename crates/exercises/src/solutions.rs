//! Counting and listing, by the default solvers. No exercise depends on which solver that is, or on
//! the order in which it lists.

use std::ops::ControlFlow;
use std::sync::Arc;

use nqueens_core::{Board, Context, Solver, Task};
use nqueens_solvers::Choice;

use crate::error::{ExerciseError, Result};

fn counter(board: &Board, context: &Context<'_>) -> Result<Arc<dyn Solver>> {
    // The best counter is found by timing, and a browser gives WebAssembly no clock.
    let counter = match cfg!(target_family = "wasm") {
        true => nqueens_solvers::fastest(Task::Count, board),
        false => nqueens_solvers::best_counter(board, context.threads()),
    };
    counter.map_or_else(|| default_for(Task::Count, board), Ok)
}

/// A search that counts a board soonest lists it soonest too.
pub(crate) fn lister(board: &Board, context: &Context<'_>) -> Result<Arc<dyn Solver>> {
    let counter = counter(board, context)?;
    if counter.info().can(Task::All) { Ok(counter) } else { default_for(Task::All, board) }
}

fn default_for(task: Task, board: &Board) -> Result<Arc<dyn Solver>> {
    Ok(Arc::clone(Choice::for_job(task, board, false)?.best()))
}

/// For one of many searches, whose own progress would say nothing of the whole.
pub(crate) fn part_of<'a>(context: &Context<'_>) -> Context<'a> {
    Context::default().with_cancel(context.cancel().clone()).with_threads(context.threads())
}

pub(crate) fn count(board: &Board, context: &Context<'_>) -> Result<u128> {
    let solver = counter(board, context)?;
    let count = solver.count(board, &mut part_of(context));
    count.map_err(|error| ExerciseError::of(solver.info().name, error))
}

/// Every solution, in lexicographic order.
pub(crate) fn sorted(board: &Board, context: &Context<'_>) -> Result<Vec<Vec<u32>>> {
    let solver = lister(board, context)?;
    let mut solutions = Vec::new();
    let listed = solver.all(board, &mut part_of(context), &mut |columns| {
        solutions.push(columns.to_vec());
        ControlFlow::Continue(())
    });
    listed.map_err(|error| ExerciseError::of(solver.info().name, error))?;
    solutions.sort_unstable();
    Ok(solutions)
}
