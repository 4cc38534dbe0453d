//! What WebAssembly lacks. It has no clock, and no second thread to watch a search or to stop it.

use nqueens_lab::Step;
use nqueens_lab::parts::core::{Cancel, Context, Observer, Progress, Work};

/// Whoever asks a question: the browser, or a test.
pub trait Host {
    /// The time, from any start.
    fn seconds(&self) -> f64;

    /// Hears, very often, of the share that is done and the solutions so far. Either may be 0 for
    /// unknown.
    fn report(&self, share: f64, solutions: u64);
}

/// Reading the clock costs as much as some dozens of steps.
const STEPS_BETWEEN_LOOKS: u32 = 256;

/// Runs a search that reports to the host, and is stopped after so many seconds.
pub(crate) fn watched<T>(
    host: &dyn Host,
    seconds: f64,
    search: impl FnOnce(&mut Context<'_>) -> T,
) -> (T, Work) {
    let deadline = host.seconds() + seconds;
    let cancel = Cancel::default();
    let progress = Progress::default();
    let mut work = Work::default();
    let mut steps: u32 = 0;
    let mut observer = |step| {
        work.step(step);
        steps = steps.wrapping_add(1);
        // One such step may stand for any amount of work.
        let is_long = matches!(step, Step::Bulk(candidates) if candidates > 1);
        if is_long || steps.is_multiple_of(STEPS_BETWEEN_LOOKS) {
            host.report(progress.get(), work.solutions);
            if host.seconds() > deadline {
                cancel.cancel();
            }
        }
    };
    let context = Context::default().with_cancel(cancel.clone()).with_progress(progress.clone());
    let outcome = search(&mut context.with_observer(&mut observer));
    (outcome, work)
}
