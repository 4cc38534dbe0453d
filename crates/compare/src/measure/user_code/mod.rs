//! Checks and times somebody's program or function. All that this needs of it is a way to ask one
//! question.

mod as_solver;
mod question;
mod transcript;

use std::time::Duration;

use nqueens_conformance::{Trial, Verdict};
use nqueens_core::{Board, Cancel, Info};
use nqueens_judge::{Execution, Rules};

pub use as_solver::AsSolver;
pub use question::Question;
pub use transcript::{Recommendation, Transcript, Understanding};

use crate::records::agreement::Remarks;

/// Two sizes whose placements cannot be taken for pairs, and whose totals differ.
const SAMPLE_SIZES: [usize; 2] = [5, 6];
/// The time limit for a run that nobody asked for.
const SAMPLE_TIME: Duration = Duration::from_secs(10);

/// A program or a function of the user's.
pub trait UserCode: Send + Sync {
    /// Its name, and the boards that it takes.
    fn info(&self) -> Info;

    /// What it is to do, and how its answers are read.
    fn rules(&self) -> Rules;

    /// Asks it one question, and stops it at the time limit.
    fn run(&self, question: &Question, limit: Duration, cancel: &Cancel) -> Execution;

    /// How often a check asks each question.
    fn repeats(&self) -> u64;

    /// Whether it is given the square of one fixed queen, in place of the plain board.
    fn takes_a_queen(&self) -> bool {
        false
    }

    /// Records a [`Transcript`] on these boards, and adds advice in its own terms. `tick` is called
    /// after each board.
    fn examine(&self, boards: &[Board], trial: &Trial, tick: &dyn Fn()) -> Examination;
}

/// How a program fared on one board.
#[derive(Clone, Debug)]
pub struct BoardResult {
    /// Whether it was right.
    pub verdict: Verdict,
    /// From its start to its exit; zero if it did not exit by itself.
    pub time: Duration,
    /// What else it was given when it failed, such as `with a queen fixed at (2, 3)`.
    pub given: Option<String>,
    /// What the verdict rests on: the value that it returned, or the line that we read.
    pub evidence: Option<String>,
    /// The option that may help.
    pub hint: Option<&'static str>,
}

impl From<Verdict> for BoardResult {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, time: Duration::ZERO, given: None, evidence: None, hint: None }
    }
}

/// How a program fared.
#[derive(Clone, Debug, Default)]
pub struct Examination {
    /// One for each board, in their order.
    pub results: Vec<BoardResult>,
    /// If it answers for one size whatever n is, and that was not asked for: its verdict there.
    pub own_size: Option<(usize, Verdict)>,
    /// Advice and notes.
    pub remarks: Remarks,
}
