//! Whether a benchmark can give what is asked of it.

use nqueens_core::{Info, Task, Unsupported};

use super::bench::Bench;
use crate::Figure;

/// Why a benchmark cannot give a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FigureError {
    /// A free climb has no one size to draw the curves at.
    #[error("convergence needs a size or a board")]
    NeedsSize,
    /// Only a search for one solution converges.
    #[error("convergence is for the task `one`")]
    NeedsTaskOne,
}

impl Bench {
    /// Has it measure what these figures need, once its sizes and tasks are set. For convergence
    /// alone, it does no task but `one`. Memory needs a [`Gauge`](crate::Gauge) too.
    pub fn prepare_for(&mut self, figures: &[Figure]) -> Result<(), FigureError> {
        self.needs_work = figures.contains(&Figure::Work);
        self.needs_convergence = figures.contains(&Figure::Convergence);
        if self.needs_convergence && self.is_free_climb() {
            return Err(FigureError::NeedsSize);
        } else if self.needs_convergence && !self.tasks.contains(&Task::One) {
            return Err(FigureError::NeedsTaskOne);
        } else if figures == [Figure::Convergence] {
            self.tasks = vec![Task::One];
        }
        Ok(())
    }

    /// Why it would leave this solver out altogether, if it would.
    pub fn refusal(&self, info: &Info) -> Option<Unsupported> {
        if self.tasks.iter().any(|&task| self.takes_part(info, task)) {
            return None;
        }
        match self.tasks.iter().find(|&&task| info.can(task)) {
            Some(&task) => info.admits(task, &self.boards.first()?.board).err(),
            None => self.tasks.first().copied().map(Unsupported::Task),
        }
    }

    pub(super) fn takes_part(&self, info: &Info, task: Task) -> bool {
        let takes_a_board = self.boards.iter().any(|named| info.admits(task, &named.board).is_ok());
        info.can(task) && (self.boards.is_empty() || takes_a_board)
    }
}
