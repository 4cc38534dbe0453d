//! Estimates the number of N-Queens solutions on boards that are far too large to count.
//!
//! A *descent* places queens on random free squares until it is stuck or has a solution. Knuth
//! (1975) saw that the product of the numbers of choices on the way, or 0 if it is stuck, is on
//! average the number of solutions. Alone that is hopelessly noisy, so descents go down in *herds*:
//! after each queen the promising ones are copied and the others dropped, in a way that keeps the
//! average. Herds know nothing of each other, and their spread gives the interval.
//!
//! ```
//! use nqueens_core::Context;
//!
//! let estimate = nqueens_approx::estimate(12, 20_000, &Context::default())?;
//! assert!((estimate.value / 14_200.0 - 1.0).abs() < 0.05);
//! # Ok::<(), nqueens_approx::ApproxError>(())
//! ```

mod descent;
mod document;
mod herd;
mod interval;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nqueens_core::{Context, Dice, Error};

pub use document::Document;
pub use interval::{Estimate, Rounded};

/// The largest size: a row is one 128-bit word.
pub const LARGEST: usize = u128::BITS as usize;
/// The numbers of descents that can be asked for.
pub const SAMPLES: RangeInclusive<u64> = 100..=1_000_000_000;

/// Large enough to keep a herd's estimate from being lopsided, and small enough for the cache.
const LARGEST_HERD: usize = 500;
/// Enough to tell their spread by.
const FEWEST_HERDS: usize = 40;

/// Why there is no estimate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApproxError {
    /// The size is above [`LARGEST`].
    #[error("n = {0} is too large: estimates go up to n = {LARGEST}")]
    TooLarge(usize),
    /// The number of samples is outside [`SAMPLES`].
    #[error("{0} samples cannot be taken: the least is {least} and the most {most}",
        least = SAMPLES.start(), most = SAMPLES.end())]
    Samples(u64),
    /// It was stopped, or could not start its threads.
    #[error("the estimate {0}")]
    Interrupted(#[from] Error),
}

/// As many descents as two cores make in about ten seconds.
pub fn default_samples(size: usize) -> u64 {
    // A descent takes n passes over up to n rows, and its last rows cost about the same for any n.
    const BUDGET: f64 = 3e9;
    const LAST_ROWS: f64 = 350.0;
    let samples = BUDGET / (size as f64 * size as f64 + LAST_ROWS);
    (samples as u64).next_multiple_of(10_000)
}

/// Estimates the number of solutions for this size from `samples` descents. The context gives the
/// seed and the threads, and the result is the same on any number of threads.
pub fn estimate(size: usize, samples: u64, context: &Context<'_>) -> Result<Estimate, ApproxError> {
    if size > LARGEST {
        return Err(ApproxError::TooLarge(size));
    } else if !SAMPLES.contains(&samples) {
        return Err(ApproxError::Samples(samples));
    }
    let repeats = run_herds(size, samples as usize, context)?;
    if repeats.iter().any(|&repeat| repeat > 0.0) {
        return Ok(Estimate::from_repeats(&repeats));
    }
    // No descent got through. Each meets any one solution with a chance of 1/n! or more, and what
    // never happens in k tries has, 95 times in 100, a chance below 3/k. A count is whole.
    let factorial: f64 = (1..=size).map(|factor| factor as f64).product();
    let high = (factorial * 3.0 / repeats.len() as f64).floor();
    Ok(Estimate { value: 0.0, low: 0.0, high })
}

/// Shares the samples out among herds, and returns the estimate of each.
fn run_herds(size: usize, samples: usize, context: &Context<'_>) -> Result<Vec<f64>, Error> {
    let herds = samples.div_ceil(LARGEST_HERD).max(FEWEST_HERDS);
    let mut dice = Dice::new(context.seed());
    let dice_of_herds: Vec<_> = (0..herds).map(|_| dice.fork()).collect();
    let (cancel, progress) = (context.cancel(), context.progress());
    let done = AtomicUsize::new(0);
    let run = |(index, dice): &(usize, _)| {
        let descents = samples / herds + usize::from(*index < samples % herds);
        let estimate = herd::estimate(size, descents, &mut Clone::clone(dice), cancel);
        progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / herds as f64);
        estimate
    };
    let numbered: Vec<_> = dice_of_herds.into_iter().enumerate().collect();
    nqueens_core::in_parallel(&numbered, context.threads(), run).into_iter().collect()
}
