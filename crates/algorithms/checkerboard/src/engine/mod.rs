//! Counts units on one code path, from any number of threads.

pub(crate) mod estimate;
pub(crate) mod pace;
pub(crate) mod parallel;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nqueens_core::Error;
use nqueens_vectors::{Kernel, Portable};

use crate::engine::pace::Pace;
use crate::simd::Simd;
use crate::starts::kept::Kept;
use crate::units::Units;
use crate::worker::{Counted, Wanted, Worker};

/// Hides the kernel and the width of its vectors.
pub(crate) trait Engine: Send + Sync {
    fn units(&self) -> &dyn Units;

    fn count(&self, unit: u64, wanted: Wanted, pace: &mut Pace<'_>) -> Result<Counted, Error>;

    /// The memory that all threads will share, to judge by the work so far.
    fn shared_bytes(&self) -> usize;

    /// The most memory that one thread has needed so far.
    fn thread_bytes(&self) -> usize;
}

/// The engine for a path that this CPU has.
pub(crate) fn engine(units: Arc<dyn Units>, simd: Simd) -> Box<dyn Engine> {
    debug_assert!(simd.is_available());
    #[cfg(target_arch = "x86_64")]
    if let (Simd::Avx512, Some(kernel)) = (simd, nqueens_vectors::Avx512::detect()) {
        return Path::boxed(kernel, units);
    } else if let (Simd::Avx2, Some(kernel)) = (simd, nqueens_vectors::Avx2::detect()) {
        return Path::boxed(kernel, units);
    }
    Path::boxed(Portable, units)
}

struct Path<K, const N: usize> {
    kernel: K,
    units: Arc<dyn Units>,
    kept: Kept<N>,
    idle: Mutex<Vec<Worker<N>>>,
}

impl<K: Kernel<N>, const N: usize> Path<K, N> {
    fn boxed(kernel: K, units: Arc<dyn Units>) -> Box<dyn Engine> {
        Box::new(Self { kernel, kept: Kept::new(&*units), units, idle: Mutex::default() })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker<N>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Kernel<N>, const N: usize> Engine for Path<K, N> {
    fn units(&self) -> &dyn Units {
        &*self.units
    }

    fn count(&self, unit: u64, wanted: Wanted, pace: &mut Pace<'_>) -> Result<Counted, Error> {
        if unit >= self.units.total() {
            return Err(Error::Failed(format!("there is no unit {unit}")));
        }
        let mut worker = self.idle().pop().unwrap_or_default();
        let counted = worker.count(self.kernel, &self.units.unit(unit), &self.kept, wanted, pace);
        self.idle().push(worker);
        counted
    }

    fn shared_bytes(&self) -> usize {
        self.kept.projected_bytes()
    }

    fn thread_bytes(&self) -> usize {
        self.idle().iter().map(Worker::bytes).max().unwrap_or(0)
    }
}
