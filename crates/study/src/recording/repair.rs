//! Recorded repairs, which `web/repair.js` shows. A step of that race is a [`Turn`].

use std::cmp::Ordering;
use std::ops::Range;

use nqueens_core::{Context, Queens, Step};
use serde::Serialize;

use super::{digit, watch};
use crate::repairs::{Deed, Turn, Turns};
use crate::{Trace, TraceError};

/// The seeds that show how much of one run is luck.
const SURVEYED_SEEDS: Range<u64> = 0..100;
/// Only these first steps are all kept, so that the page stays small enough to mail.
const MOST_STEPS: u64 = 1000;
/// Of the later steps the page keeps each new best, the last, and about this many more.
const LATER_STEPS: u64 = 60;

#[derive(Serialize)]
pub(super) struct Run {
    frames: Vec<Frame>,
    spent: Spent,
    /// A *local minimum* is a board on which no move of one queen removes a pair. This is the first
    /// step at which the run stood on one and refused a move, with no luck asked.
    stuck: Option<u64>,
    /// The first step at which it left a local minimum by a move that added pairs.
    escape: Option<u64>,
}

/// What the steps of a run did.
#[derive(Default, Serialize)]
struct Spent {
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
struct Frame {
    step: u64,
    pairs: usize,
    /// A digit for each row's column; empty if it is as in the frame before.
    columns: String,
    deed: Deed,
}

/// There are thousands, so they go without the names of their fields.
impl Serialize for Frame {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { step, pairs, columns, deed } = self;
        match deed {
            Deed::Start => (step, pairs, columns, "s").serialize(serializer),
            Deed::Change { queens, taken, before, after, chance } => {
                let queens: Vec<_> = queens
                    .iter()
                    .map(|(queen, column)| [queen.row, queen.column, *column])
                    .collect();
                let taken = u8::from(*taken);
                (step, pairs, columns, "c", queens, taken, before, after, chance)
                    .serialize(serializer)
            }
            Deed::Individual { parents, mutated } => {
                (step, pairs, columns, "i", parents, u8::from(*mutated)).serialize(serializer)
            }
        }
    }
}

pub(super) fn survey(trace: &Trace<'_>, context: &Context<'_>) -> Result<Survey, TraceError> {
    let mut steps = Vec::new();
    for seed in SURVEYED_SEEDS {
        let mut frames: u64 = 0;
        let seeded = Context::default().with_cancel(context.cancel().clone()).with_seed(seed);
        watch(trace, &seeded, |step| {
            frames += u64::from(Turns::is_turn(step));
            if step == Step::Solution {
                steps.push(frames.saturating_sub(1));
            }
        })?;
    }
    steps.sort_unstable();
    Ok(Survey {
        runs: SURVEYED_SEEDS.count(),
        solved: steps.len(),
        median: steps.get(steps.len() / 2).copied(),
        fewest: steps.first().copied(),
        most: steps.last().copied(),
    })
}

pub(super) fn record(trace: &Trace<'_>, context: &Context<'_>) -> Result<Run, TraceError> {
    let mut steps: u64 = 0;
    watch(trace, context, |step| steps += u64::from(Turns::is_turn(step)))?;
    let mut recorder = Recorder {
        run: Run { frames: Vec::new(), spent: Spent::default(), stuck: None, escape: None },
        last: steps.saturating_sub(1),
        best: usize::MAX,
        before: Vec::new(),
        shown: Vec::new(),
    };
    let mut turns = Turns::new(trace.board());
    watch(trace, context, |step| {
        turns.apply(step).into_iter().for_each(|turn| recorder.take(turn))
    })?;
    Ok(recorder.run)
}

struct Recorder {
    run: Run,
    /// The number of the last turn.
    last: u64,
    /// The fewest pairs so far.
    best: usize,
    /// The columns after the turn before, and those of the last frame that was kept.
    before: Vec<usize>,
    shown: Vec<usize>,
}

impl Recorder {
    fn take(&mut self, turn: Turn) {
        let Turn { number, deed, pairs, columns } = turn;
        if number > 0 {
            self.run.spent.on(&deed);
        }
        let stride = self.last.div_ceil(LATER_STEPS).max(1);
        let is_late_sample = number.is_multiple_of(stride) || number == self.last;
        if self.mark(number, &deed) || number <= MOST_STEPS || pairs < self.best || is_late_sample {
            let changed = if columns == self.shown { &[][..] } else { &columns };
            let digits = changed.iter().copied().map(digit).collect();
            self.run.frames.push(Frame { step: number, pairs, columns: digits, deed });
            self.shown.clone_from(&columns);
        }
        self.best = self.best.min(pairs);
        self.before = columns;
    }

    /// Whether this is the turn at which the run is first stuck, or first escapes.
    fn mark(&mut self, number: u64, deed: &Deed) -> bool {
        let mark = match deed {
            Deed::Change { queens, .. } if queens.len() > 1 => return false,
            Deed::Change { taken: false, chance: None, .. } => &mut self.run.stuck,
            Deed::Change { taken: true, before, after, .. } if after > before => {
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

impl Spent {
    fn on(&mut self, deed: &Deed) {
        let tally = match deed {
            Deed::Start => &mut self.restarts,
            Deed::Change { taken: false, .. } => &mut self.refused,
            Deed::Change { before, after, .. } => match after.cmp(before) {
                Ordering::Less => &mut self.better,
                Ordering::Equal => &mut self.level,
                Ordering::Greater => &mut self.worse,
            },
            Deed::Individual { parents: None, .. } => &mut self.random,
            Deed::Individual { parents: Some(_), .. } => &mut self.bred,
        };
        *tally += 1;
    }
}
