//! The exercises that need a search.

use std::ops::RangeInclusive;

use nqueens_checkerboard::Checkerboard;
use nqueens_core::{Solver, Task};
use nqueens_exercises::{Clues, Map, Medium, Puzzles, Sample};

use super::Job;
use crate::Monitor;
use crate::error::{Error, Result};

impl Job {
    /// The number of solutions through each square.
    pub fn map(&self) -> Result<Map> {
        Medium::Text.admits(self.board.size(), 1)?;
        let mut context = self.context();
        let solver = match &self.solver {
            Some(solver) => solver.clone(),
            None => Map::default_solver(&self.board, &context)?,
        };
        let info = solver.info();
        let task = if info.can(Task::All) { Task::All } else { Task::Count };
        info.admits(task, &self.board).map_err(|reason| Error::BadOption {
            option: "map",
            reason: format!("it must list or count the solutions, and {} {reason}", info.name),
        })?;
        self.warn(&info, task, task);
        Ok(Map::by(&*solver, &self.board, &mut context)?)
    }

    /// So many solutions, each drawn on its own, and each exactly as likely as any other.
    pub fn sample(&self, count: usize) -> Result<Sample> {
        if self.solver.is_some() {
            let reason = "a sample chooses its own solvers".into();
            return Err(Error::BadOption { option: "solver", reason });
        } else if self.board.is_constrained() {
            self.warn_if_slow(&Checkerboard::default().info(), Task::Count, Task::Count);
        }
        Ok(Sample::draw(&self.board, count, &self.context())?)
    }
}

/// Boards with exactly one solution and no clue to spare: those with these numbers in the seed's
/// series, which starts at 1.
pub fn puzzles(
    size: usize,
    clues: Clues,
    numbers: RangeInclusive<usize>,
    seed: u64,
    monitor: &Monitor,
) -> Result<Puzzles> {
    Ok(Puzzles::make(size, clues, numbers, &monitor.context().with_seed(seed))?)
}
