//! What a solver needs in order to count units: on the CPU, or on graphics cards.
//!
//! Whole counts, estimates and stored runs are all written once, on these two traits.

use std::ops::Range;
use std::sync::Arc;

use nqueens_core::{Board, Cancel, Context, Error, Solver, Step, Task};

use crate::engine::parallel;
use crate::turns::Turns;
use crate::units::Units;
use crate::units::terms::terms;

/// Neighbouring units share their light starts, so a thread takes up to this many at once.
const MOST_UNITS_PER_JOB: u64 = 16;

/// It takes fewer if that leaves fewer jobs than this for each thread, so that all end together.
const JOBS_PER_THREAD: u64 = 100;

/// A solver that counts a board unit by unit.
pub trait Backend: Solver {
    /// The name of its code path, which a stored run writes beside each count.
    fn code_path(&self) -> &'static str;

    /// Gets ready to count these units.
    fn counter(&self, units: Arc<dyn Units>) -> Result<Box<dyn UnitCounter>, Error>;
}

/// Counts units in any order, from any number of threads.
pub trait UnitCounter: Send + Sync {
    /// The units that there are to count.
    fn units(&self) -> &dyn Units;

    /// What does the counting.
    fn hardware(&self) -> Hardware;

    /// The unit's share of the total.
    fn count(&self, unit: u64, cancel: &Cancel) -> Result<u128, Error>;

    /// The same, with the number of one-colour placements if the counter can tell it.
    fn count_with_work(&self, unit: u64, cancel: &Cancel) -> Result<(u128, u64), Error> {
        Ok((self.count(unit, cancel)?, 0))
    }

    /// The mean time of these units on one core or one card, in seconds.
    fn time(&self, units: &[u64], cancel: &Cancel) -> Result<f64, Error> {
        parallel::time_per_unit(self, units, cancel)
    }

    /// The bytes of main memory that all threads share, and the bytes of each thread, to judge by
    /// the work so far. They are 0 if they are too few to matter.
    fn memory(&self) -> (usize, usize) {
        (0, 0)
    }
}

/// What a counter runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hardware {
    /// The cores of the CPU, with a thread on each.
    #[default]
    Cores,
    /// Graphics cards.
    Cards {
        /// How many cards there are.
        cards: usize,
        /// How many units a card works on at once. Each has a thread that waits for it.
        units_at_once: usize,
    },
}

impl Hardware {
    /// The name of the code path of every card.
    pub const CARD_PATH: &str = "gpu";

    /// How many threads to count with, if this many may keep a core busy.
    pub fn threads(self, busy_threads: usize) -> usize {
        match self {
            Self::Cores => busy_threads,
            Self::Cards { cards, units_at_once } => cards * units_at_once,
        }
    }

    /// How many threads share one core or one card.
    pub fn threads_each(self) -> usize {
        match self {
            Self::Cores => 1,
            Self::Cards { units_at_once, .. } => units_at_once,
        }
    }
}

/// [`Solver::count`] for a backend: the board's first term, less the others.
pub fn count(
    backend: &dyn Backend,
    board: &Board,
    context: &mut Context<'_>,
) -> Result<u128, Error> {
    backend.info().admits(Task::Count, board)?;
    backend.availability()?;
    let terms = terms(board)?;
    let share = 1.0 / terms.len() as f64;
    let mut total = None;
    for (index, term) in terms.into_iter().enumerate() {
        let progress = context.progress().clone();
        let report = |done: f64| progress.set((index as f64 + done) * share);
        let count = count_units(&*backend.counter(term)?, context, report)?;
        let left = total.map_or(Some(count), |total: u128| total.checked_sub(count));
        let too_many = || Error::Failed("more solutions were taken away than found".into());
        total = Some(left.ok_or_else(too_many)?);
    }
    Ok(total.unwrap_or(0))
}

/// [`Solver::count_unique`] for a backend.
pub fn count_unique(
    backend: &dyn Backend,
    board: &Board,
    context: &mut Context<'_>,
) -> Result<u128, Error> {
    backend.info().admits_unique(Task::Count, board)?;
    backend.availability()?;
    let turns = Turns::count(board, context)?;
    let total = count(backend, board, context)?;
    turns
        .classes(total)
        .ok_or_else(|| Error::Failed(format!("the total {total} fails the check by symmetry")))
}

/// The sum of all the units. `report` is told the share that is done.
fn count_units(
    counter: &dyn UnitCounter,
    context: &mut Context<'_>,
    report: impl Fn(f64) + Sync,
) -> Result<u128, Error> {
    let units = counter.units().total();
    let cancel = context.cancel().clone();
    if context.is_observed() {
        let mut total = 0;
        for unit in 0..units {
            let (solutions, placements) = counter.count_with_work(unit, &cancel)?;
            context.step(Step::Bulk(placements));
            total += solutions;
        }
        return Ok(total);
    }
    let queens = counter.units().grid().queens();
    let threads = counter.hardware().threads(parallel::worthwhile_threads(queens, context));
    let units_per_job = (units / (threads as u64 * JOBS_PER_THREAD)).clamp(1, MOST_UNITS_PER_JOB);
    let neighbours =
        |job: u64| -> Range<u64> { job * units_per_job..units.min((job + 1) * units_per_job) };
    parallel::sum(units.div_ceil(units_per_job), threads, report, |job| {
        neighbours(job).map(|unit| counter.count(unit, &cancel)).sum()
    })
}
