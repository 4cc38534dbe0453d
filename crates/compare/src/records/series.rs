use std::collections::BTreeSet;

use nqueens_core::{Family, Info, Task};
use serde::{Deserialize, Serialize};

use super::agreement::{CheckedJob, Status};
use super::convergence::Convergence;
use super::decimal;
use super::machine::Machine;
use super::point::{Miss, Point};
use super::statistics::Success;

pub(crate) const WRONG: &str = "wrong";
/// The kind of finding where solvers contradict each other, and nothing shows which is right.
pub(crate) const DISPUTED: &str = "disputed";

/// One solver's climb on one task, or its runs on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Series {
    /// The solver's name.
    pub solver: String,
    /// The task's name.
    pub task: String,
    /// The name of its board, unless it ran on plain ones. A series on a board has just one size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// A checksum of that board, which tells it from others of the same name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board_checksum: Option<String>,
    /// The name of the solver's [`Family`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<String>,
    /// Whether its runs differ by chance: it takes a seed, or their results were seen to differ.
    #[serde(default)]
    pub random: bool,
    /// Where it ran and on how many threads, if that is not the report's own machine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub machine: Option<Machine>,
    /// What its work is counted in.
    pub work_unit: Option<String>,
    /// For a program, the time that it takes for n = 1. Every other time includes as much.
    pub startup_seconds: Option<f64>,
    /// The sizes that it got right, ascending.
    pub points: Vec<Point>,
    /// The runs that gave no answer and the sizes that were not run, ascending.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub misses: Vec<Miss>,
    /// The size that it did not get right, if its run through the sizes ended on one.
    pub end: Option<CheckedJob>,
    /// How long that last size was waited for.
    pub waited_seconds: f64,
    /// The seed of the run that it did not get right, for a solver that takes one.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "decimal::optional")]
    pub end_seed: Option<u64>,
    /// If that was asked for, how the attacking pairs fell at each size, ascending.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub convergence: Vec<Convergence>,
}

impl Series {
    pub(crate) fn new(info: &Info, task: Task) -> Self {
        Self {
            solver: info.name.clone(),
            task: task.name().into(),
            board: None,
            board_checksum: None,
            family: info.family.map(|family| family.name().into()),
            random: info.random,
            machine: None,
            work_unit: info.work_unit.clone(),
            startup_seconds: None,
            points: Vec::new(),
            misses: Vec::new(),
            end: None,
            waited_seconds: 0.0,
            end_seed: None,
            convergence: Vec::new(),
        }
    }

    /// Its times at this size.
    pub fn at(&self, n: usize) -> Option<&Point> {
        self.points.get(self.points.binary_search_by_key(&n, |point| point.n).ok()?)
    }

    /// How its attacking pairs fell at this size.
    pub fn convergence_at(&self, n: usize) -> Option<&Convergence> {
        self.convergence.get(self.convergence.binary_search_by_key(&n, |curve| curve.n).ok()?)
    }

    /// Every size that it has a record of, timed or not.
    pub fn sizes(&self) -> BTreeSet<usize> {
        let timed = self.points.iter().map(|point| point.n);
        let missed = self.misses.iter().map(|miss| miss.n);
        timed.chain(missed).chain(self.end.iter().map(|end| end.n)).collect()
    }

    /// How it fared at this size: [`Status::Agreed`] if any run was timed.
    pub fn verdict_at(&self, n: usize) -> Status {
        if self.at(n).is_some() {
            return Status::Agreed;
        }
        match self.end_at(n).map(|end| end.verdict) {
            // Older files call a size out of time that was skipped. Nobody waited for it.
            Some(Status::OutOfTime) if self.waited_at(n).is_none() => Status::NotTried,
            Some(verdict) => verdict,
            None => self.misses_at(n).map(|miss| miss.verdict).max().unwrap_or(Status::NotTried),
        }
    }

    /// The time within which no run at this size that ran out of time had ended.
    pub(crate) fn waited_at(&self, n: usize) -> Option<f64> {
        let late = self.misses_at(n).filter(|miss| miss.verdict == Status::OutOfTime);
        let at_the_end = self.end_at(n).map(|_| self.waited_seconds);
        let waits = late.map(|miss| miss.seconds).chain(at_the_end);
        waits.filter(|&seconds| seconds > 0.0).min_by(f64::total_cmp)
    }

    /// `None` if no run at this size came to an end, or if one was wrong.
    pub(crate) fn success_at(&self, n: usize) -> Option<Success> {
        let solved = self.at(n).map_or(0, |point| point.seconds.len());
        let runs = solved + self.misses_at(n).filter(|miss| miss.was_run()).count();
        let is_judged = self.verdict_at(n) <= Status::OutOfTime;
        (runs > 0 && is_judged).then_some(Success { solved, runs })
    }

    /// The mean time of one unit of work at this size, over the runs that came to an end.
    pub(crate) fn seconds_per_work(&self, n: usize) -> Option<f64> {
        let solved = self.at(n).into_iter().flat_map(|point| {
            let work = |run| point.work_by_seed.get(run).copied().or(point.work);
            point.seconds.iter().enumerate().map(move |(run, &seconds)| (seconds, work(run)))
        });
        let runs = solved.chain(self.misses_at(n).map(|miss| (miss.seconds, miss.work)));
        let counted = runs.filter_map(|(seconds, work)| Some((seconds, work? as f64)));
        let (seconds, work) = counted.fold((0.0, 0.0), |sum, run| (sum.0 + run.0, sum.1 + run.1));
        (work > 0.0).then(|| seconds / work)
    }

    /// Whether the two ran on boards that have one name and are known to differ.
    pub(crate) fn is_on_another_board_named_like(&self, other: &Self) -> bool {
        let checksums = self.board_checksum.as_ref().zip(other.board_checksum.as_ref());
        let solutions = |series: &Self| series.points.first()?.solutions;
        // Older files have no checksum, but a different answer shows a different board too.
        let answers = solutions(self).zip(solutions(other)).filter(|_| self.task == other.task);
        let differ = checksums.map(|(a, b)| a != b).or(answers.map(|(a, b)| a != b));
        self.board.is_some() && self.board == other.board && differ == Some(true)
    }

    pub(crate) fn misses_at(&self, n: usize) -> impl Iterator<Item = &Miss> {
        let first = self.misses.partition_point(|miss| miss.n < n);
        self.misses[first..].iter().take_while(move |miss| miss.n == n)
    }

    pub(crate) fn end_at(&self, n: usize) -> Option<&CheckedJob> {
        self.end.as_ref().filter(|end| end.n == n)
    }

    /// The answer that was wrong or unreadable.
    pub(crate) fn fault(&self) -> Option<&CheckedJob> {
        self.end.as_ref().filter(|end| end.verdict >= Status::Unreadable)
    }

    /// That answer in a word.
    pub(crate) fn fault_in_a_word(&self) -> Option<&'static str> {
        let fault = self.fault()?;
        Some(match fault.verdict {
            _ if fault.findings.iter().any(|finding| finding.kind == DISPUTED) => DISPUTED,
            Status::Disagreed => WRONG,
            verdict => verdict.name(),
        })
    }

    pub(crate) fn known_family(&self) -> Option<Family> {
        Family::EVERY.iter().copied().find(|family| self.family.as_deref() == Some(family.name()))
    }

    /// Whether its time swings with the luck of each n, as a search for one solution does.
    pub(crate) fn depends_on_luck(&self) -> bool {
        self.task == Task::One.name()
    }
}
