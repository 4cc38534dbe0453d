//! Marks a program. Where we have chosen how to start it, or have changed its file, this makes sure
//! that the verdict does not come from that choice.

use nqueens_compare::{Examination, Recommendation, Status, Transcript, Understanding};
use nqueens_conformance::{Trial, Verdict};
use nqueens_core::{Board, Cancel};
use nqueens_judge::{Ending, NotTriedReason, ProgramTask};

use crate::options::ProgramOptions;
use crate::program::Program;
use crate::returned::Alteration;
use crate::source::has_main_name;
use crate::{needs, remedy};

/// A program with its transcript.
#[derive(Clone)]
pub(crate) struct Examined {
    pub(crate) program: Program,
    pub(crate) transcript: Transcript,
}

pub(crate) fn examine(
    program: &Program,
    boards: &[Board],
    trial: &Trial,
    tick: &dyn Fn(),
) -> Examination {
    let first = Examined::new(&as_it_reads(program, trial), boards, trial, tick);
    let mut examination = difference_between_files(&first, boards, trial)
        .unwrap_or_else(|| remedy::advised(&first, boards, trial));
    examination.remarks.note.clone_from(&first.program.origin.note);
    examination.remarks.file.clone_from(&program.origin.file);
    examination
}

pub(crate) fn ready_for_timing(program: &Program, cancel: &Cancel) -> Result<Program, String> {
    let mut trial = Trial::default();
    trial.interrupt = cancel.clone();
    let origin = &program.origin;
    match (&program.start, &origin.file) {
        (Err(Ending::Prevented(NotTriedReason { cause, hint })), _) => {
            Err(Vec::from_iter([&**cause].into_iter().chain(*hint)).join("; "))
        }
        (_, Some(file)) if !origin.other_files.is_empty() && !has_main_name(file) => Err(format!(
            "it is unclear which file is the work, of {file}, {}; --main names the file",
            origin.other_files.join(", ")
        )),
        _ if origin.has_driver => Ok(Examined::sample(program, &trial).program),
        _ => Ok(program.clone()),
    }
}

impl Examined {
    pub(crate) fn new(program: &Program, boards: &[Board], trial: &Trial, tick: &dyn Fn()) -> Self {
        let transcript = Transcript::record(program, boards, trial, tick);
        Self { program: program.clone(), transcript }
            .without_our_faults(trial, |whole| Transcript::record(whole, boards, trial, &|| {}))
    }

    pub(crate) fn sample(program: &Program, trial: &Trial) -> Self {
        let mut once = program.clone();
        once.options.runs = None;
        let transcript = Transcript::sample(&once, trial);
        Self { program: program.clone(), transcript }
            .without_our_faults(trial, |whole| Transcript::sample(whole, trial))
    }

    /// Withdraws the faults that our input or our changes to the source could have caused.
    fn without_our_faults(
        mut self,
        trial: &Trial,
        record: impl Fn(&Program) -> Transcript,
    ) -> Self {
        if self.transcript.passes() {
            return self;
        }
        needs::apply(&mut self, trial);
        let origin = self.program.origin.clone();
        if origin.is_size_replaced {
            self.excuse("it goes wrong after our change to its size", |size, _| {
                origin.size_in_source != Some(size)
            });
        }
        let alteration = self
            .program
            .start
            .iter()
            .flat_map(|start| &start.folder)
            .map(|folder| folder.alteration())
            .max();
        let alteration = alteration.unwrap_or_default();
        let has_failed = |verdict: &Verdict| {
            !matches!(verdict, Verdict::Agreed | Verdict::GaveUp | Verdict::OutOfTime)
        };
        let has_crashed = || {
            self.transcript.reach() < Understanding::FixedSize
                || self.transcript.runs.iter().any(|run| run.ending != Ending::Exited(0))
        };
        let is_suspect = match alteration {
            Alteration::MayMatter => true,
            Alteration::Harmless => has_crashed(),
            Alteration::None => false,
        };
        if !is_suspect || !self.transcript.verdicts().any(has_failed) {
            return self;
        }
        let mut program = self.program.clone();
        program.origin.is_run_whole = true;
        let whole = Self { transcript: record(&program), program };
        if whole.transcript.is_right() || whole.transcript.passes() {
            return whole;
        }
        // A fault that the file also has as it came is its own.
        let own: Vec<_> = whole.transcript.verdicts().map(first_line).collect();
        if alteration == Alteration::MayMatter {
            self.excuse(
                "it fails as it came, and in another way with its demonstration left out",
                |_, verdict| !own.contains(&first_line(verdict)),
            );
        }
        self
    }

    /// Turns each accusation that `may_be_ours`, given its size, into "not tried".
    fn excuse(&mut self, cause: &str, may_be_ours: impl Fn(usize, &Verdict) -> bool) {
        let Transcript { runs, judgement, .. } = &mut self.transcript;
        for (run, ruling) in runs.iter().zip(&mut judgement.rulings) {
            if let Verdict::Disagreed(faults) = &ruling.verdict
                && may_be_ours(run.board.size(), &ruling.verdict)
            {
                *ruling = Verdict::NotTried(format!(
                    "{cause}, so our change may be to blame: {}",
                    faults[0]
                ))
                .into();
            }
        }
    }
}

fn first_line(verdict: &Verdict) -> Option<String> {
    let Verdict::Disagreed(faults) = verdict else { return None };
    faults[0].to_string().lines().next().map(String::from)
}

/// Nobody has agreed on whether a validator reads n before its placement, so it may do either.
fn as_it_reads(program: &Program, trial: &Trial) -> Program {
    let passes = |program: &Program| {
        Transcript::sample(program, trial)
            .verdicts()
            .filter(|&verdict| *verdict == Verdict::Agreed)
            .count()
    };
    let is_open = program.task == ProgramTask::Validate
        && program.options.stdin.is_none()
        && !program.origin.has_driver;
    let mut other = program.clone();
    other.reads_size_first = true;
    if is_open && passes(&other) > passes(program) { other } else { program.clone() }
}

/// "Not tried", if other files could be the work too and do not all get the same verdict.
fn difference_between_files(
    first: &Examined,
    boards: &[Board],
    trial: &Trial,
) -> Option<Examination> {
    let Examined { program, transcript } = first;
    let file = program.origin.file.as_ref()?;
    let choosing =
        |file: &String| ProgramOptions { main: file.parse().ok(), ..ProgramOptions::default() };
    let mut statuses = vec![(file, transcript.status())];
    for other in &program.origin.other_files {
        let other_transcript =
            Examined::new(&remedy::remade(program, choosing(other))?, boards, trial, &|| {})
                .transcript;
        // Beside a `main` that works, a script that gives no answer is for something else.
        let is_aside = has_main_name(file)
            && transcript.passes()
            && other_transcript.reach() <= Understanding::Unreadable;
        statuses.extend((!is_aside).then(|| (other, other_transcript.status())));
    }
    if statuses.iter().all(|&(_, status)| status == statuses[0].1) {
        return None;
    }
    let listed: Vec<_> =
        statuses.iter().map(|(file, status)| format!("{file} ({})", status.name())).collect();
    let cause = format!(
        "it is unclear which file is the work, and their verdicts differ: {}",
        listed.join(", ")
    );
    let untried =
        Program::untried(NotTriedReason::with_hint(cause, "--main names the file"), program.task);
    let mut examination = Transcript::record(&untried, boards, trial, &|| {}).examination();
    if let Some((file, _)) = statuses.iter().find(|(_, status)| *status == Status::Agreed) {
        let text = "With this file it is right".into();
        remedy::recommend(
            &mut examination,
            program,
            &choosing(file),
            Recommendation { text, sizes: None },
            boards,
            trial,
        );
    }
    Some(examination)
}
