//! A solver that is marked from all its runs at once, as a program is.

use std::sync::Arc;
use std::time::Duration;

use nqueens_core::{Board, Progress, Solver};

use crate::{Trial, Verdict};

/// How a program fared on one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// Whether it was right.
    pub verdict: Verdict,
    /// From its start to its exit; zero if it did not exit by itself.
    pub time: Duration,
    /// What else it was given when it failed, such as `with a queen fixed at (2, 3)`.
    pub given: Option<String>,
}

impl From<Verdict> for Mark {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, time: Duration::ZERO, given: None }
    }
}

/// How a program fared.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Examination {
    /// One for each board, in their order.
    pub marks: Vec<Mark>,
    /// What would settle its faults, in a sentence or two.
    pub advice: Option<String>,
    /// The name of its task.
    pub task: &'static str,
    /// If it answers for one size whatever n is, and that was not asked for: its mark there.
    pub own_size: Option<(usize, Mark)>,
    /// The options that the advice was tried with, each as its key and its value.
    pub changes: Vec<(&'static str, String)>,
    /// The whole command that has those options.
    pub command: Option<String>,
    /// What we changed in our copy of it, or why we changed nothing.
    pub note: Option<String>,
}

/// A solver whose answers can be understood only in the light of each other.
pub trait Examinee: Solver + Sized {
    /// Marks each of them on the boards, up to `trial.threads` at once.
    fn examine_all(
        all: &[Arc<Self>],
        boards: &[Board],
        trial: &Trial,
        progress: &Progress,
    ) -> Vec<Examination>;
}
