//! Shares out numbered jobs among threads.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use nqueens_core::{Cancel, Context, Error, on_threads};

use crate::backend::UnitCounter;

/// An order for `0..count` in which every stretch samples the whole range evenly. Neighbouring
/// units cost about the same, so this mixes heavy and light ones, and the time left is steady.
#[derive(Clone, Copy, Debug)]
pub struct Mixer {
    count: u64,
    stride: u64,
}

impl Mixer {
    /// Steps through `0..count` by about its golden section.
    pub fn new(count: u64) -> Self {
        let coprime = |&stride: &u64| {
            let (mut a, mut b) = (count, stride);
            while b != 0 {
                (a, b) = (b, a % b);
            }
            a <= 1
        };
        let golden = (count as f64 * 0.618_033_988_749_895) as u64;
        Self { count, stride: (golden..count).find(coprime).unwrap_or(1) }
    }

    /// What comes at this position, if there are so many.
    pub fn get(self, position: u64) -> Option<u64> {
        (position < self.count).then(|| {
            (u128::from(position) * u128::from(self.stride) % u128::from(self.count)) as u64
        })
    }
}

/// Fewer queens than this are counted sooner than a thread starts.
const FEWEST_QUEENS_FOR_THREADS: usize = 13;

/// How many threads to start for this many queens. More than the cores would only cost memory.
pub(crate) fn worthwhile_threads(queens: usize, context: &Context<'_>) -> usize {
    if queens < FEWEST_QUEENS_FOR_THREADS || context.threads() == 1 {
        return 1;
    }
    context.threads().min(std::thread::available_parallelism().map_or(1, NonZero::get))
}

/// Adds up `job` over `0..jobs`, in mixed order, and tells `report` the share that is done.
pub(crate) fn sum(
    jobs: u64,
    threads: usize,
    report: impl Fn(f64) + Sync,
    job: impl Fn(u64) -> Result<u128, Error> + Sync,
) -> Result<u128, Error> {
    let order = Mixer::new(jobs);
    let next = AtomicU64::new(0);
    let done = AtomicU64::new(0);
    let work = || {
        let mut total = 0;
        while let Some(number) = order.get(next.fetch_add(1, Relaxed)) {
            total += job(number)?;
            report((done.fetch_add(1, Relaxed) + 1) as f64 / jobs as f64);
        }
        Ok(total)
    };
    on_threads(threads, work).into_iter().sum()
}

/// Counts these units on all the counter's cards, or on one core, and gives the time for each.
pub(crate) fn time_per_unit<C: UnitCounter + ?Sized>(
    counter: &C,
    units: &[u64],
    cancel: &Cancel,
) -> Result<f64, Error> {
    let hardware = counter.hardware();
    let threads = hardware.threads(1);
    let start = Instant::now();
    sum(units.len() as u64, threads, drop, |job| counter.count(units[job as usize], cancel))?;
    let devices = threads / hardware.threads_each();
    Ok(start.elapsed().as_secs_f64() * devices as f64 / units.len() as f64)
}
