//! The runs of one program or function on some boards, and the verdicts on them.

use std::time::Duration;

use nqueens_conformance::{Fault, Key, Trial, Verdict};
use nqueens_core::Board;
use nqueens_formats::{decode, quote};
use nqueens_judge::{
    Change, Ending, Execution, Judgement, ProgramTask, Rules, Ruling, SMALLEST_TELLING_SIZE, judge,
};

use super::{BoardResult, Examination, Question, SAMPLE_SIZES, SAMPLE_TIME, UserCode};
use crate::records::agreement::Status;

/// With this much output held, the long runs are judged and dropped.
const MOST_BYTES_HELD: usize = 256 << 20;
const LONG_RUN: usize = 1 << 20;
/// Many a search never ends at n = 2, and that run is only to compare with.
const TIME_FOR_NO_SOLUTION: Duration = Duration::from_secs(2);

/// How far we get with a program. The greater, the further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Understanding {
    /// It cannot be built, started or fed.
    NotRunning,
    /// It runs, and we cannot read what it prints.
    Unreadable,
    /// It does not end in time.
    Late,
    /// We can mark it, at the one size that it answers for.
    FixedSize,
    /// It fails by an error of its own.
    Failing,
    /// Each size passes or shows a counter-example.
    Understood,
}

/// A check that we have tried, and that the program passes.
#[derive(Clone, Debug)]
pub struct Recommendation {
    /// A sentence or two, with no full stop at the end.
    pub text: String,
    /// The sizes to check, unless they stay as they are.
    pub sizes: Option<Vec<usize>>,
}

/// The runs of one program or function, and the verdicts on them.
#[derive(Clone)]
pub struct Transcript {
    rules: Rules,
    boards: Vec<Board>,
    /// The runs that are still held.
    pub runs: Vec<Execution>,
    /// For each run its question, and the index of its board unless it is only a sample.
    pub questions: Vec<(Question, Option<usize>)>,
    /// For each board, what is known apart from the runs that are held.
    settled: Vec<Option<BoardResult>>,
    /// The verdicts on the runs.
    pub judgement: Judgement,
}

impl Transcript {
    /// The transcript on one small board, and on a second if it does not pass there.
    pub fn sample(code: &dyn UserCode, trial: &Trial) -> Self {
        let mut trial = trial.clone();
        trial.timeout = trial.timeout.min(SAMPLE_TIME);
        Self::record(code, &Vec::from_iter(Board::new(SAMPLE_SIZES[0])), &trial, &|| {})
    }

    /// Runs the code on the boards, and on any others that the judge needs. After it has hung or
    /// flooded twice in a row, larger boards are not tried. `tick` is called after each board.
    pub fn record(code: &dyn UserCode, boards: &[Board], trial: &Trial, tick: &dyn Fn()) -> Self {
        let (runs, questions, judgement) = Default::default();
        let settled = vec![None; boards.len()];
        let mut transcript = Self {
            rules: code.rules(),
            boards: boards.into(),
            runs,
            questions,
            settled,
            judgement,
        };
        let mut hangs = HangTracker::default();
        for (index, board) in boards.iter().enumerate() {
            // To hang below n = 4 must not hide how it does on a real board.
            if hangs.has_only_seen_small_boards(board) {
                let has_ended = transcript.ask_sample(code, board, SAMPLE_TIME, trial);
                hangs = HangTracker {
                    hopeless_from: (!has_ended).then_some(board.size()),
                    ..HangTracker::default()
                };
            }
            let skipped = match Question::about(code, board, trial) {
                Err(reason) => Some(format!("n = {} cannot be marked: {reason}", board.size())),
                _ if hangs.is_hopeless(board) || trial.interrupt.is_cancelled() => {
                    Some("it was stopped twice in a row before".into())
                }
                Ok(questions) => {
                    // One run that had to be stopped is enough for a board.
                    _ = questions.into_iter().all(|question| {
                        transcript.ask(code, question, Some(index), trial.timeout, trial)
                    });
                    transcript.runs.last().inspect(|run| hangs.note(transcript.rules.task, run));
                    None
                }
            };
            transcript.settled[index] = skipped.map(|reason| Verdict::NotTried(reason).into());
            transcript.drop_long_runs();
            tick();
        }
        transcript.judge();
        transcript.add_samples(code, trial);
        transcript
    }

    /// Makes one run, and says whether it ended by itself.
    fn ask(
        &mut self,
        code: &dyn UserCode,
        question: Question,
        board: Option<usize>,
        limit: Duration,
        trial: &Trial,
    ) -> bool {
        let run =
            self.runs.push_mut(code.run(&question, limit.min(trial.timeout), &trial.interrupt));
        self.questions.push((question, board));
        run.has_exited() || run.ending == Ending::GaveUp
    }

    fn ask_sample(
        &mut self,
        code: &dyn UserCode,
        board: &Board,
        limit: Duration,
        trial: &Trial,
    ) -> bool {
        let question = Question::about(code, board, trial).unwrap_or_default().into_iter().next();
        question.is_some_and(|question| self.ask(code, question, None, limit, trial))
    }

    /// Unless every run is a plain pass, the judge needs two sizes from 4 up, and beside n = 1 a
    /// size with no solution.
    fn add_samples(&mut self, code: &dyn UserCode, trial: &Trial) {
        let is_plain_pass = |(run, verdict): (&Execution, &Verdict)| {
            run.is_telling() && *verdict == Verdict::Agreed
        };
        let is_clear = self.runs.iter().zip(self.verdicts()).all(is_plain_pass);
        if is_clear
            || self.rules.task == ProgramTask::Validate
            || !self.runs.iter().any(Execution::has_exited)
        {
            return;
        }
        let mut sizes: Vec<_> = self.runs.iter().map(|run| run.board.size()).collect();
        sizes.dedup();
        let telling = sizes.iter().filter(|&&size| size >= SMALLEST_TELLING_SIZE).count();
        let unseen = SAMPLE_SIZES.into_iter().filter(|size| !sizes.contains(size));
        let mut samples: Vec<_> = unseen
            .take(SAMPLE_SIZES.len().saturating_sub(telling))
            .map(|size| (size, SAMPLE_TIME))
            .collect();
        if sizes.contains(&1) && !sizes.contains(&2) && !sizes.contains(&3) {
            samples.push((2, TIME_FOR_NO_SOLUTION));
        }
        for &(size, limit) in &samples {
            _ = Board::new(size).map(|board| self.ask_sample(code, &board, limit, trial));
        }
        if !samples.is_empty() {
            self.judge();
        }
    }

    /// Judges the runs again.
    pub fn judge(&mut self) {
        self.judgement = judge(&self.rules, &self.runs);
    }

    /// The verdict on each run.
    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.judgement.rulings.iter().map(|ruling| &ruling.verdict)
    }

    /// Whether it passes somewhere from n = 4 up, and is nowhere wrong or unreadable there.
    pub fn is_right(&self) -> bool {
        self.judgement.is_right_from_four(&self.runs)
    }

    /// Whether it passes on every board.
    pub fn passes(&self) -> bool {
        self.status() == Status::Agreed
    }

    /// The worst verdict on any board.
    pub fn status(&self) -> Status {
        let results = self.results();
        results.iter().map(|result| Status::of(&result.verdict)).max().unwrap_or(Status::NotTried)
    }

    /// How far we have got with it.
    pub fn reach(&self) -> Understanding {
        let verdicts = self.judgement.telling_verdicts(&self.runs);
        let reach = |verdict: &Verdict| match verdict {
            Verdict::Disagreed(faults) if !faults.iter().any(Fault::is_counter_example) => {
                Understanding::Failing
            }
            Verdict::Agreed | Verdict::GaveUp | Verdict::Disagreed(_)
                if self.judgement.fixed.is_some() =>
            {
                Understanding::FixedSize
            }
            Verdict::Agreed | Verdict::GaveUp | Verdict::Disagreed(_) => Understanding::Understood,
            Verdict::Unreadable(_) => Understanding::Unreadable,
            Verdict::OutOfTime => Understanding::Late,
            _ => Understanding::NotRunning,
        };
        let in_time = verdicts
            .iter()
            .map(|verdict| reach(verdict))
            .filter(|&reach| reach != Understanding::Late);
        in_time.min().unwrap_or(if verdicts.is_empty() {
            Understanding::NotRunning
        } else {
            Understanding::Late
        })
    }

    /// Reads the same runs again as the judge advises, and returns those changes.
    pub fn follow_advice(&mut self) -> Option<(String, Vec<Change>)> {
        let advice = self.judgement.advice.clone().filter(|advice| !advice.changes.is_empty())?;
        self.rules = self.rules.with(&advice.changes);
        self.judge();
        Some((advice.text, advice.changes))
    }

    /// What to recommend, so that the check passes. `reason` introduces the options that have been
    /// changed to get this transcript, if any have.
    pub fn recommendation(&self, reason: Option<String>) -> Option<Recommendation> {
        let plain = self.boards.iter().zip(self.results()).filter(|(board, _)| board.is_plain());
        let (passed, failed): (Vec<_>, Vec<_>) =
            plain.partition(|(_, result)| result.verdict == Verdict::Agreed);
        let mut sizes: Vec<_> = passed.iter().map(|(board, _)| board.size()).collect();
        let fails_only_below_four =
            failed.iter().all(|(board, _)| board.size() < SMALLEST_TELLING_SIZE);
        let is_refusal = |verdict: &Verdict| matches!(verdict, Verdict::Disagreed(faults) if matches!(faults[0], Fault::Refused(_)));
        let text = match (&self.judgement.fixed, &self.judgement.advice, reason) {
            (Some((size, Verdict::Agreed)), Some(advice), _) => {
                sizes = vec![*size];
                format!("{}. This marks that size alone", advice.text)
            }
            (.., Some(text)) if failed.is_empty() || self.rules.incomplete => {
                return Some(Recommendation { text, sizes: None });
            }
            _ if !self.is_right() || failed.is_empty() => return None,
            (.., Some(text)) if fails_only_below_four => {
                format!("{text}, from n = {SMALLEST_TELLING_SIZE} up")
            }
            (.., Some(text)) => format!("{text}, at these sizes"),
            (.., None) if !fails_only_below_four => return None,
            (.., None) => {
                let fault = if self.verdicts().any(is_refusal) {
                    "It refuses"
                } else {
                    "It fails only for"
                };
                format!(
                    "{fault} n < 4, where n = 1 has one solution and 2 and 3 have none. This leaves those out"
                )
            }
        };
        sizes.retain(|&size| size >= SMALLEST_TELLING_SIZE);
        Some(Recommendation {
            text,
            sizes: Some(if sizes.is_empty() { SAMPLE_SIZES.into() } else { sizes }),
        })
    }

    /// The results, with the judge's own advice if that names no option.
    pub fn examination(&self) -> Examination {
        let is_unasked =
            |(size, _): &(usize, _)| self.boards.iter().all(|board| board.size() != *size);
        let own_size = self.judgement.fixed.clone().filter(is_unasked);
        let mut examination =
            Examination { results: self.results(), own_size, ..Examination::default() };
        let advice = self.judgement.advice.as_ref().filter(|advice| advice.changes.is_empty());
        examination.remarks.advice = advice.map(|advice| format!("{}.", advice.text));
        examination
    }

    fn drop_long_runs(&mut self) {
        let bytes =
            |run: &Execution| run.stdout.len() + run.returned.as_ref().map_or(0, String::len);
        if self.runs.iter().map(bytes).sum::<usize>() <= MOST_BYTES_HELD {
            return;
        }
        self.judge();
        let results = self.results();
        for index in (0..self.runs.len()).rev() {
            if let Some(board) =
                self.questions[index].1.filter(|_| bytes(&self.runs[index]) > LONG_RUN)
            {
                self.settled[board] = Some(results[board].clone());
                self.runs.remove(index);
                self.questions.remove(index);
            }
        }
    }

    /// For each board, the worst of its runs.
    pub fn results(&self) -> Vec<BoardResult> {
        let mut results = self.settled.clone();
        for ((run, ruling), (_, board)) in
            self.runs.iter().zip(&self.judgement.rulings).zip(&self.questions)
        {
            let Some(board) = *board else { continue };
            if results[board]
                .as_ref()
                .is_none_or(|worst| Status::of(&ruling.verdict) > Status::of(&worst.verdict))
            {
                results[board] = Some(result_of(run, ruling, &self.boards[board]));
            }
        }
        let not_run = || Verdict::NotTried("it was not run".into()).into();
        results.into_iter().map(|result| result.unwrap_or_else(not_run)).collect()
    }
}

fn result_of(run: &Execution, ruling: &Ruling, asked: &Board) -> BoardResult {
    const LONGEST_VALUE: usize = 300;
    let queen =
        run.board.fixed().first().filter(|_| asked.is_plain() && ruling.verdict != Verdict::Agreed);
    let is_wrong = matches!(ruling.verdict, Verdict::Disagreed(_));
    let evidence = match (&run.returned, ruling.line) {
        (Some(value), _) if is_wrong && run.ending == Ending::Exited(0) => {
            let cut = if value.len() > LONGEST_VALUE { "…" } else { "" };
            Some(format!("it returned {}{cut}", &value[..value.floor_char_boundary(LONGEST_VALUE)]))
        }
        (None, Some(line)) if is_wrong => decode(&run.stdout)
            .lines()
            .nth(line - 1)
            .map(|text| format!("we read that from line {line}: {}", quote(text))),
        _ => None,
    };
    let given = queen.map(|queen| format!("with a queen fixed at {queen}"));
    BoardResult {
        verdict: ruling.verdict.clone(),
        time: run.time,
        given,
        evidence,
        hint: ruling.hint,
    }
}

/// Knows when to stop waiting for a program that hangs or floods.
#[derive(Default)]
struct HangTracker {
    stopped_in_a_row: usize,
    /// Many a search never ends where there is nothing to find, and does well elsewhere.
    was_stopped_on_a_solvable_board: bool,
    hopeless_from: Option<usize>,
}

impl HangTracker {
    fn note(&mut self, task: ProgramTask, run: &Execution) {
        if !matches!(run.ending, Ending::OutOfTime | Ending::Flooded(_)) {
            *self = Self { hopeless_from: self.hopeless_from, ..Self::default() };
            return;
        }
        let key = task.task().and_then(|task| Key::new(task, &run.board).ok());
        self.stopped_in_a_row += 1;
        self.was_stopped_on_a_solvable_board |= key.is_none_or(|key| key.is_solvable());
        if self.stopped_in_a_row >= 2 && self.was_stopped_on_a_solvable_board {
            self.hopeless_from = Some(run.board.size());
        }
    }

    fn has_only_seen_small_boards(&self, next: &Board) -> bool {
        next.size() >= SMALLEST_TELLING_SIZE
            && self.hopeless_from.is_some_and(|size| size < SMALLEST_TELLING_SIZE)
    }

    fn is_hopeless(&self, board: &Board) -> bool {
        self.hopeless_from.is_some_and(|size| board.size() >= size)
    }
}
