//! How long a count would take, from a sample of its units.

use std::ops::{Range, RangeInclusive};
use std::time::{Duration, Instant};

use nqueens_core::{Board, Cancel, Error, Task};

use crate::backend::{Backend, Hardware, UnitCounter};
use crate::engine::parallel::Mixer;
use crate::units::terms::terms;

/// Every family gets this many samples before any gets more.
const FEWEST_SAMPLES: usize = 3;

/// So many standard errors hold the sampling's error nineteen times in twenty.
const STANDARD_ERRORS: f64 = 2.0;

/// A few seconds cannot show how a machine's speed will drift. On a shared one, the very same
/// samples took about this many times as long on one day as on another.
const DRIFT_OF_CORES: f64 = 1.5;
/// A card is not shared, but its clock falls as it gets hot.
const DRIFT_OF_CARDS: f64 = 1.1;

/// A card is full only while every thread has a unit, so a sample gives each of them this many.
const UNITS_PER_THREAD_OF_A_CARD: usize = 16;

/// What a count would cost on this machine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimeEstimate {
    /// What would do the counting.
    pub hardware: Hardware,
    /// The time on one core, or on one card.
    pub seconds: f64,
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

impl TimeEstimate {
    /// Samples the units of any board for about `budget`, on one core or on all the cards.
    pub fn new(
        backend: &dyn Backend,
        board: &Board,
        budget: Duration,
        cancel: &Cancel,
    ) -> Result<Self, Error> {
        backend.info().admits(Task::Count, board)?;
        backend.availability()?;
        let terms = terms(board)?;
        let share = budget / terms.len().max(1) as u32;
        let mut estimate = Self::default();
        for term in terms {
            estimate = estimate.then(Self::sample(&*backend.counter(term)?, share, cancel)?);
        }
        Ok(estimate)
    }

    /// The times between which the count should end on one core or card. This allows for the
    /// sampling, and for a machine whose speed drifts.
    pub fn likely_seconds(&self) -> RangeInclusive<f64> {
        let drift = if self.hardware == Hardware::Cores { DRIFT_OF_CORES } else { DRIFT_OF_CARDS };
        let sampling = self.standard_error / self.seconds.max(f64::MIN_POSITIVE);
        let factor = (STANDARD_ERRORS * sampling).hypot(drift.ln()).exp();
        self.seconds / factor..=self.seconds * factor
    }

    /// Samples units for about `budget`, or until it has tried them all.
    fn sample(counter: &dyn UnitCounter, budget: Duration, cancel: &Cancel) -> Result<Self, Error> {
        let start = Instant::now();
        let families = counter.units().numbers_by_family().into_iter();
        let mut strata: Vec<_> =
            families.map(|units| Stratum { units, sampled: 0, seconds: Vec::new() }).collect();
        for stratum in &mut strata {
            stratum.sample(counter, cancel)?;
        }
        while start.elapsed() < budget {
            let open = strata.iter_mut().filter(|stratum| stratum.sampled < stratum.len());
            let Some(stratum) = open.max_by(|a, b| a.need().total_cmp(&b.need())) else { break };
            stratum.sample(counter, cancel)?;
        }
        let (shared_bytes, thread_bytes) = counter.memory();
        Ok(Self {
            hardware: counter.hardware(),
            seconds: strata.iter().map(Stratum::total).sum(),
            standard_error: strata.iter().map(Stratum::variance_of_total).sum::<f64>().sqrt(),
            samples: strata.iter().map(|stratum| stratum.sampled as usize).sum(),
            shared_bytes,
            thread_bytes,
            units: counter.units().total(),
        })
    }

    /// The cost of this count, and of another after it.
    fn then(self, other: Self) -> Self {
        Self {
            hardware: other.hardware,
            seconds: self.seconds + other.seconds,
            standard_error: self.standard_error.hypot(other.standard_error),
            samples: self.samples + other.samples,
            shared_bytes: self.shared_bytes.max(other.shared_bytes),
            thread_bytes: self.thread_bytes.max(other.thread_bytes),
            units: self.units + other.units,
        }
    }
}

/// The units of one family, and what is known of their times.
struct Stratum {
    units: Range<u64>,
    /// How many units the samples have had.
    sampled: u64,
    /// The mean time of a unit in each sample.
    seconds: Vec<f64>,
}

impl Stratum {
    fn len(&self) -> u64 {
        self.units.end - self.units.start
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

    fn sample(&mut self, counter: &dyn UnitCounter, cancel: &Cancel) -> Result<(), Error> {
        let size = match counter.hardware() {
            Hardware::Cores => 1,
            cards => cards.threads(1) * UNITS_PER_THREAD_OF_A_CARD,
        };
        let order = Mixer::new(self.len());
        let offsets = (self.sampled..).take(size).map_while(|position| order.get(position));
        let units: Vec<_> = offsets
            .map(|offset| self.units.start + (offset + self.len() / 2) % self.len())
            .collect();
        self.seconds.push(counter.time(&units, cancel)?);
        self.sampled += units.len() as u64;
        Ok(())
    }
}

#[test]
fn the_range_of_a_slow_day_holds_the_time_of_a_quick_one() {
    let slow = TimeEstimate { seconds: 161.0, standard_error: 16.1, ..TimeEstimate::default() };
    assert!(slow.likely_seconds().contains(&104.0));
    assert!(!slow.likely_seconds().contains(&80.0));
}
