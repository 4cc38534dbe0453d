//! A thread beside a job that minds Ctrl-C, the time limit and the progress bar.

mod bar;
mod deadline;
mod signals;
#[cfg(unix)]
mod suspension;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use nqueens_core::{Cancel, Context, Progress};
use nqueens_lab::{Error, Monitor};

pub(crate) use deadline::Deadline;

use crate::console;
use crate::exit::{CommandResult, Exit, Failure};
use bar::Bar;
use signals::Signals;

const TICK: Duration = Duration::from_millis(25);
/// How long a cancelled job has to end by itself, before the process is ended.
const GRACE: Duration = Duration::from_millis(500);
const GRACE_TO_CLEAN_UP: Duration = Duration::from_secs(20);

/// What a job does with the terminal and the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum JobKind {
    /// It prints at its end.
    Quiet,
    /// It prints as it goes, so a bar on the same terminal would be in its way.
    Streaming,
    /// It has work to save or processes to stop before it ends.
    Careful,
}

pub(crate) struct Watch {
    shared: Arc<WatchState>,
    thread: Option<JoinHandle<()>>,
}

struct WatchState {
    kind: JobKind,
    deadline: Deadline,
    monitor: Monitor,
    signals: Signals,
    finished: AtomicBool,
}

impl Watch {
    /// Read any input first: while there is no watch, Ctrl-C ends the process by itself.
    pub(crate) fn start(kind: JobKind, deadline: impl Into<Deadline>) -> CommandResult<Self> {
        let signals = Signals::catch()?;
        if kind == JobKind::Careful {
            #[cfg(unix)]
            signals.guard_programs()?;
        }
        let shared = Arc::new(WatchState {
            kind,
            deadline: deadline.into(),
            monitor: Monitor::default().with_listener(console::tell),
            signals,
            finished: AtomicBool::new(false),
        });
        let threads_share = Arc::clone(&shared);
        let thread = thread::Builder::new().spawn(move || threads_share.mind())?;
        Ok(Self { shared, thread: Some(thread) })
    }

    #[cfg(unix)]
    pub(crate) fn stop_on(&self, signal: i32) -> io::Result<()> {
        self.shared.signals.also_catch(signal)
    }

    pub(crate) fn monitor(&self) -> &Monitor {
        &self.shared.monitor
    }

    pub(crate) fn cancel(&self) -> &Cancel {
        self.monitor().cancel()
    }

    pub(crate) fn progress(&self) -> &Progress {
        self.monitor().progress()
    }

    pub(crate) fn context<'a>(&self) -> Context<'a> {
        self.monitor().context()
    }

    /// Fails if the job was stopped from outside.
    pub(crate) fn check(&self) -> CommandResult<()> {
        self.shared.check()
    }

    /// Watches one call of the library, and no more, so that the bar is gone before the result comes.
    pub(crate) fn over<T>(
        self,
        call: impl FnOnce(&Monitor) -> Result<T, Error>,
    ) -> CommandResult<T> {
        call(self.monitor()).map_err(|error| self.failure(error))
    }

    /// Why a call has no answer. Only the watch knows what stopped it.
    pub(crate) fn failure(&self, error: Error) -> Failure {
        let stopped = self.check().err().filter(|_| matches!(error, Error::Stopped));
        stopped.unwrap_or_else(|| error.into())
    }

    /// The same for a solver that was called directly.
    pub(crate) fn explain(&self, solver: &str, error: nqueens_core::Error) -> Failure {
        self.failure(Error::of_solver(solver, error))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.shared.finished.store(true, Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            drop(thread.join());
        }
    }
}

impl WatchState {
    fn check(&self) -> CommandResult<()> {
        if self.signals.have_come() {
            Err(Failure::new(Exit::Interrupted, "interrupted"))
        } else if self.monitor.cancel().is_cancelled() {
            self.deadline.check()
        } else {
            Ok(())
        }
    }

    fn mind(&self) {
        let has_bar = io::stderr().is_terminal()
            && !(self.kind == JobKind::Streaming && io::stdout().is_terminal());
        let grace = if self.kind == JobKind::Careful { GRACE_TO_CLEAN_UP } else { GRACE };
        let mut bar = Bar::new();
        let mut cancelled_at = None;
        while !self.finished.load(Relaxed) {
            #[cfg(unix)]
            suspension::obey();
            let is_interrupted = self.signals.have_come();
            if is_interrupted || self.deadline.has_passed() {
                self.monitor.cancel().cancel();
                // A time limit waits for output to end whole, and for work to be saved.
                let may_be_ended = is_interrupted || self.kind == JobKind::Quiet;
                if may_be_ended && cancelled_at.get_or_insert_with(Instant::now).elapsed() > grace {
                    drop(bar);
                    return self.end_process();
                }
            } else if has_bar {
                bar.show(self.monitor.progress().get());
            }
            thread::park_timeout(TICK);
        }
    }

    fn end_process(&self) {
        if let Err(failure) = self.check() {
            // After a signal nothing may delay the end, and stderr could be a full pipe.
            if failure.exit != Exit::Interrupted {
                console::report(&failure);
            }
            std::process::exit(failure.exit as i32);
        }
    }
}
