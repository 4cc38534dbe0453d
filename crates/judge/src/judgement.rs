use nqueens_conformance::Verdict;

use crate::answer::Answer;

/// The verdict on one run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ruling {
    /// Whether it was right.
    pub verdict: Verdict,
    /// Its answer, right or wrong, if nothing else stands against the run.
    pub answer: Option<Answer>,
}

impl From<Verdict> for Ruling {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, answer: None }
    }
}

/// The verdicts on one program.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Judgement {
    /// One for each run, in their order.
    pub rulings: Vec<Ruling>,
    /// If it answers for one size whatever n is: that size, and its verdict there.
    pub fixed: Option<(usize, Verdict)>,
    /// What would settle the runs that did not pass.
    pub advice: Option<Advice>,
}

/// What would settle a program's faults.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// A sentence or two, with no full stop at the end.
    pub text: String,
    /// The options that were tried, and with which every size passes or shows a witness.
    pub changes: Vec<Change>,
}

impl Advice {
    /// Advice that these changes bear out.
    pub fn new(text: impl Into<String>, changes: Vec<Change>) -> Self {
        Self { text: text.into(), changes }
    }
}

/// One option of a check, with the value to give it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Its key in an assignment, such as `input_format` or `sizes`.
    pub key: &'static str,
    /// Its value, which is `true` for a switch.
    pub value: String,
}

impl Change {
    /// That option, with that value.
    pub fn new(key: &'static str, value: impl Into<String>) -> Self {
        Self { key, value: value.into() }
    }
}
