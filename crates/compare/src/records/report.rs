use nqueens_core::Task;
use serde::{Deserialize, Serialize};

use super::agreement::{Agreement, CheckedJob};
use super::machine::Machine;
use super::series::Series;

/// The format of a saved benchmark. New fields are optional, so they need no new one.
pub(super) const VERSION: u32 = 1;

/// The result of a [`Bench`](crate::Bench). Its JSON is the format of a saved benchmark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    version: u32,
    /// Where it ran. A series that ran elsewhere, or on other threads, has a machine of its own.
    pub machine: Machine,
    /// Whether each solver climbed as far as it could, and not through sizes that were asked for.
    pub climbed: bool,
    /// The runs that were asked for at each size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runs: Option<usize>,
    /// For each task, each solver's times.
    pub series: Vec<Series>,
    /// A sentence for each solver that was asked for and could not take part.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
}

impl Report {
    pub(crate) fn new(machine: Machine, climbed: bool) -> Self {
        Self {
            version: VERSION,
            machine,
            climbed,
            runs: None,
            series: Vec::new(),
            left_out: Vec::new(),
        }
    }

    /// The series of one task.
    pub fn of(&self, task: Task) -> impl Iterator<Item = &Series> + Clone {
        self.series.iter().filter(move |series| series.task == task.name())
    }

    /// Where one of its series ran.
    pub(crate) fn machine_of<'a>(&'a self, series: &'a Series) -> &'a Machine {
        series.machine.as_ref().unwrap_or(&self.machine)
    }

    /// Whether any run gave a right answer, and so has a time.
    pub fn has_times(&self) -> bool {
        self.series.iter().any(|series| !series.points.is_empty())
    }

    /// Whether it is worth keeping. A search that always gives up has no time, but may have a curve.
    pub fn has_results(&self) -> bool {
        self.has_times() || self.series.iter().any(|series| !series.convergence.is_empty())
    }

    /// The verdicts, since every timed answer was checked.
    pub fn agreement(&self) -> Agreement {
        let cells = self.series.iter().flat_map(|series| {
            series.sizes().into_iter().map(|n| CheckedJob {
                solver: series.solver.clone(),
                task: series.task.clone(),
                n,
                board_seed: None,
                verdict: series.verdict_at(n),
                findings: series.end_at(n).map(|end| end.findings.clone()).unwrap_or_default(),
            })
        });
        Agreement { cells: cells.collect(), ..Agreement::default() }
    }
}
