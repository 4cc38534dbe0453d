//! The one judge of other people's code: a pure function from its runs to their verdicts.
//!
//! What a function returns is a value, and is judged exactly. What a program prints is text, which
//! we may misread. Doubt about text can withdraw an accusation, but never gives a pass.
//!
//! ```
//! use nqueens_conformance::Verdict;
//! use nqueens_core::{Board, Task};
//! use nqueens_judge::{Execution, Rules, judge};
//!
//! let runs = [Execution::printing(Board::new(4)?, "2 4 1 3\n3 1 4 2\nTotal: 2\n")];
//! assert_eq!(judge(&Rules::new(Task::All), &runs).rulings[0].verdict, Verdict::Agreed);
//! # Ok::<(), nqueens_core::BoardError>(())
//! ```

mod advice;
mod doubt;
mod ending;
mod evidence;
mod exact;
mod execution;
mod faults;
mod fixed;
mod judgement;
mod messages;
mod rules;
mod validity;
mod verdict;

pub use execution::{Ending, Execution, NotTriedReason, SMALLEST_TELLING_SIZE};
pub use judgement::{Advice, Judgement, Ruling, Submission};
pub use rules::{Change, ProgramTask, Rules};

/// The verdict on each run of one program, in the light of all of them.
///
/// The sizes below 4 show almost nothing of a layout, and one size does not show whether the
/// program reads n. So give it runs at two sizes from 4 up, where you can.
pub fn judge(rules: &Rules, runs: &[Execution]) -> Judgement {
    advice::added_to(verdict::of_all(rules, runs), rules, runs)
}
