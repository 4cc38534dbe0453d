use nqueens_core::Task;

use crate::{Report, Series};

/// What a grid or a plot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// The median time, in seconds.
    Time,
    /// The candidates tried.
    Work,
    /// The most bytes in use at once.
    Memory,
    /// The share of runs that found the answer, from 0 to 1.
    Success,
    /// The fewest attacking pairs so far. It goes against work, and so has no [`value`](Self::value).
    Convergence,
}

impl Figure {
    /// Every figure.
    pub const EVERY: &[Self] =
        &[Self::Time, Self::Work, Self::Memory, Self::Success, Self::Convergence];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Work => "work",
            Self::Memory => "memory",
            Self::Success => "success",
            Self::Convergence => "convergence",
        }
    }

    /// The title of its grid or plot.
    pub fn title(self, task: Task) -> String {
        let what = match self {
            Self::Time => "Time to",
            Self::Work => "Work to",
            Self::Memory => "Peak memory to",
            Self::Success => "Share of runs that",
            Self::Convergence => return "Fewest attacking pairs so far".into(),
        };
        format!("{what} {}", aim(task))
    }

    /// Its value at one size, if that was measured.
    pub fn value(self, series: &Series, n: usize) -> Option<f64> {
        match self {
            Self::Time => series.at(n).map(|point| point.median()),
            Self::Work => series.at(n)?.work.map(|work| work as f64),
            Self::Memory => series.at(n)?.peak_bytes.map(|bytes| bytes as f64),
            Self::Success => series.success_at(n).map(|success| success.share()),
            Self::Convergence => None,
        }
    }

    /// Whether the report has this figure anywhere.
    pub fn is_in(self, report: &Report) -> bool {
        let has_value =
            |series: &Series| series.sizes().into_iter().any(|n| self.value(series, n).is_some());
        match self {
            Self::Convergence => report.series.iter().any(|series| !series.convergence.is_empty()),
            _ => report.series.iter().any(has_value),
        }
    }

    /// Whether a total over several boards means anything.
    pub(super) fn adds_up(self) -> bool {
        matches!(self, Self::Time | Self::Work)
    }
}

/// What a task asks for, as words that follow "to".
pub(super) fn aim(task: Task) -> &'static str {
    match task {
        Task::Count => "count the solutions",
        Task::All => "list all solutions",
        _ => "find one solution",
    }
}
