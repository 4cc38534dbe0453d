//! Marks programs, and says what would settle what could not be marked.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nqueens_conformance::{Examination, Examinee, Trial, Verdict};
use nqueens_core::{Board, Progress};
use nqueens_judge::Duty;
use rayon::prelude::*;

use crate::hearing::{Hearing, Standing};
use crate::program::Program;
use crate::{command_line, remedy};

/// Runs each program on the boards, and marks it. Up to `trial.threads` programs run at once.
///
/// After a program has hung or flooded twice in a row, boards of that size and larger are not
/// tried. It may also run on other boards and with other input, to show how it answers.
pub fn examine(
    programs: &[Arc<Program>],
    boards: &[Board],
    trial: &Trial,
    progress: &Progress,
) -> Vec<Examination> {
    let done = AtomicUsize::new(0);
    let jobs = programs.len() * boards.len();
    let tick = || progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / jobs as f64);
    let examine = |program: &Arc<Program>| examine_one(program, boards, trial, &tick);
    match trial.threads.min(programs.len()) {
        threads @ 2..
            if let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads).build() =>
        {
            pool.install(|| programs.par_iter().with_max_len(1).map(examine).collect())
        }
        _ => programs.iter().map(examine).collect(),
    }
}

impl Examinee for Program {
    fn examine_all(
        all: &[Arc<Self>],
        boards: &[Board],
        trial: &Trial,
        progress: &Progress,
    ) -> Vec<Examination> {
        examine(all, boards, trial, progress)
    }
}

fn examine_one(program: &Program, boards: &[Board], trial: &Trial, tick: &dyn Fn()) -> Examination {
    let hearing = Hearing::hold(&as_it_reads(program, trial), boards, trial, tick);
    let sizes: Vec<_> = boards.iter().filter(|board| board.is_plain()).map(Board::size).collect();
    let mut examination = Examination::default();
    examination.task = program.duty.name();
    examination.marks = hearing.marks();
    examination.note.clone_from(&program.note);
    let own_size = hearing.judgement.fixed.clone().filter(|(size, _)| !sizes.contains(size));
    examination.own_size = own_size.map(|(size, verdict)| (size, verdict.into()));

    let Some(advice) = remedy::find(&hearing, boards, trial) else {
        examination.advice = general_advice(&hearing);
        return examination;
    };
    if advice.changes.is_empty() {
        examination.advice = Some(advice.text + ".");
        return examination;
    }
    let options = advice.changes.iter().filter(|change| !matches!(change.key, "sizes" | "task"));
    examination.changes = options.map(|change| (change.key, change.value.clone())).collect();
    let flags =
        command_line::flags(examination.changes.iter().map(|(key, value)| (*key, value.as_str())));
    for mark in examination.marks.iter_mut().filter(|_| !flags.is_empty()) {
        if let Verdict::Unreadable(reason) | Verdict::NotTried(reason) = &mut mark.verdict {
            *reason += &format!("\ntry {}", flags.join(" "));
        }
    }
    examination.command = Some(command_line::with(program, &sizes, trial, &advice.changes));
    examination.advice = Some(advice.text + ":");
    examination
}

/// Nobody has agreed on whether a validator reads n before its placement, so it may do either.
fn as_it_reads(program: &Program, trial: &Trial) -> Program {
    let is_right = |program: &Program| {
        let sample = Hearing::sample(program, trial);
        sample.verdicts().filter(|&verdict| *verdict == Verdict::Agreed).count()
    };
    let is_open =
        program.duty == Duty::Validate && program.convention.stdin.is_none() && !program.has_driver;
    match program.with_size_first() {
        other if is_open && is_right(&other) > is_right(program) => other,
        _ => program.clone(),
    }
}

/// Where nothing that we tried has helped.
fn general_advice(hearing: &Hearing) -> Option<String> {
    let text = match (hearing.standing(), hearing.program.duty) {
        (Standing::Unreadable, Duty::Validate) => "Let it answer with true or false alone.",
        (Standing::Unreadable, _) => {
            "To be read, let it print only its answer: the count, or each solution on a line as the column of each row, such as 1 3 0 2."
        }
        _ => return None,
    };
    Some(text.into())
}
