//! Counts units on one code path, from any number of threads.

pub(crate) mod pace;
pub(crate) mod parallel;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nqueens_core::{Cancel, Error};
use nqueens_vectors::{Kernel, Portable};

use crate::backend::{Hardware, UnitCounter};
use crate::engine::pace::{Pace, Thinning};
use crate::simd::Simd;
use crate::starts::kept::{self, Kept};
use crate::units::Units;
use crate::worker::{UnitResult, Wanted, Worker};

/// The engine for a path that this CPU has.
pub(crate) fn engine(units: Arc<dyn Units>, simd: Simd) -> Box<dyn UnitCounter> {
    debug_assert!(simd.is_available());
    #[cfg(target_arch = "x86_64")]
    if let (Simd::Avx512, Some(kernel)) = (simd, nqueens_vectors::Avx512::detect()) {
        return Engine::boxed(kernel, units);
    } else if let (Simd::Avx2, Some(kernel)) = (simd, nqueens_vectors::Avx2::detect()) {
        return Engine::boxed(kernel, units);
    }
    Engine::boxed(Portable, units)
}

struct Engine<K, const N: usize> {
    kernel: K,
    units: Arc<dyn Units>,
    kept: Kept<N>,
    idle: Mutex<Vec<Worker<N>>>,
}

impl<K: Kernel<N>, const N: usize> Engine<K, N> {
    fn boxed(kernel: K, units: Arc<dyn Units>) -> Box<dyn UnitCounter> {
        Box::new(Self { kernel, kept: Kept::new(&*units), units, idle: Mutex::default() })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker<N>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, unit: u64, wanted: Wanted, pace: &mut Pace<'_>) -> Result<UnitResult, Error> {
        let unit = self.units.get(unit)?;
        let mut worker = self.idle().pop().unwrap_or_default();
        let counted = worker.count(self.kernel, &unit, &self.kept, wanted, pace);
        self.idle().push(worker);
        counted
    }

    /// The time that a unit would take in full, from a thinned-out count of it.
    fn seconds(&self, unit: u64, cancel: &Cancel) -> Result<f64, Error> {
        let mut thinning = Thinning::new(unit);
        self.run(unit, Wanted::Solutions, &mut Pace { cancel, thinning: Some(&mut thinning) })?;
        Ok(thinning.seconds())
    }
}

impl<K: Kernel<N>, const N: usize> UnitCounter for Engine<K, N> {
    fn units(&self) -> &dyn Units {
        &*self.units
    }

    fn hardware(&self) -> Hardware {
        Hardware::Cores
    }

    fn count(&self, unit: u64, cancel: &Cancel) -> Result<u128, Error> {
        Ok(self.run(unit, Wanted::Solutions, &mut Pace::full(cancel))?.solutions)
    }

    fn count_with_work(&self, unit: u64, cancel: &Cancel) -> Result<(u128, u64), Error> {
        let counted = self.run(unit, Wanted::SolutionsAndWork, &mut Pace::full(cancel))?;
        Ok((counted.solutions, counted.placements))
    }

    fn time(&self, units: &[u64], cancel: &Cancel) -> Result<f64, Error> {
        let mut total = 0.0;
        for &unit in units {
            // A real count makes the kept starts just once, so they must not be part of a sample.
            if self.units.grid().queens() <= kept::MOST_QUEENS {
                self.seconds(unit, cancel)?;
            }
            total += self.seconds(unit, cancel)?;
        }
        Ok(total / units.len() as f64)
    }

    fn memory(&self) -> (usize, usize) {
        (self.kept.projected_bytes(), self.idle().iter().map(Worker::bytes).max().unwrap_or(0))
    }
}
