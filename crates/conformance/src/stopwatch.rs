//! A clock that stands still while the process is suspended, as by Ctrl-Z.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// How long this process has been suspended in all.
static SUSPENDED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// Measures the time that counts against a solver.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// Starts one.
    pub fn start() -> Self {
        Self(now())
    }

    /// The time since its start, less any that passed [off the clock](Self::hold_all).
    pub fn elapsed(self) -> Duration {
        now().saturating_duration_since(self.0)
    }

    /// Stops every stopwatch while `pause` runs, which must not read one.
    pub fn hold_all(pause: impl FnOnce()) {
        // A thread that wakes before this one waits for the lock, and so never sees the pause.
        let mut suspended = SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner);
        let start = Instant::now();
        pause();
        *suspended += start.elapsed();
    }
}

fn now() -> Instant {
    let suspended = SUSPENDED.lock().unwrap_or_else(PoisonError::into_inner);
    Instant::now() - *suspended
}
