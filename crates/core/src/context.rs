use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::{Effort, Error, Observer, Step};

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the search to stop. It does so within about 100 ms.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether the search should stop.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// [`Error::Stopped`] if the search should stop.
    #[inline]
    pub fn check(&self) -> Result<(), Error> {
        if self.is_cancelled() { Err(Error::Stopped) } else { Ok(()) }
    }
}

/// The share of a search that is done, to be read from another thread. Clones share one value.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    /// Reports a share from 0 to 1.
    pub fn set(&self, share: f64) {
        self.0.store(share.clamp(0.0, 1.0).to_bits(), Relaxed);
    }

    /// The share last reported; 0 if the solver cannot tell.
    pub fn get(&self) -> f64 {
        f64::from_bits(self.0.load(Relaxed))
    }
}

/// How a solver is to run. The default is one thread, seed 0 and nobody watching.
pub struct Context<'a> {
    pub(crate) cancel: Cancel,
    pub(crate) progress: Progress,
    pub(crate) observer: Option<&'a mut dyn Observer>,
    threads: usize,
    seed: u64,
    reported_time: Option<Duration>,
    reported_effort: Effort,
}

impl Default for Context<'_> {
    fn default() -> Self {
        let (cancel, progress) = Default::default();
        Self {
            cancel,
            progress,
            observer: None,
            threads: 1,
            seed: 0,
            reported_time: None,
            reported_effort: Effort::default(),
        }
    }
}

impl<'a> Context<'a> {
    /// Lets `cancel` stop the search.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Has the search report to `progress`.
    #[must_use]
    pub fn with_progress(self, progress: Progress) -> Self {
        Self { progress, ..self }
    }

    /// Shows each step to `observer`.
    #[must_use]
    pub fn with_observer(self, observer: &'a mut dyn Observer) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// Allows up to this many threads.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Seeds a random solver.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The flag to look at now and then.
    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// Where to report the share done.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// How many threads the solver may use: one while it is observed.
    pub fn threads(&self) -> usize {
        if self.is_observed() { 1 } else { self.threads }
    }

    /// The seed for a random solver.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// For a solver that runs elsewhere, such as a program: says how long a run took there, so that
    /// reading its answer is not timed. The times of several runs add up.
    pub fn report_time(&mut self, time: Duration) {
        self.reported_time = Some(self.reported_time.unwrap_or_default().saturating_add(time));
    }

    /// The sum of what was given to [`report_time`](Self::report_time), if anything was.
    pub fn reported_time(&self) -> Option<Duration> {
        self.reported_time
    }

    /// For a solver that runs elsewhere, and so shows no steps: says what its last run took.
    pub fn report_effort(&mut self, effort: Effort) {
        self.reported_effort = effort;
    }

    /// What was last given to [`report_effort`](Self::report_effort).
    pub fn reported_effort(&self) -> Effort {
        self.reported_effort
    }

    /// Whether anybody wants the steps.
    pub fn is_observed(&self) -> bool {
        self.observer.is_some()
    }

    /// Shows a step to the observer, if there is one. A hot loop uses a [`Probe`](crate::Probe).
    #[inline]
    pub fn step(&mut self, step: Step) {
        if let Some(observer) = &mut self.observer {
            observer.step(step);
        }
    }
}
