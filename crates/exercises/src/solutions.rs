//! Counting and listing, by the default solvers. No exercise depends on which solver that is, or on
//! the order in which it lists.

use std::ops::ControlFlow;
use std::sync::Arc;

use nqueens_core::{Board, Context, Order, Solver, Task, Visit};
use nqueens_solvers::Choice;

use crate::error::{ExerciseError, Result};

pub(crate) fn counter(board: &Board, context: &Context<'_>) -> Result<Arc<dyn Solver>> {
    let counter = nqueens_solvers::best_counter(board, context.threads());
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

/// Streams the solutions in lexicographic order. Those of a solver that has another are kept and sorted.
pub(crate) fn in_order(
    solver: &dyn Solver,
    board: &Board,
    context: &Context<'_>,
    visit: &mut Visit<'_>,
) -> Result<()> {
    let info = solver.info();
    let mut kept = Vec::new();
    let listed = solver.all(board, &mut part_of(context), &mut |columns| {
        if info.order == Order::Lexicographic {
            return visit(columns);
        }
        kept.push(columns.to_vec());
        ControlFlow::Continue(())
    });
    listed.map_err(|error| ExerciseError::of(info.name, error))?;
    kept.sort_unstable();
    let _ = kept.iter().try_for_each(|columns| visit(columns));
    Ok(())
}

/// Every solution of a small board, in that order.
pub(crate) fn sorted(board: &Board, context: &Context<'_>) -> Result<Vec<Vec<u32>>> {
    let mut solutions = Vec::new();
    in_order(&*lister(board, context)?, board, context, &mut |columns| {
        solutions.push(columns.to_vec());
        ControlFlow::Continue(())
    })?;
    Ok(solutions)
}

#[test]
fn a_solver_with_an_order_of_its_own_gives_the_same_list() {
    let board = Board::new(8).unwrap();
    let context = &Context::default();
    let mut listed = Vec::new();
    let mut keep = |columns: &[u32]| {
        listed.push(columns.to_vec());
        ControlFlow::Continue(())
    };
    in_order(&nqueens_dlx::Dlx, &board, context, &mut keep).unwrap();
    assert!(listed.is_sorted() && listed.len() == 92);
    assert_eq!(listed, sorted(&board, context).unwrap());
}
