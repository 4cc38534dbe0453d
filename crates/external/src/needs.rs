//! Whether a program that fails at every size only wanted more from us. C says nothing when it reads
//! past its input or its arguments, so we give it more, and see.

use std::time::Duration;

use nqueens_conformance::{Trial, Verdict};
use nqueens_judge::{Ending, Run, TELLING_SIZE};

use crate::call::{Call, Surplus};
use crate::hearing::Hearing;

/// A run that takes this much longer than before is waiting for input.
const PATIENCE: Duration = Duration::from_millis(700);
const SLOWDOWN: u32 = 5;

/// What it wants, as the reason why it is not tried.
pub(crate) fn find(hearing: &Hearing, trial: &Trial) -> Option<&'static str> {
    let is_telling = |run: &Run| run.board.size() >= TELLING_SIZE;
    let verdicts = || hearing.verdicts().zip(&hearing.runs).filter(|(_, run)| is_telling(run));
    let is_accused = verdicts()
        .any(|(verdict, _)| matches!(verdict, Verdict::Disagreed(_) | Verdict::Unreadable(_)));
    let passes = verdicts().any(|(verdict, _)| *verdict == Verdict::Agreed);
    if !is_accused || passes || hearing.program.has_driver {
        return None;
    }
    let (run, entry) =
        hearing.runs.iter().zip(&hearing.entries).find(|(run, _)| is_telling(run))?;
    let limit = PATIENCE + SLOWDOWN * entry.time;
    if run.ending == Ending::OutOfTime || limit > trial.timeout {
        return None;
    }
    let with = |surplus| {
        Call {
            program: &hearing.program,
            question: &entry.question,
            limit,
            cancel: &trial.interrupt,
            surplus,
        }
        .make()
        .0
    };
    let waits = || with(Surplus::Patience).ending == Ending::OutOfTime;
    // A program that reads its input to the end waits with more lines too.
    let uses_more = || {
        let fed = with(Surplus::Lines);
        fed.ending != Ending::OutOfTime && (fed.ending != run.ending || fed.stdout != run.stdout)
    };
    let has_crashed = !matches!(run.ending, Ending::Exited(0) | Ending::Flooded(_));
    if (matches!(run.ending, Ending::Flooded(_)) || uses_more()) && waits() {
        Some("it wants more input than it was given; --stdin says what to give it")
    } else if has_crashed
        && with(Surplus::Arguments).ending == Ending::Exited(0)
        && with(Surplus::None).ending == run.ending
    {
        Some("it wants more arguments than it was given; --args says what to give it")
    } else {
        None
    }
}
