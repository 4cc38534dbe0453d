//! A benchmark as a file.

use nqueens_core::{Board, Info, Task};
use serde::Deserialize;

use super::agreement::Status;
use super::convergence::Convergence;
use super::point::{Miss, Point};
use super::report::{Report, VERSION};
use super::series::Series;

const LONGEST_SECONDS: f64 = 1e15;
const SHORTEST_SECONDS: f64 = 1e-15;

/// Why a saved benchmark cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// It is from a later release.
    #[error("this benchmark is in format {0}, and this release reads format {VERSION}")]
    Newer(u32),
    /// It is something else, or damaged.
    #[error("this is not a saved benchmark: {0}")]
    Invalid(String),
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Report {
    /// Opens a saved benchmark. Lines of text before it are passed over.
    pub fn from_json(text: &str) -> Result<Self, ReportError> {
        let invalid = |error: serde_json::Error| ReportError::Invalid(error.to_string());
        // A table before it may hold a brace, in a name such as `mine {n}`.
        let start = match text.trim_start().starts_with('{') {
            true => None,
            false => text.find("\n{").or(text.find('{')),
        };
        let text = &text[start.unwrap_or(0)..];
        let Versioned { version } = serde_json::from_str(text).map_err(invalid)?;
        if version > VERSION {
            return Err(ReportError::Newer(version));
        }
        let mut report: Self = serde_json::from_str(text).map_err(invalid)?;
        for series in &mut report.series {
            series.misses.sort_by_key(|miss| miss.n);
        }
        match report.series.iter().find(|series| !is_sound(series)) {
            Some(series) => Err(ReportError::Invalid(format!(
                "the task, sizes or times of {:?} make no sense",
                series.solver
            ))),
            None => Ok(report),
        }
    }

    /// Fills in what the first release did not save: a solver's family, and whether it is random.
    /// `describe` knows a solver by its name.
    pub fn fill_in(&mut self, describe: impl Fn(&str) -> Option<Info>) {
        for series in self.series.iter_mut().filter(|series| series.family.is_none()) {
            if let Some(info) = describe(&series.solver) {
                series.family = info.family.map(|family| family.name().into());
                series.random = info.random;
            }
        }
    }

    /// The report as one JSON document.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report has only text, numbers and lists")
    }
}

fn is_sound(series: &Series) -> bool {
    let is_timed = |point: &Point| {
        let is_time = |seconds| (SHORTEST_SECONDS..LONGEST_SECONDS).contains(seconds);
        let is_for_each_run = |list: &[u64]| list.is_empty() || list.len() == point.seconds.len();
        !point.seconds.is_empty()
            && point.seconds.iter().all(is_time)
            && is_for_each_run(&point.seeds)
            && is_for_each_run(&point.work_by_seed)
    };
    let is_missed = |miss: &Miss| {
        let is_no_answer = miss.verdict != Status::Agreed && miss.verdict < Status::Unreadable;
        is_no_answer && (0.0..LONGEST_SECONDS).contains(&miss.seconds)
    };
    let sizes = series.points.iter().map(|point| point.n).chain(series.end.iter().map(|end| end.n));
    Task::named(&series.task).is_some()
        && series.points.iter().all(is_timed)
        && series.misses.iter().all(is_missed)
        && series.convergence.iter().all(Convergence::is_sound)
        && series.convergence.is_sorted_by(|a, b| a.n < b.n)
        && (series.board.is_none() || series.sizes().len() == 1)
        && sizes.is_sorted_by(|a, b| a < b)
        && series.sizes().last() <= Some(&Board::MAX_SIZE)
}
