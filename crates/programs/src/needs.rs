//! Whether a program that fails at every size only wanted more from us. C says nothing when it reads
//! past its input or its arguments, so we give it more, and see.

use std::time::Duration;

use nqueens_conformance::{Trial, Verdict};
use nqueens_judge::{Ending, NotTriedReason};

use crate::examination::Examined;
use crate::launch::{ExtraInput, Launch};

/// A run that takes this much longer than before is waiting for input.
const PATIENCE: Duration = Duration::from_millis(700);
const SLOWDOWN: u32 = 5;

/// If that is so, none of its runs counts.
pub(crate) fn apply(examined: &mut Examined, trial: &Trial) {
    if let Some(need) = find(examined, trial) {
        let transcript = &mut examined.transcript;
        transcript.runs.iter_mut().for_each(|run| run.ending = Ending::Prevented(need.clone()));
        transcript.judge();
    }
}

fn find(Examined { program, transcript }: &Examined, trial: &Trial) -> Option<NotTriedReason> {
    let verdicts =
        || transcript.verdicts().zip(&transcript.runs).filter(|(_, run)| run.is_telling());
    let is_accused = verdicts()
        .any(|(verdict, _)| matches!(verdict, Verdict::Disagreed(_) | Verdict::Unreadable(_)));
    let passes = verdicts().any(|(verdict, _)| *verdict == Verdict::Agreed);
    if !is_accused || passes || program.origin.has_driver || program.start.is_err() {
        return None;
    }
    let (run, (question, _)) =
        transcript.runs.iter().zip(&transcript.questions).find(|(run, _)| run.is_telling())?;
    let limit = PATIENCE + SLOWDOWN * run.time;
    if run.ending == Ending::OutOfTime || limit > trial.timeout {
        return None;
    }
    let with = |extra| Launch { program, question, limit, cancel: &trial.interrupt, extra }.run();
    let waits = || with(ExtraInput::OpenInput).ending == Ending::OutOfTime;
    // A program that reads its input to the end waits with more lines too.
    let uses_more = || {
        let fed = with(ExtraInput::Lines);
        fed.ending != Ending::OutOfTime && (fed.ending != run.ending || fed.stdout != run.stdout)
    };
    let has_crashed = !matches!(run.ending, Ending::Exited(0) | Ending::Flooded(_));
    if (matches!(run.ending, Ending::Flooded(_)) || uses_more()) && waits() {
        Some(NotTriedReason::with_hint(
            "it wants more input than it was given",
            "--stdin says what to give it",
        ))
    } else if has_crashed
        && with(ExtraInput::Arguments).ending == Ending::Exited(0)
        && with(ExtraInput::None).ending == run.ending
    {
        Some(NotTriedReason::with_hint(
            "it wants more arguments than it was given",
            "--args says what to give it",
        ))
    } else {
        None
    }
}
