//! A solver's answer in a few words of memory, however large it is.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::ControlFlow;

use nqueens_core::{Board, Context, Error, Solver, Task, verify_placement};

use crate::published;

/// A placement of more rows than this is neither read nor verified: a formula may have billions.
const MOST_ROWS: usize = 5_000_000;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum SolverReply {
    Count(u128),
    NoSolution,
    One {
        hash: u64,
        is_valid: bool,
    },
    All {
        length: u128,
        /// A hash that is the same in any order.
        set: u64,
        /// A hash that depends on the order.
        sequence: u64,
    },
}

impl SolverReply {
    /// Whether this can be the whole answer for the plain board of this size, by what is published.
    pub(super) fn is_whole(&self, size: usize) -> bool {
        let total = published::total(size);
        match *self {
            Self::Count(count) | Self::All { length: count, .. } => match total {
                Some(total) => count == total,
                // The counts grow with n.
                None => (0..size).map_while(published::total).all(|smaller| count > smaller),
            },
            Self::NoSolution => total == Some(0),
            Self::One { is_valid, .. } => is_valid,
        }
    }
}

/// Has the solver do a task.
pub(super) fn attempt(
    solver: &dyn Solver,
    task: Task,
    board: &Board,
    context: &mut Context<'_>,
) -> Result<SolverReply, Error> {
    match task {
        Task::Count => solver.count(board, context).map(SolverReply::Count),
        Task::One => Ok(solver.one(board, context)?.map_or(SolverReply::NoSolution, |found| {
            SolverReply::One {
                hash: hash(found.columns().take(MOST_ROWS).collect::<Vec<_>>()),
                is_valid: board.size() > MOST_ROWS || verify_placement(board, &found).is_ok(),
            }
        })),
        _ => {
            let (mut length, mut set, mut sequence) = (0, 0_u64, 0);
            solver.all(board, context, &mut |columns| {
                length += 1;
                set = set.wrapping_add(hash(columns));
                sequence = hash((sequence, columns));
                ControlFlow::Continue(())
            })?;
            Ok(SolverReply::All { length, set, sequence })
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
