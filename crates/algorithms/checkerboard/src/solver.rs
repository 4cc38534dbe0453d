//! The solver: a board's terms, counted one after the other on all threads.

use std::time::Duration;

use nqueens_core::{Board, Cancel, Context, Error, Info, Solver, Step, Task};

use crate::counter::Counter;
use crate::engine::estimate::Estimate;
use crate::engine::pace::Pace;
use crate::engine::parallel;
use crate::engine::{Engine, engine};
use crate::info::info;
use crate::simd::{Simd, SimdError};
use crate::turns::Turns;
use crate::units::division::Division;
use crate::units::terms::terms;
use crate::worker::Wanted;

/// Neighbouring units share their light starts, so a thread takes up to this many at once.
const MOST_UNITS_PER_JOB: u64 = 16;

/// It takes fewer if that leaves fewer jobs than this for each thread, so that all end together.
const JOBS_PER_THREAD: u64 = 100;

/// The `checkerboard` solver. By default it takes the best code path that the CPU has.
#[derive(Clone, Copy, Debug)]
pub struct Checkerboard {
    simd: Simd,
}

impl Default for Checkerboard {
    fn default() -> Self {
        Self { simd: Simd::best() }
    }
}

impl Checkerboard {
    /// Forces a code path.
    pub fn with_simd(simd: Simd) -> Result<Self, SimdError> {
        Self::among(Simd::available(), simd)
    }

    /// The same on a CPU that has these paths.
    fn among(mut paths: impl Iterator<Item = Simd>, simd: Simd) -> Result<Self, SimdError> {
        paths
            .find(|&path| path == simd)
            .map(|simd| Self { simd })
            .ok_or(SimdError::Unavailable(simd))
    }

    /// The code path in use.
    pub fn simd(self) -> Simd {
        self.simd
    }

    /// Prepares to count a plain board one unit of work at a time. Any other board is refused.
    pub fn counter(self, board: &Board) -> Result<Counter, Error> {
        Ok(Counter::new(Division::new(board)?, self.simd))
    }

    /// What it would cost to count any board, from samples on one thread for about `budget`.
    pub fn estimate(
        self,
        board: &Board,
        budget: Duration,
        cancel: &Cancel,
    ) -> Result<Estimate, Error> {
        self.info().admits(Task::Count, board)?;
        let terms = terms(board)?;
        let share = budget / terms.len().max(1) as u32;
        let mut estimate = Estimate::default();
        for term in terms {
            estimate = estimate.then(Estimate::sample(&*engine(term, self.simd), share, cancel)?);
        }
        Ok(estimate)
    }
}

impl Solver for Checkerboard {
    fn info(&self) -> Info {
        info()
    }

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        self.info().admits(Task::Count, board)?;
        let terms = terms(board)?;
        let share = 1.0 / terms.len() as f64;
        let mut total = None;
        for (index, term) in terms.into_iter().enumerate() {
            let progress = context.progress().clone();
            let report = |done: f64| progress.set((index as f64 + done) * share);
            let count = count_units(&*engine(term, self.simd), context, report)?;
            let left = total.map_or(Some(count), |total: u128| total.checked_sub(count));
            let too_many = || Error::Failed("more solutions were taken away than found".into());
            total = Some(left.ok_or_else(too_many)?);
        }
        Ok(total.unwrap_or(0))
    }

    fn count_unique(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        self.info().admits_unique(Task::Count, board)?;
        let turns = Turns::count(board, context)?;
        let total = self.count(board, context)?;
        turns
            .classes(total)
            .ok_or_else(|| Error::Failed(format!("the total {total} fails the check by symmetry")))
    }
}

/// The sum of an engine's units. `report` is told the share that is done.
fn count_units(
    engine: &dyn Engine,
    context: &mut Context<'_>,
    report: impl Fn(f64) + Sync,
) -> Result<u128, Error> {
    let units = engine.units().total();
    let cancel = context.cancel().clone();
    let count = |unit, wanted| engine.count(unit, wanted, &mut Pace::full(&cancel));
    if !context.is_observed() {
        let threads = parallel::worthwhile_threads(engine.units().grid().queens(), context);
        let units_per_job =
            (units / (threads as u64 * JOBS_PER_THREAD)).clamp(1, MOST_UNITS_PER_JOB);
        let job = |number: u64| {
            let neighbours = number * units_per_job..units.min((number + 1) * units_per_job);
            neighbours.map(|unit| Ok(count(unit, Wanted::Solutions)?.solutions)).sum()
        };
        return parallel::sum(units.div_ceil(units_per_job), threads, report, job);
    }
    let mut total = 0;
    for unit in 0..units {
        let counted = count(unit, Wanted::SolutionsAndWork)?;
        context.step(Step::Bulk(counted.placements));
        total += counted.solutions;
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_the_cpu_lacks_is_an_error() {
        let on_an_older_cpu = |simd| {
            Checkerboard::among([Simd::Portable, Simd::Avx2].into_iter(), simd)
                .map(Checkerboard::simd)
        };
        assert_eq!(on_an_older_cpu(Simd::Avx2), Ok(Simd::Avx2));
        assert_eq!(on_an_older_cpu(Simd::Avx512), Err(SimdError::Unavailable(Simd::Avx512)));
    }
}
