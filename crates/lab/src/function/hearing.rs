//! Which questions a function is asked in a check. They are those that a program is asked.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use nqueens_conformance::{
    Examination, Examinee, Key, LARGEST_SET, Mark, Trial, Verdict, placements_to_validate,
};
use nqueens_core::{Board, Cancel, Progress};
use nqueens_judge::hearing::{SAMPLE_TIME, samples_beside, severity};
use nqueens_judge::{Advice, Change, Ending, Judgement, Run, TELLING_SIZE, judge};

use super::{Function, Question, Reply};

/// How long a late call has to end before the next begins.
const GRACE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(25);
const STACK_BYTES: usize = 64 << 20;

impl Examinee for Function {
    /// One after the other, since they share this process.
    fn examine_all(
        all: &[Arc<Self>],
        boards: &[Board],
        trial: &Trial,
        progress: &Progress,
    ) -> Vec<Examination> {
        let examine = |(done, function): (usize, &Arc<Self>)| {
            progress.set(done as f64 / all.len() as f64);
            Hearing { function, trial, runs: Vec::new(), entries: Vec::new() }.hold(boards)
        };
        all.iter().enumerate().map(examine).collect()
    }
}

struct Hearing<'a> {
    function: &'a Function,
    trial: &'a Trial,
    runs: Vec<Run>,
    /// One for each run.
    entries: Vec<Entry>,
}

struct Entry {
    /// The index of its board, unless it was made only to show how the function answers.
    board: Option<usize>,
    time: Duration,
}

impl Hearing<'_> {
    fn hold(mut self, boards: &[Board]) -> Examination {
        let mut marks: Vec<_> =
            (0..).zip(boards).map(|(index, board)| self.ask(index, board)).collect();
        let judgement = self.judge();
        for (entry, ruling) in self.entries.iter().zip(judgement.rulings) {
            let Some(mark) = entry.board.map(|index| &mut marks[index]) else { continue };
            if mark.as_ref().is_none_or(|mark| severity(&ruling.verdict) > severity(&mark.verdict))
            {
                mark.insert(ruling.verdict.into()).time = entry.time;
            }
        }
        let not_called = || Verdict::NotTried("it was not called".into()).into();
        let mut examination = Examination::default();
        examination.task = self.function.duty.name();
        examination.marks = marks.into_iter().map(|mark| mark.unwrap_or_else(not_called)).collect();
        let own_size =
            judgement.fixed.filter(|(size, _)| boards.iter().all(|board| board.size() != *size));
        examination.own_size = own_size.map(|(size, verdict)| (size, verdict.into()));
        let is_settled =
            |mark: &Mark| matches!(mark.verdict, Verdict::Agreed | Verdict::Unsupported(_));
        if let Some(advice) = judgement.advice.filter(|_| !examination.marks.iter().all(is_settled))
        {
            examination.advice = Some(in_words(&advice, boards));
        }
        examination
    }

    /// Asks the questions of one board, or gives the mark that it has without them.
    fn ask(&mut self, index: usize, board: &Board) -> Option<Mark> {
        let placements = match self.placements(board) {
            Ok(placements) => placements,
            Err(reason) => return Some(Verdict::Unsupported(reason).into()),
        };
        // To hang below n = 4 must not hide how it does on a real board.
        let is_first_telling = board.size() >= TELLING_SIZE
            && self.runs.iter().all(|run| run.board.size() < TELLING_SIZE);
        if is_first_telling && self.is_hopeless() {
            self.call(None, board, placements[0].clone(), SAMPLE_TIME);
        }
        if self.is_hopeless() {
            return Some(Verdict::NotTried("it was stopped twice in a row before".into()).into());
        }
        let repeats = self.function.runs;
        for placement in
            placements.iter().flat_map(|placement| std::iter::repeat_n(placement, repeats))
        {
            if !self.call(Some(index), board, placement.clone(), Duration::MAX) {
                break;
            }
        }
        None
    }

    /// What it gets in each call for this board, or why the board cannot be marked.
    fn placements(&self, board: &Board) -> Result<Vec<Option<Vec<u32>>>, String> {
        match self.function.duty.task() {
            Some(task) => Key::new(task, board).map(|_| vec![None]),
            None if board.size() > LARGEST_SET => {
                Err(format!("placements to validate go up to n = {LARGEST_SET}"))
            }
            None => {
                let placements = placements_to_validate(board.size(), self.trial.seed);
                Ok(placements.into_iter().map(Some).collect())
            }
        }
    }

    /// Whether it was late twice in a row. Many a search never ends where there is nothing to find,
    /// so one of those boards must have a solution.
    fn is_hopeless(&self) -> bool {
        let late = self.runs.iter().rev().take_while(|run| run.ending == Ending::OutOfTime);
        let may_be_solvable = |run: &Run| {
            let key = self.function.duty.task().and_then(|task| Key::new(task, &run.board).ok());
            key.is_none_or(|key| key.is_solvable())
        };
        self.trial.interrupt.is_cancelled()
            || late.clone().count() >= 2 && late.clone().any(may_be_solvable)
    }

    /// The verdicts, after the calls that the judge needs beside those that were asked for.
    fn judge(&mut self) -> Judgement {
        let rules = self.function.rules();
        let judgement = judge(&rules, &self.runs);
        let mut sizes: Vec<_> = self.runs.iter().map(|run| run.board.size()).collect();
        sizes.dedup();
        let is_clear = sizes.iter().all(|&size| size >= TELLING_SIZE)
            && judgement.rulings.iter().all(|ruling| ruling.verdict == Verdict::Agreed);
        if is_clear || rules.duty.task().is_none() || !self.runs.iter().any(Run::has_exited) {
            return judgement;
        }
        let asked = self.runs.len();
        for (size, limit) in samples_beside(&sizes) {
            if let Ok(board) = Board::new(size) {
                self.call(None, &board, None, limit);
            }
        }
        if self.runs.len() > asked { judge(&rules, &self.runs) } else { judgement }
    }

    /// Makes one call, within this limit and the trial's, and says whether it came to an end.
    fn call(
        &mut self,
        index: Option<usize>,
        board: &Board,
        placement: Option<Vec<u32>>,
        limit: Duration,
    ) -> bool {
        let question = Question { size: board.size(), placement, cancel: Cancel::default() };
        let reply = self.reply_within(&question, limit.min(self.trial.timeout));
        let time = reply.as_ref().map_or(Duration::ZERO, |reply| reply.time);
        let run = question.run(board, reply);
        let has_ended = run.has_exited();
        self.runs.push(run);
        self.entries.push(Entry { board: index, time });
        has_ended
    }

    fn reply_within(&self, question: &Question, limit: Duration) -> Option<Reply> {
        let (sender, replies) = mpsc::channel();
        let body = Arc::clone(&self.function.body);
        let asked = question.clone();
        let thread = thread::Builder::new().name(self.function.name.replace('\0', ""));
        if let Err(error) = thread.stack_size(STACK_BYTES).spawn(move || sender.send(body(&asked)))
        {
            let hindrance = Some(format!("there is no thread to run it on: {error}"));
            return Some(Reply { hindrance, ..Reply::default() });
        }
        let start = Instant::now();
        while start.elapsed() < limit && !self.trial.interrupt.is_cancelled() {
            match replies.recv_timeout(TICK.min(limit.saturating_sub(start.elapsed()))) {
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                reply => return reply.ok(),
            }
        }
        question.cancel.cancel();
        drop(replies.recv_timeout(GRACE));
        None
    }
}

/// With its options as keywords, since a function has no command line.
fn in_words(advice: &Advice, boards: &[Board]) -> String {
    let largest = boards.iter().map(Board::size).fold(TELLING_SIZE, usize::max);
    let keyword = |Change { key, value, .. }: &Change| match value.ends_with("..") {
        true if *key == "sizes" => format!("{key}=\"{value}{largest}\""),
        _ => format!("{key}={value:?}"),
    };
    let keywords: Vec<_> = advice.changes.iter().map(keyword).collect();
    match &advice.changes[..] {
        [] => format!("{}.", advice.text),
        [Change { key: "task", .. }] => format!("It is right for another task: {}", keywords[0]),
        _ => format!("{}: {}", advice.text, keywords.join(", ")),
    }
}
