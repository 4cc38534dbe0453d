//! Recorded searches, which `web/playback.js` follows.

use std::ops::{ControlFlow, RangeInclusive};

use nqueens_core::{Line, Observer, Square, Step};
use serde::Serialize;

use super::habits::SeenBehaviour;
use super::{NO_DIGIT, RecordedJob, SearchEnding, square_digit};
use crate::{Event, Obstacle, Replay, TraceError};

/// Only so many steps are kept one by one, so that the page stays small enough to mail.
const MOST_STEPS: u64 = 35_000;
/// Of the later steps the page keeps the solutions, the last, and about this many more.
const MILESTONES: u64 = 100;
/// Those are the first so many solutions.
const MOST_SOLUTIONS: usize = 1000;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct RecordedSearch {
    n: usize,
    /// Where the steps that are kept one by one begin.
    start: Moment,
    /// Three characters for each of them; see [`encode`].
    recorded: String,
    notes: Vec<ReasonNote>,
    milestones: Vec<Moment>,
    solution_steps: Vec<u64>,
    /// At the first solution, if there is one.
    first: Option<Moment>,
    last: Moment,
    ending: SearchEnding,
    habits: SeenBehaviour,
}

/// The search after one of its steps, and after the reasons that follow that step.
#[derive(Clone, Default, Serialize)]
struct Moment {
    step: u64,
    /// A digit for each queen's square.
    queens: String,
    totals: Totals,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Totals {
    tried: u64,
    /// The candidates that an attack or a blocked square ruled out.
    attacked: u64,
    placed: u64,
    backtracks: u64,
    /// The solutions that stood on the board.
    met: u64,
    /// The same, each with its weight.
    solutions: u64,
}

/// A reason, or a figure that three characters cannot hold.
struct ReasonNote {
    step: u64,
    kind: &'static str,
    /// Its choices, weight or candidates, the row that it jumps from, or the number of its square.
    amount: u64,
    line: Option<(Line, usize)>,
}

/// There are thousands, so they go without the names of their fields.
impl Serialize for ReasonNote {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let line = self.line.map(|(line, index)| (line.to_string(), index));
        (self.step, self.kind, self.amount, line).serialize(serializer)
    }
}

pub(super) fn record(subject: RecordedJob<'_, '_>) -> Result<RecordedSearch, TraceError> {
    let from = subject.excerpt.from;
    let kept = from..=from.saturating_add(MOST_STEPS);
    let mut steps = 0;
    let ending = subject.watch_until(|step| {
        if from > 0 && steps == *kept.end() && !step.is_reason() {
            return ControlFlow::Break(());
        }
        steps += u64::from(!step.is_reason());
        ControlFlow::Continue(())
    })?;
    let board = subject.trace.board();
    let mut recorder = Recorder {
        replay: Replay::new(board),
        search: RecordedSearch { n: board.size(), ending, ..RecordedSearch::default() },
        kept,
        stride: steps.div_ceil(MILESTONES).max(1),
        step: 0,
        totals: Totals::default(),
    };
    let counted = RecordedJob { trace: subject.trace.up_to(Some(steps)), ..subject };
    counted.watch(|step| recorder.step(step))?;
    recorder.close_step();
    Ok(RecordedSearch { last: recorder.moment(), ..recorder.search })
}

struct Recorder<'a> {
    replay: Replay<'a>,
    search: RecordedSearch,
    /// The step that the recording starts at, and those that it keeps one by one.
    kept: RangeInclusive<u64>,
    /// The steps from one milestone to the next.
    stride: u64,
    step: u64,
    totals: Totals,
}

impl Observer for Recorder<'_> {
    fn step(&mut self, step: Step) {
        if !step.is_reason() {
            self.close_step();
        }
        let event = self.replay.apply(step);
        self.step = event.number;
        self.totals = Totals {
            tried: event.totals.tried,
            attacked: self.totals.attacked + u64::from(event.obstacle.is_some()),
            placed: event.totals.placed,
            backtracks: event.totals.backtracks,
            met: event.totals.solutions,
            solutions: event.counted,
        };
        self.search.habits.notice(&event, &self.replay);
        if step == Step::Solution && self.search.solution_steps.len() < MOST_SOLUTIONS {
            self.search.solution_steps.push(event.number);
        }
        if self.kept.contains(&event.number) {
            self.search.notes.extend(note(&event, self.search.n));
            if !step.is_reason() && event.number > *self.kept.start() {
                self.search.recorded.extend(encode(&event, self.search.n));
            } else if let Step::Spare { .. } = step {
                // Most squares of such a search have one, so it goes into the try and is no note.
                self.mark_as_spared(step);
            }
        }
    }
}

impl Recorder<'_> {
    /// Keeps the present moment if it matters. All the reasons of its step have come by now.
    fn close_step(&mut self) {
        let is_solution = self.search.solution_steps.last() == Some(&self.step);
        if is_solution && self.search.first.is_none() {
            self.search.first = Some(self.moment());
        }
        if self.step == *self.kept.start() {
            self.search.start = self.moment();
        }
        if self.step > *self.kept.end() && (is_solution || self.step.is_multiple_of(self.stride)) {
            self.search.milestones.push(self.moment());
        }
    }

    fn mark_as_spared(&mut self, spare: Step) {
        let recorded = &mut self.search.recorded;
        if let Some((start, _)) = recorded.char_indices().nth_back(2) {
            let is_known = matches!(spare, Step::Spare { is_attacked: true, .. });
            recorded.replace_range(start..=start, if is_known { "k" } else { "r" });
        }
    }

    fn moment(&self) -> Moment {
        let queens = self.replay.queens().iter().map(|&queen| square_digit(queen, self.search.n));
        Moment { step: self.step, queens: queens.collect(), totals: self.totals }
    }
}

fn note(event: &Event, size: usize) -> Option<ReasonNote> {
    let (amount, line) = match event.step {
        Step::Choose { line, index, choices } => (choices as u64, Some((line, index))),
        Step::Draw { row, choices } => (choices as u64, Some((Line::Row, row))),
        Step::DeadEnd { line, index } => (0, Some((line, index))),
        Step::Weigh { solutions } => (solutions, None),
        Step::Bulk(candidates) => (candidates, None),
        Step::Restart => (0, None),
        Step::Jump { from, to } => (from as u64, to.map(|row| (Line::Row, row))),
        Step::Strike { square, row } => {
            ((square.row * size + square.column) as u64, Some((Line::Row, row)))
        }
        _ => return None,
    };
    Some(ReasonNote { step: event.number, kind: event.kind(), amount, line })
}

/// The kind of step, its square, and the queen that attacks that square. A dot stands for none.
fn encode(event: &Event, size: usize) -> [char; 3] {
    let kind = match event.step {
        Step::Try(_) if event.obstacle == Some(Obstacle::Blocked) => 'b',
        Step::Try(_) => 't',
        Step::Test => 'e',
        Step::Place(_) => 'p',
        Step::Lift(_) => 'l',
        Step::Solution => 's',
        _ => 'w',
    };
    let digit =
        |square: Option<Square>| square.map_or(NO_DIGIT, |square| square_digit(square, size));
    let attack = event.attack();
    [
        kind,
        digit(attack.map(|attack| attack.second).or(event.square())),
        digit(attack.map(|attack| attack.first)),
    ]
}
