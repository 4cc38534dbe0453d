//! Checks each hand-in on each test, into records.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nqueens_compare::{Check, Remarks, Status};
use nqueens_core::{Cancel, Progress, Task};
use nqueens_external::Program;
use nqueens_sources::{HandIn, Kit};
use rayon::prelude::*;

use crate::assignment::{Assignment, Settings, Test};
use crate::class::{Class, Student};

/// What each hand-in of a class got in each test.
#[derive(Clone, Debug)]
pub struct Marks {
    pub(crate) sheets: Vec<Sheet>,
    pub(crate) test_names: Vec<String>,
    pub(crate) max_points: f64,
}

/// The marks of one hand-in.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) outcomes: Vec<Outcome>,
}

/// One hand-in in one test.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub(crate) test: String,
    pub(crate) is_hidden: bool,
    pub(crate) max_points: f64,
    pub(crate) verdict: Status,
    /// The first fault, on one line.
    pub(crate) fault: String,
    /// The faults in full, with their witnesses drawn.
    pub(crate) explanations: Vec<String>,
    pub(crate) remarks: Remarks,
}

impl Outcome {
    pub(crate) fn points(&self) -> f64 {
        if self.verdict == Status::Agreed { self.max_points } else { 0.0 }
    }

    /// Whether it may be right for all we know.
    pub(crate) fn needs_review(&self) -> bool {
        matches!(self.verdict, Status::Unreadable | Status::NotTried | Status::Unsupported)
    }
}

impl Sheet {
    pub(crate) fn points(&self) -> f64 {
        sum(self.outcomes.iter().map(Outcome::points))
    }

    pub(crate) fn needs_review(&self) -> bool {
        self.outcomes.iter().any(Outcome::needs_review)
    }
}

/// Rounded, so that 0.1 and 0.2 make 0.3.
fn sum(points: impl Iterator<Item = f64>) -> f64 {
    const PRECISION: f64 = 1e6;
    (points.fold(0.0, |sum, points| sum + points) * PRECISION).round() / PRECISION
}

/// Marks up to `threads` hand-ins at once. After `cancel`, the marks mean nothing.
pub fn mark(
    assignment: &Assignment,
    class: &Class,
    threads: usize,
    cancel: &Cancel,
    progress: &Progress,
) -> Marks {
    let done = AtomicUsize::new(0);
    let jobs = class.students.len() * assignment.tests.len();
    let sheet = |student: &Student| {
        let mut desk = Desk { student, threads, cancel, kits: Vec::new() };
        let outcome = |test| {
            let outcome = desk.outcome(test);
            progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / jobs as f64);
            outcome
        };
        let tests = assignment.tests.iter().take_while(|_| !cancel.is_cancelled());
        Sheet { name: student.name.clone(), outcomes: tests.map(outcome).collect() }
    };
    let sheets = match rayon::ThreadPoolBuilder::new().num_threads(threads.max(1)).build() {
        Ok(pool) => pool.install(|| class.students.par_iter().with_max_len(1).map(sheet).collect()),
        Err(_) => class.students.iter().map(sheet).collect(),
    };
    let tests = || assignment.tests.iter();
    Marks {
        sheets,
        test_names: tests().map(|test| test.name.clone()).collect(),
        max_points: sum(tests().map(|test| test.points)),
    }
}

/// Where one hand-in is marked.
struct Desk<'a> {
    student: &'a Student,
    threads: usize,
    cancel: &'a Cancel,
    /// One for each set of the teacher's files, so that nothing is built twice.
    kits: Vec<(&'a Settings, Arc<Kit>)>,
}

impl<'a> Desk<'a> {
    fn outcome(&mut self, test: &'a Test) -> Outcome {
        let name = &self.student.name;
        let settings = test.special.get(name).unwrap_or(&test.usual);
        let duty = settings.duty.unwrap_or(Task::All.into());
        let program = self.kit(settings).and_then(|kit| kit.program(duty, &settings.convention));
        let untried = |error| {
            Program::untried(format!("{error}"), Task::All)
                .asked(duty, &settings.convention)
                .with_name(name)
        };
        let mut check = Check::default();
        check.listed_sizes = Some(settings.sizes.clone());
        check.trial.timeout = settings.timeout;
        check.trial.seed = settings.seed;
        check.trial.threads = self.threads;
        check.trial.interrupt = self.cancel.clone();
        let agreement =
            check.run_programs(&[Arc::new(program.unwrap_or_else(untried))], &Progress::default());
        Outcome {
            test: test.name.clone(),
            is_hidden: test.is_hidden,
            max_points: test.points,
            verdict: agreement.status(),
            fault: agreement.first_fault(name),
            explanations: agreement.explanations(),
            remarks: agreement.remarks(name).cloned().unwrap_or_default(),
        }
    }

    fn kit(&mut self, settings: &'a Settings) -> Result<Arc<Kit>, nqueens_sources::SourceError> {
        if let Some((_, kit)) = self.kits.iter().find(|(known, _)| known.files == settings.files) {
            return Ok(Arc::clone(kit));
        }
        let hand_in = HandIn::gather(&self.student.name, &self.student.parts)?;
        let kit = Kit::new(hand_in.with_helpers(&settings.files), self.cancel)?;
        self.kits.push((settings, Arc::clone(&kit)));
        Ok(kit)
    }
}
