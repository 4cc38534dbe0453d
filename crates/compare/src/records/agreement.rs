use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use nqueens_conformance::{Fault, Verdict};
use nqueens_core::Family;
use serde::{Deserialize, Serialize};

/// How a solver fared. Only [`Agreed`](Self::Agreed) is a pass. The greater, the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// The job was not done, or could not be marked.
    #[serde(rename = "unsupported")]
    Unsupported,
    /// The answer is right.
    #[serde(rename = "agreed")]
    Agreed,
    /// No answer came in time.
    #[serde(rename = "out of time")]
    OutOfTime,
    /// The answer is wrong, or the solver crashed.
    #[serde(rename = "disagreed")]
    Disagreed,
    /// The size was skipped.
    #[serde(rename = "not tried")]
    NotTried,
    /// An incomplete search ended with nothing, on a board that has a solution.
    #[serde(rename = "gave up")]
    GaveUp,
    /// A program's output could not be understood. It may be right or wrong.
    #[serde(rename = "unreadable")]
    Unreadable,
}

impl Ord for Status {
    fn cmp(&self, other: &Self) -> Ordering {
        self.severity().cmp(&other.severity())
    }
}

impl PartialOrd for Status {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Status {
    /// The status that a verdict comes to.
    pub fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Agreed => Self::Agreed,
            Verdict::Disagreed(_) => Self::Disagreed,
            Verdict::Unsupported(_) => Self::Unsupported,
            Verdict::Unreadable(_) => Self::Unreadable,
            Verdict::NotTried(_) => Self::NotTried,
            Verdict::GaveUp => Self::GaveUp,
            Verdict::OutOfTime => Self::OutOfTime,
        }
    }

    /// The words for it in tables and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unsupported => "unsupported",
            Self::Agreed => "agreed",
            Self::OutOfTime => "out of time",
            Self::Disagreed => "disagreed",
            Self::NotTried => "not tried",
            Self::GaveUp => "gave up",
            Self::Unreadable => "unreadable",
        }
    }

    /// Whether the solver was given the job, and ended it badly or not at all.
    pub(crate) fn is_failure(self) -> bool {
        self >= Self::OutOfTime
    }

    fn severity(self) -> u8 {
        match self {
            Self::Unsupported => 0,
            Self::Agreed => 1,
            Self::NotTried => 2,
            Self::GaveUp => 3,
            Self::OutOfTime => 4,
            Self::Unreadable => 5,
            Self::Disagreed => 6,
        }
    }
}

/// Why a cell is not a pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// One word, such as `missing`, `extra`, `repeated`, `invalid`, `count` or `failed`.
    pub kind: String,
    /// The same in full.
    pub message: String,
    /// The placement that shows it.
    pub witness: Option<Vec<u32>>,
    /// What it rests on: the value that a function returned, or the line that we read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<String>,
    /// The option that may help.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

impl Finding {
    /// Why a verdict is no pass.
    pub fn all_of(verdict: &Verdict) -> Vec<Self> {
        let finding = |kind: &str, message, witness| Self {
            kind: kind.into(),
            message,
            witness,
            evidence: None,
            hint: None,
        };
        let of_fault = |fault: &Fault| {
            finding(fault.kind(), fault.to_string(), fault.witness().map(<[u32]>::to_vec))
        };
        match verdict {
            Verdict::Disagreed(faults) => faults.iter().map(of_fault).collect(),
            Verdict::Unsupported(reason)
            | Verdict::Unreadable(reason)
            | Verdict::NotTried(reason) => {
                vec![finding(Status::of(verdict).name(), reason.clone(), None)]
            }
            Verdict::Agreed | Verdict::GaveUp | Verdict::OutOfTime => Vec::new(),
        }
    }
}

/// One solver on one job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CheckedJob {
    /// The solver's name.
    pub solver: String,
    /// The task's name.
    pub task: String,
    /// The size.
    pub n: usize,
    /// The seed of the [random board](nqueens_conformance::random_board), if it is not plain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board_seed: Option<u64>,
    /// How it fared.
    pub verdict: Status,
    /// Why, if it did not pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Finding>,
}

impl CheckedJob {
    pub(crate) fn new(solver: &str, task: &str, n: usize, verdict: &Verdict) -> Self {
        let findings = Finding::all_of(verdict);
        Self {
            solver: solver.into(),
            task: task.into(),
            n,
            board_seed: None,
            verdict: Status::of(verdict),
            findings,
        }
    }
}

/// One solver on one task, summed up over its boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SolverResult {
    /// The solver's name.
    pub solver: String,
    /// The task's name.
    pub task: String,
    /// The worst verdict.
    pub verdict: Status,
    /// The largest n that passed, with none below it wrong, unreadable or out of time.
    pub largest_passed: Option<usize>,
    /// The smallest n that is wrong.
    pub smallest_wrong: Option<usize>,
}

/// The result of a [`Check`](crate::Check).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Agreement {
    /// For each task and solver, its sizes in ascending order.
    pub cells: Vec<CheckedJob>,
    /// A sentence for each solver that could not take part.
    pub left_out: Vec<String>,
    /// The solvers and programs, in the order in which they were given.
    pub(crate) order: Vec<String>,
    pub(crate) families: BTreeMap<String, Family>,
    /// The solvers that were to go only as far as they can. Where they gave up or were not tried,
    /// nothing is left undecided.
    pub(crate) excused: BTreeSet<String>,
    pub(crate) programs: BTreeMap<String, Remarks>,
}

/// What is known of a program beside its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remarks {
    /// What would settle its faults.
    pub advice: Option<String>,
    /// The options with which it passes at all the sizes, as lines of an assignment.
    pub keys: Vec<String>,
    /// The file that was run, if it came from a hand-in.
    pub file: Option<String>,
    /// The whole command that follows the advice.
    pub command: Option<String>,
    /// What we changed in our copy of it, or why we changed nothing.
    pub note: Option<String>,
    /// For each plain board that it passed.
    pub(crate) times: BTreeMap<usize, Duration>,
}

impl Remarks {
    /// The advice and its command, on one line.
    pub(crate) fn whole_advice(&self) -> Option<String> {
        let parts: Vec<_> = self.advice.iter().chain(&self.command).map(String::as_str).collect();
        self.advice.as_ref().map(|_| parts.join(" "))
    }
}

impl Agreement {
    /// The worst verdict; [`Status::Unsupported`] if nothing was compared.
    pub fn status(&self) -> Status {
        self.worst(&self.cells)
    }

    /// Each solver's standing in each task.
    pub fn results(&self) -> Vec<SolverResult> {
        self.series().map(|cells| self.result(cells)).collect()
    }

    /// What is known of the program of this name, beside its cells.
    pub fn remarks(&self, program: &str) -> Option<&Remarks> {
        self.programs.get(program)
    }

    /// The cell to show of those with this verdict: the first, but for a program the first from
    /// n = 4 up, since a fault at a smaller size would hide it.
    pub(crate) fn first_with<'a>(
        &self,
        series: &'a [CheckedJob],
        verdict: Status,
    ) -> Option<&'a CheckedJob> {
        const TELLING_SIZE: usize = 4;
        let cells = series.iter().filter(|cell| cell.verdict == verdict && !self.is_excused(cell));
        cells.min_by_key(|cell| cell.n < TELLING_SIZE && self.programs.contains_key(&cell.solver))
    }

    /// Adds the result of a check of other solvers.
    pub fn join(&mut self, other: Self) {
        self.cells.extend(other.cells);
        self.order.extend(other.order);
        self.families.extend(other.families);
        self.excused.extend(other.excused);
        self.programs.extend(other.programs);
    }

    /// The cells of each solver in each task: the plain boards, then the random ones.
    pub(crate) fn series(&self) -> impl Iterator<Item = &[CheckedJob]> {
        self.cells.chunk_by(|a, b| a.solver == b.solver && a.task == b.task)
    }

    pub(crate) fn result(&self, series: &[CheckedJob]) -> SolverResult {
        let sizes = |is_wanted: fn(Status) -> bool| {
            series.iter().filter(move |cell| is_wanted(cell.verdict)).map(|cell| cell.n)
        };
        let first_failure = sizes(Status::is_failure).min();
        SolverResult {
            solver: series[0].solver.clone(),
            task: series[0].task.clone(),
            verdict: self.worst(series),
            largest_passed: sizes(|verdict| verdict == Status::Agreed)
                .filter(|&size| first_failure.is_none_or(|failure| size < failure))
                .max(),
            smallest_wrong: sizes(|verdict| verdict == Status::Disagreed).min(),
        }
    }

    pub(crate) fn is_excused(&self, cell: &CheckedJob) -> bool {
        matches!(cell.verdict, Status::GaveUp | Status::NotTried)
            && self.excused.contains(&cell.solver)
    }

    pub(crate) fn worst<'a>(&self, cells: impl IntoIterator<Item = &'a CheckedJob>) -> Status {
        let counted = cells.into_iter().filter(|cell| !self.is_excused(cell));
        counted.map(|cell| cell.verdict).max().unwrap_or(Status::Unsupported)
    }
}
