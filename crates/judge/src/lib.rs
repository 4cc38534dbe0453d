//! The one judge of other people's programs: a pure function from their runs to their verdicts.
//!
//! Nobody is accused without evidence. "Disagreed" comes with a witness, or with an error that is
//! the program's own. What could not be started or fed is "not tried", and what fits no board is
//! "unreadable". Only a right answer is "agreed".
//!
//! ```
//! use nqueens_conformance::Verdict;
//! use nqueens_core::{Board, Task};
//! use nqueens_judge::{Rules, Run, judge};
//!
//! let runs = [Run::printing(Board::new(4)?, "2 4 1 3\n3 1 4 2\nTotal: 2\n")];
//! assert_eq!(judge(&Rules::new(Task::All), &runs).rulings[0].verdict, Verdict::Agreed);
//! # Ok::<(), nqueens_core::BoardError>(())
//! ```

mod advice;
mod answer;
mod ending;
mod exact;
mod fixed;
#[doc(hidden)]
pub mod hearing;
mod judgement;
mod queen_mark;
mod reading;
mod rules;
mod run;
mod small;
mod text;
mod total_line;
mod trial;
mod validity;
mod witness;

pub use answer::Answer;
pub use judgement::{Advice, Change, Judgement, Ruling};
pub use queen_mark::redraw;
pub use rules::{Duty, Rules};
pub use run::{Ending, Run, TELLING_SIZE};
pub use text::reported_work;

/// The verdict on each run of one program, in the light of all of them.
///
/// The sizes below 4 show almost nothing of a layout, and one size does not show whether n is
/// heeded. So give it runs at two sizes from 4 up, where you can.
pub fn judge(rules: &Rules, runs: &[Run]) -> Judgement {
    advice::added_to(trial::weigh(rules, runs), rules, runs)
}
