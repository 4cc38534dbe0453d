//! The runs of one program on some boards, and the verdicts on them.

use std::time::Duration;

use nqueens_conformance::{Fault, Key, Mark, Trial, Verdict};
use nqueens_core::{Board, Cancel};
use nqueens_judge::hearing::{SAMPLE_SIZES, SAMPLE_TIME, samples_beside, severity};
use nqueens_judge::{Duty, Ending, Judgement, Run, TELLING_SIZE, judge};

use crate::call::{Call, Surplus};
use crate::needs;
use crate::program::{Body, Program};
use crate::question::Question;

/// With this much output held, the long runs are judged and dropped.
const MOST_BYTES_HELD: usize = 256 << 20;
const LONG_RUN: usize = 1 << 20;

/// How far we get with a program. The greater, the further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Standing {
    /// It cannot be built, started or fed.
    Stuck,
    /// It runs, and we cannot read what it prints.
    Unreadable,
    /// It does not end in time.
    Late,
    /// We can mark it, at the one size that it answers for.
    Fixed,
    /// It fails by an error of its own.
    Failing,
    /// Each size passes or shows a witness.
    Understood,
}

#[derive(Clone)]
pub(crate) struct Hearing {
    pub(crate) program: Program,
    pub(crate) runs: Vec<Run>,
    /// One for each run.
    pub(crate) entries: Vec<Entry>,
    /// For each board, what is known apart from the runs that are held.
    settled: Vec<Option<Mark>>,
    pub(crate) judgement: Judgement,
}

#[derive(Clone)]
pub(crate) struct Entry {
    /// The index of its board, unless it was made only to show how the program writes.
    board: Option<usize>,
    pub(crate) question: Question,
    pub(crate) time: Duration,
}

impl Program {
    /// How far we get with it on two small boards.
    pub fn try_out(&self, cancel: &Cancel) -> Standing {
        let mut trial = Trial::default();
        trial.timeout = SAMPLE_TIME;
        trial.interrupt = cancel.clone();
        Hearing::sample(self, &trial).standing()
    }
}

impl Hearing {
    pub(crate) fn sample(program: &Program, trial: &Trial) -> Self {
        let mut trial = trial.clone();
        trial.timeout = trial.timeout.min(SAMPLE_TIME);
        let mut once = program.clone();
        once.convention.runs = None;
        // If the first size does not pass, the second is run for comparison.
        Self::hold(&once, &Vec::from_iter(Board::new(SAMPLE_SIZES[0])), &trial, &|| {})
    }

    /// Runs the program on the boards. `tick` is called after each.
    pub(crate) fn hold(
        program: &Program,
        boards: &[Board],
        trial: &Trial,
        tick: &dyn Fn(),
    ) -> Self {
        let mut hearing = Self {
            program: program.clone(),
            runs: Vec::new(),
            entries: Vec::new(),
            settled: vec![None; boards.len()],
            judgement: Judgement::default(),
        };
        let mut patience = Patience::default();
        for (index, board) in boards.iter().enumerate() {
            if patience.has_only_seen_small_boards(board) {
                patience = hearing.second_chance(board, trial);
            }
            let verdict = match (&program.body, Question::about(program, board, trial)) {
                (Body::Broken(reason), _) if index == 0 => {
                    Some(Verdict::Disagreed(vec![Fault::Crashed(reason.clone())]))
                }
                (Body::Broken(_), _) => Some(Verdict::NotTried("it was not built".into())),
                (Body::Untried(reason), _) => Some(Verdict::NotTried(reason.clone())),
                (_, Err(reason)) => Some(Verdict::Unsupported(reason)),
                _ if patience.is_hopeless(board) || trial.interrupt.is_cancelled() => {
                    Some(Verdict::NotTried("it was stopped twice in a row before".into()))
                }
                (_, Ok(questions)) => {
                    hearing.ask(Some(index), questions, trial.timeout, trial);
                    hearing.runs.last().inspect(|run| patience.note(program.duty, run));
                    None
                }
            };
            hearing.settled[index] = verdict.map(Mark::from);
            hearing.drop_long_runs();
            tick();
        }
        hearing.judge();
        if hearing.add_context(trial) {
            hearing.judge();
        }
        if let Some(need) = needs::find(&hearing, trial) {
            hearing.runs.iter_mut().for_each(|run| run.ending = Ending::Hindered(need.into()));
            hearing.judge();
        }
        hearing
    }

    /// One run that had to be stopped is enough for a board.
    fn ask(
        &mut self,
        board: Option<usize>,
        questions: Vec<Question>,
        limit: Duration,
        trial: &Trial,
    ) {
        for question in questions {
            let call = Call {
                program: &self.program,
                question: &question,
                limit,
                cancel: &trial.interrupt,
                surplus: Surplus::None,
            };
            let (run, time) = call.make();
            let has_exited = run.has_exited();
            self.runs.push(run);
            self.entries.push(Entry { board, question, time });
            if !has_exited {
                break;
            }
        }
    }

    /// To hang below n = 4 must not hide how the program does on a real board.
    fn second_chance(&mut self, board: &Board, trial: &Trial) -> Patience {
        let questions = Question::about(&self.program, board, trial).unwrap_or_default();
        self.ask(
            None,
            questions.into_iter().take(1).collect(),
            trial.timeout.min(SAMPLE_TIME),
            trial,
        );
        let has_ended = self.runs.last().is_some_and(Run::has_exited);
        Patience { hopeless_from: (!has_ended).then_some(board.size()), ..Patience::default() }
    }

    /// Makes the runs that the judge needs beside those that were asked for, and says if there were any.
    fn add_context(&mut self, trial: &Trial) -> bool {
        let before = self.runs.len();
        let mut sizes: Vec<_> = self.runs.iter().map(|run| run.board.size()).collect();
        sizes.dedup();
        let is_clear = sizes.iter().all(|&size| size >= TELLING_SIZE)
            && self.verdicts().all(|verdict| *verdict == Verdict::Agreed);
        if is_clear || self.program.duty == Duty::Validate || !self.runs.iter().any(Run::has_exited)
        {
            return false;
        }
        for (size, limit) in samples_beside(&sizes) {
            let questions = Board::new(size)
                .ok()
                .and_then(|board| Question::about(&self.program, &board, trial).ok());
            self.ask(
                None,
                questions.into_iter().flatten().take(1).collect(),
                limit.min(trial.timeout),
                trial,
            );
        }
        self.runs.len() > before
    }

    pub(crate) fn judge(&mut self) {
        self.judgement = judge(&self.program.rules(), &self.runs);
        let edited = self.runs.iter().zip(&mut self.judgement.rulings);
        let is_edited = |run: &Run| {
            self.program.is_edited && self.program.size_in_source != Some(run.board.size())
        };
        for (_, ruling) in edited.filter(|(run, _)| is_edited(run)) {
            if let Verdict::Disagreed(faults) = &ruling.verdict {
                let cause = format!(
                    "it goes wrong after our change to its size, which may be to blame: {}",
                    faults[0]
                );
                *ruling = Verdict::NotTried(cause).into();
            }
        }
    }

    pub(crate) fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.judgement.rulings.iter().map(|ruling| &ruling.verdict)
    }

    pub(crate) fn standing(&self) -> Standing {
        let has = |is_wanted: fn(&Verdict) -> bool| {
            self.verdicts()
                .zip(&self.runs)
                .any(|(verdict, run)| run.board.size() >= TELLING_SIZE && is_wanted(verdict))
        };
        match self.judgement.is_settled(&self.runs) {
            true if self.judgement.fixed.is_some() => Standing::Fixed,
            true => Standing::Understood,
            false if has(|verdict| matches!(verdict, Verdict::Disagreed(_))) => Standing::Failing,
            false if has(|verdict| matches!(verdict, Verdict::Unreadable(_))) => {
                Standing::Unreadable
            }
            false if has(|verdict| *verdict == Verdict::OutOfTime) => Standing::Late,
            false => Standing::Stuck,
        }
    }

    fn drop_long_runs(&mut self) {
        if self.runs.iter().map(|run| run.stdout.len()).sum::<usize>() <= MOST_BYTES_HELD {
            return;
        }
        self.judge();
        let marks = self.marks();
        for index in (0..self.runs.len()).rev() {
            if let Some(board) =
                self.entries[index].board.filter(|_| self.runs[index].stdout.len() > LONG_RUN)
            {
                self.settled[board] = Some(marks[board].clone());
                self.runs.remove(index);
                self.entries.remove(index);
            }
        }
    }

    /// For each board, the worst of its runs.
    pub(crate) fn marks(&self) -> Vec<Mark> {
        let mut marks = self.settled.clone();
        for (entry, verdict) in self.entries.iter().zip(self.verdicts()) {
            let Some(board) = entry.board else { continue };
            if marks[board].as_ref().is_none_or(|mark| severity(verdict) > severity(&mark.verdict))
            {
                let mut mark = Mark::from(verdict.clone());
                mark.time = entry.time;
                let queen =
                    entry.question.board.fixed().first().filter(|_| self.program.takes_a_queen());
                mark.given = queen
                    .filter(|_| *verdict != Verdict::Agreed)
                    .map(|queen| format!("with a queen fixed at {queen}"));
                marks[board] = Some(mark);
            }
        }
        let not_run = || Verdict::NotTried("it was not run".into()).into();
        marks.into_iter().map(|mark| mark.unwrap_or_else(not_run)).collect()
    }
}

/// Knows when to stop waiting for a program that hangs or floods.
#[derive(Default)]
struct Patience {
    stopped_in_a_row: usize,
    /// Many a search never ends where there is nothing to find, and does well elsewhere.
    was_stopped_on_a_solvable_board: bool,
    hopeless_from: Option<usize>,
}

impl Patience {
    fn note(&mut self, duty: Duty, run: &Run) {
        if !matches!(run.ending, Ending::OutOfTime | Ending::Flooded(_)) {
            *self = Self { hopeless_from: self.hopeless_from, ..Self::default() };
            return;
        }
        let key = duty.task().and_then(|task| Key::new(task, &run.board).ok());
        self.stopped_in_a_row += 1;
        self.was_stopped_on_a_solvable_board |= key.is_none_or(|key| key.is_solvable());
        if self.stopped_in_a_row >= 2 && self.was_stopped_on_a_solvable_board {
            self.hopeless_from = Some(run.board.size());
        }
    }

    fn has_only_seen_small_boards(&self, next: &Board) -> bool {
        next.size() >= TELLING_SIZE && self.hopeless_from.is_some_and(|size| size < TELLING_SIZE)
    }

    fn is_hopeless(&self, board: &Board) -> bool {
        self.hopeless_from.is_some_and(|size| board.size() >= size)
    }
}
