//! One time limit for all the steps of a command.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::console;
use crate::exit::{CommandResult, Exit, Failure};

/// Lets a step that is all but done end by itself, so that the command can close its output.
const LEEWAY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub(crate) struct Deadline {
    pub(crate) start: Instant,
    pub(crate) limit: Option<Duration>,
}

/// A limit that counts from now.
impl From<Option<Duration>> for Deadline {
    fn from(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit }
    }
}

impl Deadline {
    pub(super) fn has_passed(self) -> bool {
        self.check().is_err()
    }

    /// Fails once the time is up.
    pub(super) fn check(self) -> CommandResult<()> {
        match self.limit {
            Some(limit) if self.start.elapsed() >= limit => Err(stopped_at(limit)),
            _ => Ok(()),
        }
    }

    /// Does a step that cannot be cancelled, such as reading a file. If the time is up first, the
    /// process ends there, so the step must have nothing to save and print no result.
    pub(crate) fn enforce<T>(self, step: impl FnOnce() -> CommandResult<T>) -> CommandResult<T> {
        let Some(limit) = self.limit else { return step() };
        let patience = limit.saturating_sub(self.start.elapsed()).saturating_add(LEEWAY);
        thread::scope(|scope| {
            let (_under_way, ended) = mpsc::channel::<()>();
            thread::Builder::new().spawn_scoped(scope, move || {
                if ended.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
                    let failure = stopped_at(limit);
                    console::report(&failure);
                    std::process::exit(failure.exit as i32);
                }
            })?;
            step()
        })
    }
}

fn stopped_at(limit: Duration) -> Failure {
    let seconds = limit.as_secs_f64();
    Failure::new(Exit::Undecided, format!("stopped at the time limit of {seconds} s"))
}
