//! The memory of one of our solvers.
//!
//! The allocator counts to the byte, but it does not see the C++ of `sat`. The system sees all, but
//! only in pages and with its own overhead. So its figure is taken where it is clearly the larger.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use clap::Args;
use nqueens_checkerboard::Checkerboard;
use nqueens_core::{Board, Context, Error, Task};
use nqueens_formats::Dialect;

use super::{BoardFile, allocator};
use crate::console;
use crate::exit::{CommandResult, Failure};
use crate::options::values;

/// What a thread's stack and the allocator's own books may add to the system's figure.
const OVERHEAD_BYTES: u64 = 64 << 10;

/// Runs a solver once, and prints its peak in bytes
#[derive(Args)]
pub(super) struct SolverMeasurement {
    name: String,
    #[arg(value_parser = values::task())]
    task: Task,
    size: usize,
    threads: usize,
    seed: u64,
    #[arg(value_parser = values::code_path())]
    simd: Option<Checkerboard>,
    #[arg(long)]
    queens: usize,
    #[arg(long)]
    board: Option<PathBuf>,
    #[arg(long, default_value = "auto", value_parser = values::dialect())]
    dialect: Dialect,
}

impl SolverMeasurement {
    pub(super) fn run(self) -> CommandResult {
        let solver = match self.simd {
            Some(forced) => Arc::new(forced),
            None => nqueens_solvers::named(&self.name)?,
        };
        let board = match &self.board {
            Some(path) => {
                BoardFile::read(String::new(), path, self.dialect, Some(self.size))?.board
            }
            None => Board::new(self.size)?,
        };
        let board = board.with_queens(self.queens);
        let before = resident::now();
        // A new thread gets memory that nothing has touched.
        let job = || {
            let mut context = Context::default().with_threads(self.threads).with_seed(self.seed);
            // Each solver builds its description to see whether it takes the job, and drops it.
            let (_, description) = allocator::peak_of(|| drop(black_box(solver.info())));
            allocator::peak_apart_from(description, || {
                solve(&*solver, self.task, &board, &mut context)
            })
        };
        let ran = thread::scope(|scope| scope.spawn(job).join());
        let (solved, allocated) = ran.map_err(|_| Failure::error("the solver panicked"))?;
        solved.map_err(|error| Failure::of_solver(&self.name, error))?;
        match resident::peak().zip(before).map(|(peak, before)| peak.saturating_sub(before)) {
            Some(touched) if touched > 2 * allocated + OVERHEAD_BYTES => {
                console::print_line(touched)
            }
            None if solver.info().foreign_code => {
                Err(Failure::error("the memory of C++ is not seen here"))
            }
            _ => console::print_line(allocated),
        }
    }
}

fn solve(
    solver: &dyn nqueens_core::Solver,
    task: Task,
    board: &Board,
    context: &mut Context<'_>,
) -> Result<(), Error> {
    match task {
        Task::Count => solver.count(board, context).map(drop),
        Task::All => solver.all(board, context, &mut |_| ControlFlow::Continue(())),
        _ => solver.one(board, context).map(|found| drop(black_box(found))),
    }
}

/// The bytes of this process's data that are in RAM. Its code is left out.
#[cfg(target_os = "linux")]
mod resident {
    use procfs_core::FromRead;
    use procfs_core::process::{SmapsRollup, Status};

    /// The kernel's record of the peak is off by some pages for each core.
    const TRUSTED_FROM: u64 = 8 << 20;

    pub(super) fn now() -> Option<u64> {
        let rollup = SmapsRollup::from_file("/proc/self/smaps_rollup").ok()?;
        rollup.memory_map_rollup.iter().next()?.extension.map.get("Anonymous").copied()
    }

    /// The gauge tells `malloc` to keep small blocks, so they are still there after the run.
    pub(super) fn peak() -> Option<u64> {
        let kept = now()?;
        let status = Status::from_file("/proc/self/status").ok()?;
        let recorded = 1024 * status.vmhwm?.saturating_sub(status.rssfile?);
        Some(if recorded > TRUSTED_FROM { recorded.max(kept) } else { kept })
    }
}

#[cfg(not(target_os = "linux"))]
mod resident {
    pub(super) fn now() -> Option<u64> {
        None
    }

    pub(super) fn peak() -> Option<u64> {
        None
    }
}
