use serde::{Deserialize, Serialize};

use super::agreement::Status;
use super::decimal;
use super::statistics::Quartiles;

/// So many runs show whether a time can be trusted.
pub(crate) const FEWEST_TRUSTED_RUNS: usize = 3;

/// The runs of one solver, on one task and size, that gave the right answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Point {
    /// The size.
    pub n: usize,
    /// The time of each timed run. There is at least one.
    pub seconds: Vec<f64>,
    /// The candidates tried, in a run of their own, or else the median of `work_by_seed`. JSON has
    /// it as a decimal string.
    #[serde(with = "decimal::optional")]
    pub work: Option<u64>,
    /// The queens that a tree search placed. Where runs differ, it is their median.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "decimal::optional")]
    pub nodes: Option<u64>,
    /// The same for the checks of a constraint search.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "decimal::optional")]
    pub checks: Option<u64>,
    /// For a random solver, or one that reports its own work: the work of each run in `seconds`.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "decimal::list")]
    pub work_by_seed: Vec<u64>,
    /// The most memory in use at once, in a run of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub peak_bytes: Option<u64>,
    /// For a solver that takes a seed, that of each run in `seconds`.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "decimal::list")]
    pub seeds: Vec<u64>,
    /// On a [board](crate::Series::board), the solutions that it found. For the task `one` that is
    /// 0 or 1.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "decimal::optional")]
    pub solutions: Option<u128>,
    /// Whether only this solver's word says that there are no more solutions than that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unconfirmed: bool,
}

impl Point {
    pub(crate) fn new(n: usize) -> Self {
        Self {
            n,
            seconds: Vec::new(),
            work: None,
            nodes: None,
            checks: None,
            work_by_seed: Vec::new(),
            peak_bytes: None,
            seeds: Vec::new(),
            solutions: None,
            unconfirmed: false,
        }
    }

    /// The median time.
    pub fn median(&self) -> f64 {
        self.time_quartiles().map_or(f64::NAN, |quartiles| quartiles.median)
    }

    /// Half the distance from the fastest run to the slowest, as a share of the median; `None` for a
    /// single run.
    pub fn spread(&self) -> Option<f64> {
        let (fastest, slowest) = self.range();
        (self.seconds.len() > 1).then(|| (slowest - fastest) / 2.0 / self.median())
    }

    pub(crate) fn range(&self) -> (f64, f64) {
        self.seconds
            .iter()
            .fold((f64::INFINITY, 0.0), |(low, high), &time| (time.min(low), time.max(high)))
    }

    pub(crate) fn time_quartiles(&self) -> Option<Quartiles> {
        Quartiles::of(self.seconds.iter().copied())
    }

    pub(crate) fn work_quartiles(&self) -> Option<Quartiles> {
        Quartiles::of(self.work_by_seed.iter().map(|&work| work as f64))
    }
}

/// A run that gave no answer, or a size that was not run. Neither is a wrong answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Miss {
    /// The size.
    pub n: usize,
    /// Gave up, out of time, unsupported or not tried.
    pub verdict: Status,
    /// How long it ran.
    pub seconds: f64,
    /// The candidates that it tried before it gave up.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "decimal::optional")]
    pub work: Option<u64>,
    /// The seed of the run, for a solver that takes one.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "decimal::optional")]
    pub seed: Option<u64>,
}

impl Miss {
    pub(crate) fn unrun(n: usize, verdict: Status) -> Self {
        Self { n, verdict, seconds: 0.0, work: None, seed: None }
    }

    pub(crate) fn was_run(&self) -> bool {
        matches!(self.verdict, Status::GaveUp | Status::OutOfTime)
    }
}
