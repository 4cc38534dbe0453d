//! Recorded repairs, which `web/repair.js` shows. A step of that race is a [`RepairStep`].

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range, RangeInclusive};

use nqueens_core::{Context, Queens, Step};
use serde::Serialize;

use super::{RecordedJob, SearchEnding, digit};
use crate::TraceError;
use crate::repairs::{RepairAction, RepairStep, RepairSteps};

/// The seeds that show how much of one run is luck.
const SURVEYED_SEEDS: Range<u64> = 0..100;
/// Where runs have a limit, a survey takes no more seeds once it has cost as much as so many full runs.
const SURVEY_IN_RUNS: u64 = 10;
/// Only so many steps in a row are all kept, so that the page stays small enough to mail.
const MOST_STEPS: u64 = 1000;
/// Of the later steps the page keeps each new best, the last, and about this many more.
const LATER_STEPS: u64 = 60;

#[derive(Serialize)]
pub(super) struct RecordedRepair {
    frames: Vec<RepairFrame>,
    /// Up to this step, from where it was asked to start, no frame is left out.
    whole: u64,
    ending: SearchEnding,
    spent: StepCounts,
    /// A *local minimum* is a board on which no move of one queen removes a pair. This is the first
    /// step at which the run stood on one and refused a move, with no luck asked.
    stuck: Option<u64>,
    /// The first step at which it left a local minimum by a move that added pairs.
    escape: Option<u64>,
    /// The first step at which it started afresh.
    restart: Option<u64>,
    /// The last step that changed its board.
    moved: u64,
}

/// What the steps of a run did.
#[derive(Default, Serialize)]
struct StepCounts {
    better: u64,
    level: u64,
    worse: u64,
    refused: u64,
    restarts: u64,
    /// Individuals with no parents.
    random: u64,
    bred: u64,
}

/// The steps are those of the runs that found a solution.
#[derive(Serialize)]
pub(super) struct Survey {
    runs: usize,
    solved: usize,
    median: Option<u64>,
    fewest: Option<u64>,
    most: Option<u64>,
}

/// The board after a step, and what the step was.
struct RepairFrame {
    step: u64,
    step_in_trace: u64,
    pairs: usize,
    /// A digit for each row's column; empty if it is as in the frame before.
    columns: String,
    deed: RepairAction,
}

/// There are thousands, so they go without the names of their fields.
impl Serialize for RepairFrame {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { step, step_in_trace, pairs, columns, deed } = self;
        match deed {
            RepairAction::Start => (step, step_in_trace, pairs, columns, "s").serialize(serializer),
            RepairAction::Change { queens, taken, before, after, chance } => {
                let queens: Vec<_> = queens
                    .iter()
                    .map(|(queen, column)| [queen.row, queen.column, *column])
                    .collect();
                let taken = u8::from(*taken);
                (step, step_in_trace, pairs, columns, "c", queens, taken, before, after, chance)
                    .serialize(serializer)
            }
            RepairAction::Individual { parents, mutated } => {
                (step, step_in_trace, pairs, columns, "i", parents, u8::from(*mutated))
                    .serialize(serializer)
            }
        }
    }
}

pub(super) fn survey(subject: RecordedJob<'_, '_>) -> Result<Survey, TraceError> {
    let budget = subject.trace.limit().unwrap_or(u64::MAX).saturating_mul(SURVEY_IN_RUNS);
    let mut cost = 0;
    let mut runs = 0;
    let mut steps = Vec::new();
    for seed in SURVEYED_SEEDS {
        let mut frames: u64 = 0;
        let seeded =
            Context::default().with_cancel(subject.context.cancel().clone()).with_seed(seed);
        RecordedJob { trace: subject.trace, excerpt: subject.excerpt, context: &seeded }.watch(
            |step| {
                cost += u64::from(!step.is_reason());
                frames += u64::from(RepairSteps::is_turn(step));
                if step == Step::Solution {
                    steps.push(frames.saturating_sub(1));
                }
            },
        )?;
        runs += 1;
        if cost >= budget {
            break;
        }
    }
    steps.sort_unstable();
    Ok(Survey {
        runs,
        solved: steps.len(),
        median: steps.get(steps.len() / 2).copied(),
        fewest: steps.first().copied(),
        most: steps.last().copied(),
    })
}

pub(super) fn record(subject: RecordedJob<'_, '_>) -> Result<RecordedRepair, TraceError> {
    let from = subject.excerpt.from;
    let whole = from.saturating_add(MOST_STEPS);
    let mut steps: u64 = 0;
    let ending = subject.watch_until(|step| {
        if from > 0 && steps > whole && RepairSteps::is_turn(step) {
            return ControlFlow::Break(());
        }
        steps += u64::from(RepairSteps::is_turn(step));
        ControlFlow::Continue(())
    })?;
    let last = steps.saturating_sub(1);
    let spent = StepCounts::default();
    let mut recorder = RepairRecorder {
        run: RecordedRepair {
            frames: Vec::new(),
            whole,
            ending,
            spent,
            stuck: None,
            escape: None,
            restart: None,
            moved: 0,
        },
        kept: from..=whole,
        last,
        best: usize::MAX,
        before: Vec::new(),
        shown: Vec::new(),
    };
    let mut turns = RepairSteps::new(subject.trace.board());
    subject.watch_until(|step| {
        let Some(turn) = turns.apply(step) else { return ControlFlow::Continue(()) };
        let is_last = turn.number == last;
        recorder.take(turn);
        if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(recorder.run)
}

struct RepairRecorder {
    run: RecordedRepair,
    /// The turns that are all kept.
    kept: RangeInclusive<u64>,
    /// The number of the last turn.
    last: u64,
    /// The fewest pairs so far.
    best: usize,
    /// The columns after the turn before, and those of the last frame that was kept.
    before: Vec<usize>,
    shown: Vec<usize>,
}

impl RepairRecorder {
    fn take(&mut self, turn: RepairStep) {
        let RepairStep { number, step_in_trace, deed, pairs, columns } = turn;
        if number > 0 {
            self.run.spent.on(&deed);
        }
        let stride = self.last.div_ceil(LATER_STEPS).max(1);
        let is_late_sample = number.is_multiple_of(stride) || number == self.last;
        if self.mark(number, &deed)
            || self.kept.contains(&number)
            || pairs < self.best
            || is_late_sample
        {
            let changed = if columns == self.shown { &[][..] } else { &columns };
            let digits = changed.iter().copied().map(digit).collect();
            self.run.frames.push(RepairFrame {
                step: number,
                step_in_trace,
                pairs,
                columns: digits,
                deed,
            });
            self.shown.clone_from(&columns);
        }
        self.best = self.best.min(pairs);
        if columns != self.before {
            self.run.moved = number;
        }
        self.before = columns;
    }

    /// Whether this is the turn at which the run is first stuck, first escapes or first restarts.
    fn mark(&mut self, number: u64, deed: &RepairAction) -> bool {
        let mark = match deed {
            RepairAction::Start if number > 0 => {
                return *self.run.restart.get_or_insert(number) == number;
            }
            RepairAction::Change { queens, .. } if queens.len() > 1 => return false,
            RepairAction::Change { taken: false, chance: None, .. } => &mut self.run.stuck,
            RepairAction::Change { taken: true, before, after, .. } if after > before => {
                &mut self.run.escape
            }
            _ => return false,
        };
        let is_first = mark.is_none() && is_local_minimum(&self.before);
        if is_first {
            *mark = Some(number);
        }
        is_first
    }
}

fn is_local_minimum(columns: &[usize]) -> bool {
    let columns: Vec<_> = columns.iter().map(|&column| column as u32).collect();
    let queens = Queens::standing(&columns, &mut Context::default());
    let mut moves = (0..queens.size()).flat_map(|row| queens.empty_squares(row));
    moves.all(|to| queens.pairs_after(to) >= queens.attacking_pairs())
}

impl StepCounts {
    fn on(&mut self, deed: &RepairAction) {
        let tally = match deed {
            RepairAction::Start => &mut self.restarts,
            RepairAction::Change { taken: false, .. } => &mut self.refused,
            RepairAction::Change { before, after, .. } => match after.cmp(before) {
                Ordering::Less => &mut self.better,
                Ordering::Equal => &mut self.level,
                Ordering::Greater => &mut self.worse,
            },
            RepairAction::Individual { parents: None, .. } => &mut self.random,
            RepairAction::Individual { parents: Some(_), .. } => &mut self.bred,
        };
        *tally += 1;
    }
}
