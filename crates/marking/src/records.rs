//! The records: for each student and test, the file that was marked and its verdict. `--out` stores
//! them, so a change here needs a new version of that format.

use nqueens_compare::Status;
use serde::{Deserialize, Serialize};

/// What each student of a class got in each test.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Records {
    pub(crate) tests: Vec<TestOutline>,
    pub(crate) students: Vec<StudentRecord>,
}

/// What a test is worth and asks for. Marks can stand side by side only if these are the same.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct TestOutline {
    pub(crate) name: String,
    pub(crate) points: f64,
    pub(crate) hidden: bool,
    pub(crate) task: String,
    pub(crate) sizes: String,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct StudentRecord {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) late: bool,
    /// The teacher's comment on the whole hand-in.
    pub(crate) comment: Option<String>,
    /// One for each test, in their order.
    pub(crate) results: Vec<TestResult>,
}

/// One hand-in in one test.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct TestResult {
    /// The file that started the program, or that has the function.
    pub(crate) file: Option<String>,
    pub(crate) verdict: Status,
    /// The first fault on one line, for the teacher.
    pub(crate) fault: String,
    /// The same for the student, to whom flags mean nothing.
    pub(crate) students_fault: String,
    /// The faults in full, with their counter-examples drawn, for the student.
    pub(crate) explanations: Vec<String>,
    /// What we changed in our copy.
    pub(crate) note: Option<String>,
    /// Why a pass needs a look.
    pub(crate) suspicion: Option<String>,
    /// The lines for the assignment with which it passes.
    pub(crate) keys: Vec<String>,
    /// The teacher's points, which hold whatever the verdict.
    pub(crate) award: Option<f64>,
    pub(crate) comment: Option<String>,
}

impl TestResult {
    pub(crate) fn points(&self, test: &TestOutline) -> f64 {
        self.award.unwrap_or(if self.verdict == Status::Agreed { test.points } else { 0.0 })
    }

    /// Whether its points may be wrong for all we know.
    pub(crate) fn needs_review(&self) -> bool {
        let is_undecided =
            matches!(self.verdict, Status::Unreadable | Status::NotTried | Status::Unsupported);
        self.award.is_none() && (is_undecided || self.suspicion.is_some())
    }
}

impl StudentRecord {
    pub(crate) fn needs_review(&self) -> bool {
        self.results.iter().any(TestResult::needs_review)
    }

    /// The files that were marked, each once.
    pub(crate) fn files(&self) -> String {
        joined_once(self.results.iter().filter_map(|result| result.file.as_deref()), ", ")
    }
}

pub(crate) fn joined_once<'a>(texts: impl Iterator<Item = &'a str>, between: &str) -> String {
    let mut seen = std::collections::HashSet::new();
    Vec::from_iter(texts.filter(|&text| seen.insert(text))).join(between)
}

impl Records {
    pub(crate) fn max_points(&self) -> f64 {
        sum(self.tests.iter().map(|test| test.points))
    }

    pub(crate) fn points(&self, student: &StudentRecord) -> f64 {
        sum(self.results(student).map(|(test, result)| result.points(test)))
    }

    pub(crate) fn results<'a>(
        &'a self,
        student: &'a StudentRecord,
    ) -> impl Iterator<Item = (&'a TestOutline, &'a TestResult)> + Clone {
        self.tests.iter().zip(&student.results)
    }

    /// The name of each student.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.students.iter().map(|student| student.name.as_str())
    }
}

/// Rounded, so that 0.1 and 0.2 make 0.3.
fn sum(points: impl Iterator<Item = f64>) -> f64 {
    const PRECISION: f64 = 1e6;
    (points.fold(0.0, |sum, points| sum + points) * PRECISION).round() / PRECISION
}
