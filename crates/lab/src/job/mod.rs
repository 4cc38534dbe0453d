//! A board, and how to work on it.

mod count;
mod exercises;
mod find;
#[cfg(feature = "system")]
mod iterator;
mod list;
mod trace;
mod warnings;

use std::sync::Arc;

use nqueens_core::{Board, Context, Info, Solver, Task};
use nqueens_solvers::Choice;

pub use count::Total;
pub use exercises::puzzles;
pub use find::Found;
#[cfg(feature = "system")]
pub use iterator::Solutions;
pub use list::Listing;
pub use trace::Trace;

use crate::Monitor;
use crate::error::{Error, Result};

/// A board, and how to work on it. Unless it is told otherwise, it takes the best solver for each
/// question, and all cores.
///
/// Each `with_` method takes a value, or an `Option` of one.
#[derive(Clone)]
pub struct Job {
    board: Board,
    solver: Option<Arc<dyn Solver>>,
    seed: Option<u64>,
    threads: Option<usize>,
    monitor: Monitor,
}

impl Job {
    /// On the empty board of this size.
    pub fn new(size: usize) -> Result<Self> {
        Ok(Self::on(Board::new(size)?))
    }

    /// On a board that may have fixed queens and blocked squares.
    pub fn on(board: Board) -> Self {
        Self { board, solver: None, seed: None, threads: None, monitor: Monitor::default() }
    }

    /// By this [`solver`](crate::solver), and no other.
    #[must_use]
    pub fn with_solver(self, solver: impl Into<Option<Arc<dyn Solver>>>) -> Self {
        Self { solver: solver.into(), ..self }
    }

    /// Has [`one`](Self::one), [`sample`](Self::sample) and [`trace`](Self::trace) draw with this
    /// seed. It gives the same result everywhere.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// On up to so many threads.
    #[must_use]
    pub fn with_threads(self, threads: impl Into<Option<usize>>) -> Self {
        Self { threads: threads.into(), ..self }
    }

    /// Under this monitor, which can stop it.
    #[must_use]
    pub fn with_monitor(self, monitor: &Monitor) -> Self {
        Self { monitor: monitor.clone(), ..self }
    }

    fn context(&self) -> Context<'static> {
        let threads = self.monitor.threads(self.threads);
        self.monitor.context().with_threads(threads).with_seed(self.seed.unwrap_or(0))
    }

    /// The solver that was asked for, or else the defaults that take the job.
    fn choice(&self, task: Task) -> Result<Choice> {
        let Some(solver) = &self.solver else {
            return Ok(Choice::for_job(task, &self.board, self.seed.is_some())?);
        };
        let info = solver.info();
        info.admits(task, &self.board).map_err(|reason| Error::Refused {
            solver: info.name,
            reason,
            instead: Choice::for_job(task, &self.board, false)
                .ok()
                .map(|other| other.best().info().name),
        })?;
        Ok(Choice::only(Arc::clone(solver), task, &self.board)?)
    }

    fn check_unique(&self, info: &Info, task: Task) -> Result<()> {
        info.admits_unique(task, &self.board).map_err(|reason| Error::BadOption {
            option: "unique",
            reason: format!("a solver {reason}"),
        })
    }

    fn check_seed(&self, info: &Info) -> Result<()> {
        match self.seed {
            Some(_) if !info.random => Err(Error::BadOption {
                option: "seed",
                reason: format!("{} is not random, so it takes no seed", info.name),
            }),
            _ => Ok(()),
        }
    }
}
