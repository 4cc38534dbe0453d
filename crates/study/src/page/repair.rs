//! Recorded repairs, which `web/repair.js` shows. A step of this race is a move or a swap that is
//! considered, a fresh start, or a new individual. The first board is step 0.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use nqueens_core::{Board, Solver, Step, Task};
use serde::Serialize;

use super::entrants::{Badge, digit, watch};
use super::error::PageError;
use crate::repairs::{Deed, Turn, Turns};

const SIZES: [usize; 3] = [6, 8, 12];
/// The seeds whose runs can be watched.
const RECORDED_SEEDS: Range<u64> = 0..4;
/// The seeds that show how much of one run is luck.
const SURVEYED_SEEDS: Range<u64> = 0..100;
/// Only these first steps are all kept, so that the page stays small enough to mail.
const MOST_STEPS: u64 = 1000;
/// Of the later steps the page keeps each new best, the last, and about this many more.
const LATER_STEPS: u64 = 60;

#[derive(Serialize)]
pub(super) struct Repairer {
    #[serde(flatten)]
    badge: Badge,
    sizes: Vec<Runs>,
}

#[derive(Serialize)]
struct Runs {
    n: usize,
    /// By seed.
    recorded: Vec<Run>,
    survey: Survey,
}

#[derive(Serialize)]
struct Run {
    frames: Vec<Frame>,
    spent: Spent,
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
struct Survey {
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

pub(super) fn repairers(solvers: &[Arc<dyn Solver>]) -> Result<Vec<Repairer>, PageError> {
    let repairer = |solver: &Arc<dyn Solver>| {
        let sizes = SIZES.iter().map(|&size| runs(&**solver, size)).collect::<Result<_, _>>()?;
        Ok(Repairer { badge: Badge::of(&solver.info()), sizes })
    };
    solvers.iter().map(repairer).collect()
}

fn runs(solver: &dyn Solver, size: usize) -> Result<Runs, PageError> {
    let board = Board::new(size)?;
    let recorded = RECORDED_SEEDS.map(|seed| record(solver, &board, seed));
    Ok(Runs {
        n: size,
        recorded: recorded.collect::<Result<_, _>>()?,
        survey: survey(solver, &board)?,
    })
}

fn survey(solver: &dyn Solver, board: &Board) -> Result<Survey, PageError> {
    let mut steps = Vec::new();
    for seed in SURVEYED_SEEDS {
        let mut frames: u64 = 0;
        watch(solver, Task::One, board, seed, &mut |step| {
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

fn record(solver: &dyn Solver, board: &Board, seed: u64) -> Result<Run, PageError> {
    let mut turns = Turns::new(board);
    let mut frames = Vec::new();
    watch(solver, Task::One, board, seed, &mut |step| {
        frames.extend(turns.apply(step).map(|Turn { number, deed, pairs, columns }| Frame {
            step: number,
            pairs,
            columns: columns.into_iter().map(digit).collect(),
            deed,
        }));
    })?;
    let spent = Spent::on(frames.get(1..).unwrap_or_default());
    Ok(Run { frames: shorten(frames), spent })
}

impl Spent {
    fn on(frames: &[Frame]) -> Self {
        let mut spent = Self::default();
        for frame in frames {
            let tally = match frame.deed {
                Deed::Start => &mut spent.restarts,
                Deed::Change { taken: false, .. } => &mut spent.refused,
                Deed::Change { before, after, .. } => match after.cmp(&before) {
                    Ordering::Less => &mut spent.better,
                    Ordering::Equal => &mut spent.level,
                    Ordering::Greater => &mut spent.worse,
                },
                Deed::Individual { parents: None, .. } => &mut spent.random,
                Deed::Individual { parents: Some(_), .. } => &mut spent.bred,
            };
            *tally += 1;
        }
        spent
    }
}

/// Drops most late frames, and each board that only repeats the one before.
fn shorten(frames: Vec<Frame>) -> Vec<Frame> {
    let last = frames.last().map_or(0, |frame| frame.step);
    let stride = last.div_ceil(LATER_STEPS).max(1);
    let mut best = usize::MAX;
    let mut shown = String::new();
    let mut kept = Vec::new();
    for mut frame in frames {
        let is_early = frame.step <= MOST_STEPS;
        if is_early || frame.pairs < best || frame.step.is_multiple_of(stride) || frame.step == last
        {
            best = best.min(frame.pairs);
            if frame.columns == shown {
                frame.columns.clear();
            } else {
                shown.clone_from(&frame.columns);
            }
            kept.push(frame);
        }
    }
    kept
}
