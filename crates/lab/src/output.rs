//! The verdict on one output.

use nqueens_compare::{Finding, Status};
use nqueens_core::{Board, Task};
use nqueens_formats::Reader;
use nqueens_judge::{Advice, Execution, Rules, judge};

/// The verdict on one output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutputVerdict {
    /// Only [`Status::Agreed`] is a pass.
    pub status: Status,
    /// Why, if it did not pass.
    pub findings: Vec<Finding>,
    /// The line on which the first fault starts, from 1.
    pub line: Option<usize>,
    /// What would settle it.
    pub advice: Option<Advice>,
}

/// The verdict on what a program has printed for this task and board, by the judge of
/// `nqueens check`. Below n = 4 an output shows little of its layout, and is often unreadable.
pub fn judge_output(task: Task, board: &Board, output: &[u8], reader: &Reader) -> OutputVerdict {
    let rules = Rules { reader: reader.clone(), ..Rules::new(task) };
    let mut judgement = judge(&rules, &[Execution::printing(board.clone(), output)]);
    let ruling = judgement.rulings.remove(0);
    OutputVerdict {
        status: Status::of(&ruling.verdict),
        findings: Finding::all_of(&ruling.verdict),
        line: ruling.line,
        advice: judgement.advice,
    }
}
