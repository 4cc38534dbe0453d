use nqueens_conformance::Verdict;
use nqueens_core::Task;
use nqueens_formats::Claims;

use crate::execution::{Execution, NotTriedReason};
use crate::rules::Change;

/// A program's answer, as one of our own solvers would have returned it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Submission {
    /// The number of solutions.
    Count(u128),
    /// One placement, or the claim that there is no solution.
    One(Option<Vec<u32>>),
    /// All the placements, in their order.
    All(Vec<Vec<u32>>),
}

impl Submission {
    pub(crate) fn of(claims: &Claims, task: Task) -> Self {
        let columns = claims.placements.iter().filter_map(|claim| claim.value.columns());
        let mut placements = columns.map(<[u32]>::to_vec);
        match task {
            Task::One => Self::One(placements.next_back()),
            Task::All => Self::All(placements.collect()),
            _ => Self::Count(claims.count()),
        }
    }
}

/// The verdict on one run.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// Whether it was right.
    pub verdict: Verdict,
    /// Its answer, right or wrong, if nothing else stands against the run.
    pub answer: Option<Submission>,
    /// The line of the output on which the first fault starts, from 1.
    pub line: Option<usize>,
    /// The option that may help.
    pub hint: Option<&'static str>,
    /// Whether it would be right with rows and columns exchanged.
    pub(crate) is_transposed: bool,
}

impl Ruling {
    pub(crate) fn not_tried(cause: impl Into<String>, hint: &'static str) -> Self {
        NotTriedReason::with_hint(cause, hint).into()
    }
}

impl From<Verdict> for Ruling {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, answer: None, line: None, hint: None, is_transposed: false }
    }
}

impl From<NotTriedReason> for Ruling {
    fn from(obstacle: NotTriedReason) -> Self {
        Self { hint: obstacle.hint, ..Verdict::NotTried(obstacle.cause).into() }
    }
}

/// The verdicts on one program.
#[derive(Clone, Debug, Default)]
pub struct Judgement {
    /// One for each run, in their order.
    pub rulings: Vec<Ruling>,
    /// If it answers for one size whatever n is: that size, and its verdict there.
    pub fixed: Option<(usize, Verdict)>,
    /// What would settle the runs that did not pass.
    pub advice: Option<Advice>,
}

impl Judgement {
    /// The verdicts from n = 4 up, or the one at a fixed size. `runs` are those that were judged.
    pub fn telling_verdicts(&self, runs: &[Execution]) -> Vec<&Verdict> {
        let telling = self.rulings.iter().zip(runs).filter(|(_, run)| run.is_telling());
        match &self.fixed {
            Some((_, verdict)) => vec![verdict],
            None => telling.map(|(ruling, _)| &ruling.verdict).collect(),
        }
    }

    /// Whether one of those is a pass, and the others at worst give up or run out of time.
    pub fn is_right_from_four(&self, runs: &[Execution]) -> bool {
        let verdicts = self.telling_verdicts(runs);
        let is_harmless =
            |verdict| matches!(verdict, &Verdict::Agreed | Verdict::GaveUp | Verdict::OutOfTime);
        verdicts.contains(&&Verdict::Agreed) && verdicts.into_iter().all(is_harmless)
    }
}

/// What would settle a program's faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// A sentence or two that name no option, with no full stop at the end.
    pub text: String,
    /// The changes that were tried, and with which it is right.
    pub changes: Vec<Change>,
}
