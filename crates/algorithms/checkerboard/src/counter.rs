//! Counting a plain board one unit at a time, as a stored run does.

use std::sync::Arc;
use std::time::Duration;

use nqueens_core::{Cancel, Error};

use crate::engine::estimate::Estimate;
use crate::engine::pace::Pace;
use crate::engine::{Engine, engine};
use crate::simd::Simd;
use crate::units::division::Division;
use crate::worker::Wanted;

/// Counts the units of a [`Division`], in any order and from any number of threads.
pub struct Counter {
    division: Arc<Division>,
    engine: Box<dyn Engine>,
}

impl Counter {
    pub(crate) fn new(division: Division, simd: Simd) -> Self {
        let division = Arc::new(division);
        Self { engine: engine(division.clone(), simd), division }
    }

    /// The units that there are to count.
    pub fn division(&self) -> &Division {
        &self.division
    }

    /// The unit's share of the total.
    pub fn count(&self, unit: u64, cancel: &Cancel) -> Result<u128, Error> {
        Ok(self.engine.count(unit, Wanted::Solutions, &mut Pace::full(cancel))?.solutions)
    }

    /// Samples units on one thread for about `budget`, or until it has tried them all.
    pub fn estimate(&self, budget: Duration, cancel: &Cancel) -> Result<Estimate, Error> {
        Estimate::sample(&*self.engine, budget, cancel)
    }
}
