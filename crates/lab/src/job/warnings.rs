//! What a person should hear before a search begins.

use nqueens_core::{Family, Info, Task};

use super::Job;

/// About as many choices of squares as a scan gets through in a minute.
const PRACTICAL_CHOICES: f64 = 1e11;

impl Job {
    /// Says so if the job will take ages or leave threads idle. `like` is the task whose cost it has.
    pub(super) fn warn(&self, info: &Info, task: Task, like: Task) {
        if self.threads > Some(1) && !info.parallel {
            self.monitor.note(format!("{} does this on one thread", info.name));
        }
        self.warn_if_slow(info, task, like);
    }

    pub(super) fn warn_if_slow(&self, info: &Info, task: Task, like: Task) {
        let Some(practical) = info.practical(like).or(info.practical(task)) else { return };
        if !self.is_beyond(practical) || self.board.contradicts_itself() {
            return;
        }
        let faster = nqueens_solvers::fastest(task, &self.board)
            .filter(|other| other.practical(task) > info.practical(task));
        let is_random = info.family == Some(Family::Random);
        let reason = match self.board.queens() == self.board.size() {
            true if is_random => format!("suits boards up to n = {practical}"),
            true => format!("needs about a minute for n = {practical}"),
            false => "takes time in step with the number of placements".into(),
        };
        let risk = if is_random { " or give up" } else { "" };
        let text = format!("this may take very long{risk}, since {} {reason}", info.name);
        self.monitor.warn(text, faster.map(|other| other.name));
    }

    fn is_beyond(&self, practical: usize) -> bool {
        let size = self.board.size();
        let free_queens = self.board.queens().saturating_sub(self.board.fixed().len());
        let squares = (size as f64).powi(2);
        let choices = (0..free_queens.min(size)).map(|queen| squares / (queen + 1) as f64);
        match self.board.queens() == size {
            true => free_queens > practical,
            false => size > practical && choices.product::<f64>() > PRACTICAL_CHOICES,
        }
    }
}
