//! How long a count would take, from a sample of its units.

use std::ops::{Range, RangeInclusive};
use std::time::{Duration, Instant};

use nqueens_core::{Cancel, Error};

use crate::engine::Engine;
use crate::engine::pace::{Pace, Thinning};
use crate::engine::parallel::Mixer;
use crate::starts::kept;
use crate::worker::Wanted;

/// Every family gets this many samples before any gets more.
const FEWEST_SAMPLES: usize = 3;

/// So many standard errors hold the sampling's error nineteen times in twenty.
const STANDARD_ERRORS: f64 = 2.0;

/// A few seconds cannot show how a machine's speed will drift. On a shared one, the very same
/// samples took about this many times as long on one day as on another.
const DRIFT: f64 = 1.5;

/// What a count would cost on this machine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The time on one core.
    pub core_seconds: f64,
    /// The standard error of that time, from sampling alone.
    pub standard_error: f64,
    /// How many units were sampled.
    pub samples: usize,
    /// The memory that all threads share, in bytes.
    pub shared_bytes: usize,
    /// The memory of each thread, in bytes.
    pub thread_bytes: usize,
    /// How many units there are.
    pub units: u64,
}

impl Estimate {
    /// The times on one core between which the count should end. This allows for the sampling, and
    /// for a machine whose speed drifts.
    pub fn likely_core_seconds(&self) -> RangeInclusive<f64> {
        let sampling = self.standard_error / self.core_seconds.max(f64::MIN_POSITIVE);
        let factor = (STANDARD_ERRORS * sampling).hypot(DRIFT.ln()).exp();
        self.core_seconds / factor..=self.core_seconds * factor
    }

    /// Samples units on one thread for about `budget`, or until it has tried them all.
    pub(crate) fn sample(
        engine: &dyn Engine,
        budget: Duration,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        let start = Instant::now();
        let families = engine.units().numbers_by_family().into_iter();
        let mut strata: Vec<_> =
            families.map(|units| Stratum { units, seconds: Vec::new() }).collect();
        for stratum in &mut strata {
            stratum.sample(engine, cancel)?;
        }
        while start.elapsed() < budget {
            let open = strata.iter_mut().filter(|stratum| !stratum.is_exhausted());
            let Some(stratum) = open.max_by(|a, b| a.need().total_cmp(&b.need())) else { break };
            stratum.sample(engine, cancel)?;
        }
        Ok(Self {
            core_seconds: strata.iter().map(Stratum::total).sum(),
            standard_error: strata.iter().map(Stratum::variance_of_total).sum::<f64>().sqrt(),
            samples: strata.iter().map(|stratum| stratum.seconds.len()).sum(),
            shared_bytes: engine.shared_bytes(),
            thread_bytes: engine.thread_bytes(),
            units: engine.units().total(),
        })
    }

    /// The cost of this count, and of another after it.
    pub(crate) fn then(self, other: Self) -> Self {
        Self {
            core_seconds: self.core_seconds + other.core_seconds,
            standard_error: self.standard_error.hypot(other.standard_error),
            samples: self.samples + other.samples,
            shared_bytes: self.shared_bytes.max(other.shared_bytes),
            thread_bytes: self.thread_bytes.max(other.thread_bytes),
            units: self.units + other.units,
        }
    }
}

/// The units of one family, and the times of those sampled.
struct Stratum {
    units: Range<u64>,
    seconds: Vec<f64>,
}

impl Stratum {
    fn len(&self) -> u64 {
        self.units.end - self.units.start
    }

    fn is_exhausted(&self) -> bool {
        self.seconds.len() as u64 == self.len()
    }

    /// How much it needs another sample. Each gets them in step with its share of the time.
    fn need(&self) -> f64 {
        match self.seconds.len() {
            ..FEWEST_SAMPLES => f64::INFINITY,
            samples => self.total() / samples as f64,
        }
    }

    fn mean(&self) -> f64 {
        self.seconds.iter().sum::<f64>() / self.seconds.len() as f64
    }

    fn total(&self) -> f64 {
        self.mean() * self.len() as f64
    }

    fn variance_of_total(&self) -> f64 {
        let mean = self.mean();
        let samples = self.seconds.len() as f64;
        let squares: f64 = self.seconds.iter().map(|seconds| (seconds - mean).powi(2)).sum();
        let variance = if samples > 1.0 { squares / (samples - 1.0) } else { mean * mean };
        variance / samples * (self.len() as f64).powi(2)
    }

    fn sample(&mut self, engine: &dyn Engine, cancel: &Cancel) -> Result<(), Error> {
        let offset = Mixer::new(self.len()).get(self.seconds.len() as u64).unwrap_or(0);
        let unit = self.units.start + (offset + self.len() / 2) % self.len();
        let time = || {
            let mut thinning = Thinning::new(unit);
            let pace = &mut Pace { cancel, thinning: Some(&mut thinning) };
            engine.count(unit, Wanted::Solutions, pace)?;
            Ok::<_, Error>(thinning.seconds())
        };
        // A real count makes the kept starts just once, so they must not be part of a sample.
        if engine.units().grid().queens() <= kept::MOST_QUEENS {
            time()?;
        }
        self.seconds.push(time()?);
        Ok(())
    }
}

#[test]
fn the_range_of_a_slow_day_holds_the_time_of_a_quick_one() {
    let slow = Estimate { core_seconds: 161.0, standard_error: 16.1, ..Estimate::default() };
    assert!(slow.likely_core_seconds().contains(&104.0));
    assert!(!slow.likely_core_seconds().contains(&80.0));
}
