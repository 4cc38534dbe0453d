//! Checks each hand-in on each test.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nqueens_compare::{Audience, Check, Status, UserCode};
use nqueens_core::in_parallel;
use nqueens_core::{Cancel, Progress};
use nqueens_programs::{Builder, HandIn, Program, Sandbox, SandboxError, SourceError};

use crate::assignment::{Assignment, Test, TestSettings};
use crate::records::{Records, StudentRecord, TestResult};
use crate::roll::{Roll, Student};

/// The sandbox for each list of `readable` folders that an assignment has. The default has none, and
/// leaves the hand-ins unconfined.
#[derive(Default)]
pub struct Sandboxes(BTreeMap<Vec<PathBuf>, Arc<Sandbox>>);

impl Sandboxes {
    /// Sandboxes in which the assignment and the `private` paths cannot be read.
    pub fn new(assignment: &Assignment, private: &[PathBuf]) -> Result<Self, SandboxError> {
        let private = [private, &assignment.own_files()[..1]].concat();
        let lists: BTreeSet<_> = assignment
            .tests
            .iter()
            .flat_map(Test::all_settings)
            .map(|settings| &settings.readable)
            .collect();
        let sandbox =
            |readable: &Vec<_>| Ok((readable.clone(), Arc::new(Sandbox::new(readable, &private)?)));
        lists.into_iter().map(sandbox).collect::<Result<_, _>>().map(Self)
    }

    /// What this system cannot prevent, and the tools that a hand-in cannot reach.
    pub fn warnings(&self) -> &[String] {
        self.0.values().next().map_or(&[], |sandbox| sandbox.warnings())
    }
}

/// Marks up to `threads` hand-ins at once. After `cancel`, the records mean nothing.
pub fn mark(
    assignment: &Assignment,
    roll: &Roll,
    sandboxes: &Sandboxes,
    threads: usize,
    cancel: &Cancel,
    progress: &Progress,
) -> Records {
    let done = AtomicUsize::new(0);
    let jobs = roll.students.len() * assignment.tests.len();
    // Hidden tests come last, so that nothing which a hand-in learns in them can show on its page.
    let mut tests: Vec<_> = assignment.tests.iter().enumerate().collect();
    tests.sort_by_key(|(_, test)| test.is_hidden);
    let record = |student: &Student| {
        let mut marker = Marker { student, sandboxes, threads, cancel, builders: Vec::new() };
        let mut results = BTreeMap::new();
        for &(index, test) in tests.iter().take_while(|_| !cancel.is_cancelled()) {
            results.insert(index, marker.result(test.settings_for(&student.name)));
            progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / jobs as f64);
        }
        let Student { name, id, is_late, .. } = student;
        StudentRecord {
            name: name.clone(),
            id: id.clone(),
            late: *is_late,
            comment: None,
            results: results.into_values().collect(),
        }
    };
    let mut records = Records {
        tests: assignment.outlines(),
        students: in_parallel(&roll.students, threads, record),
    };
    assignment.add_remarks(&mut records);
    records
}

/// Marks one hand-in.
struct Marker<'a> {
    student: &'a Student,
    sandboxes: &'a Sandboxes,
    threads: usize,
    cancel: &'a Cancel,
    /// The tests that can share a build do so.
    builders: Vec<(&'a TestSettings, Arc<Builder>)>,
}

impl<'a> Marker<'a> {
    fn result(&mut self, settings: &'a TestSettings) -> TestResult {
        let name = &self.student.name;
        let task = settings.task();
        let builder = self.builder(settings);
        let table = builder
            .as_ref()
            .ok()
            .and_then(|builder| builder.file_with_known_counts())
            .map(String::from);
        let program = builder.and_then(|builder| builder.program(task, &settings.options));
        let program: Arc<dyn UserCode> =
            Arc::new(program.unwrap_or_else(|error| Program::untried(error, task).with_name(name)));
        let mut check = Check::default();
        check.sizes = Some(settings.sizes.clone());
        check.trial.timeout = settings.timeout;
        check.trial.seed = settings.seed;
        check.trial.threads = self.threads;
        check.trial.interrupt = self.cancel.clone();
        let agreement = check.run_programs(&[program], 1, &Progress::default());
        let remarks = agreement.remarks(name).cloned().unwrap_or_default();
        let mut explanations = agreement.explanations_for(Audience::Student);
        if agreement.cells.iter().any(|cell| cell.verdict == Status::OutOfTime) {
            explanations.push(format!(
                "The time limit is {} s for each n.\n",
                settings.timeout.as_secs_f64()
            ));
        }
        let verdict = agreement.status();
        TestResult {
            file: remarks.file,
            verdict,
            fault: agreement.first_fault(name, Audience::Operator),
            students_fault: agreement.first_fault(name, Audience::Student),
            explanations,
            note: remarks.note,
            suspicion: table
                .filter(|_| verdict == Status::Agreed)
                .map(|file| format!("{file} contains a table of the known counts")),
            keys: remarks.keys,
            award: None,
            comment: None,
        }
    }

    fn builder(&mut self, settings: &'a TestSettings) -> Result<Arc<Builder>, SourceError> {
        if let Some((_, builder)) =
            self.builders.iter().find(|(known, _)| known.builds_like(settings))
        {
            return Ok(Arc::clone(builder));
        }
        let hand_in = HandIn::gather(&self.student.name, &self.student.parts)?
            .with_teachers_files(&settings.files);
        let sandbox = self.sandboxes.0.get(&settings.readable).cloned();
        let builder = Builder::new(hand_in, &settings.languages, sandbox, self.cancel)?;
        self.builders.push((settings, Arc::clone(&builder)));
        Ok(builder)
    }
}
