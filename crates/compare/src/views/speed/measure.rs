use nqueens_core::Task;

use crate::{Point, Report, Series};

/// What a grid or a plot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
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
    /// The queens placed by a tree search.
    Nodes,
    /// The tests of one square against one queen or square.
    Checks,
}

impl Measure {
    /// Every measure.
    pub const EVERY: &[Self] = &[
        Self::Time,
        Self::Nodes,
        Self::Checks,
        Self::Work,
        Self::Memory,
        Self::Success,
        Self::Convergence,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Work => "work",
            Self::Nodes => "nodes",
            Self::Checks => "checks",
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
            Self::Nodes => "Nodes to",
            Self::Checks => "Checks to",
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
            Self::Work | Self::Nodes | Self::Checks => {
                self.count(series.at(n)?).map(|count| count as f64)
            }
            Self::Memory => series.at(n)?.peak_bytes.map(|bytes| bytes as f64),
            Self::Success => series.success_at(n).map(|success| success.share()),
            Self::Convergence => None,
        }
    }

    /// Its exact value, if it is a count of what a solver did and that was measured.
    pub(super) fn count(self, point: &Point) -> Option<u64> {
        match self {
            Self::Work => point.work,
            Self::Nodes => point.nodes,
            Self::Checks => point.checks,
            Self::Time | Self::Memory | Self::Success | Self::Convergence => None,
        }
    }

    /// Whether it counts what a solver did, and so is the same on every machine.
    pub fn is_count(self) -> bool {
        matches!(self, Self::Work | Self::Nodes | Self::Checks)
    }

    /// Whether the report has this measure anywhere.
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
        self == Self::Time || self.is_count()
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
