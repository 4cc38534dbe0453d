use std::sync::Arc;

use nqueens_core::{Board, Solver, Task};
use serde::{Serialize, Serializer};

use super::Job;
use crate::error::{Error, Result};

/// A finished count. Its JSON is that of `nqueens count`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Total {
    /// The solutions. In JSON it is a string, since it can pass 2⁵³.
    #[serde(serialize_with = "decimal")]
    pub count: u128,
    n: usize,
    queens: usize,
    /// Who counted.
    pub solver: String,
    unique: bool,
}

fn decimal<S: Serializer>(count: &u128, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(count)
}

impl Total {
    /// For a count that was made in some other way, such as in shards.
    pub fn new(count: u128, board: &Board, unique: bool, solver: &str) -> Self {
        Self { count, n: board.size(), queens: board.queens(), solver: solver.into(), unique }
    }
}

impl Job {
    /// The number of solutions.
    pub fn count(&self) -> Result<Total> {
        self.total(false)
    }

    /// The number of solutions up to rotation and reflection.
    pub fn count_unique(&self) -> Result<Total> {
        self.total(true)
    }

    fn total(&self, unique: bool) -> Result<Total> {
        let mut context = self.context();
        let solver = self.counter(context.threads())?;
        let info = solver.info();
        if unique {
            self.check_unique(&info, Task::Count)?;
        }
        self.warn(&info, Task::Count, Task::Count);
        let count = if unique { Solver::count_unique } else { Solver::count };
        let count = count(&*solver, &self.board, &mut context)
            .map_err(|error| Error::of_solver(&info.name, error))?;
        Ok(Total::new(count, &self.board, unique, &info.name))
    }

    /// The solver that would count on so many threads, or why none takes the board.
    pub fn counter(&self, threads: usize) -> Result<Arc<dyn Solver>> {
        let best = match self.solver {
            Some(_) => None,
            None => nqueens_solvers::best_counter(&self.board, threads),
        };
        best.map_or_else(|| Ok(Arc::clone(self.choice(Task::Count)?.best())), Ok)
    }
}
