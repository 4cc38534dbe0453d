//! Runs code that may panic or never return.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use nqueens_core::Cancel;

use crate::stopwatch::Stopwatch;

/// How long a cancelled thread has to end before it is left behind.
const GRACE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(25);
const STACK_BYTES: usize = 64 << 20;

pub(crate) enum Guarded<T> {
    Done(T),
    Panicked(String),
    Late,
}

/// Runs `job` on a thread of its own until it ends, `limit` passes or `interrupt` is set.
pub(crate) fn run<T: Send + 'static>(
    limit: Duration,
    interrupt: &Cancel,
    job: impl FnOnce(Cancel) -> T + Send + 'static,
) -> Guarded<T> {
    let cancel = Cancel::default();
    let (sender, receiver) = mpsc::channel();
    let jobs_cancel = cancel.clone();
    let spawned = thread::Builder::new()
        .name("solver".into())
        .stack_size(STACK_BYTES)
        .spawn(move || drop(sender.send(catch_unwind(AssertUnwindSafe(|| job(jobs_cancel))))));
    if let Err(error) = spawned {
        return Guarded::Panicked(format!("no thread to run on: {error}"));
    }
    let start = Stopwatch::start();
    while start.elapsed() < limit && !interrupt.is_cancelled() {
        match receiver.recv_timeout(TICK.min(limit.saturating_sub(start.elapsed()))) {
            Ok(Ok(value)) => return Guarded::Done(value),
            Ok(Err(payload)) => {
                let text = payload.downcast_ref::<&str>().map(ToString::to_string);
                return Guarded::Panicked(
                    text.or(payload.downcast_ref().cloned()).unwrap_or_default(),
                );
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Guarded::Panicked("its thread died".into());
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    cancel.cancel();
    drop(receiver.recv_timeout(GRACE));
    Guarded::Late
}
