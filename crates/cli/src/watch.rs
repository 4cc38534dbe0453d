//! A thread beside a job that minds Ctrl-C, the time limit and the progress bar.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use nqueens_compare::time;
use nqueens_core::{Cancel, Context, Error, Progress};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::exit::{Exit, Failure, Outcome};

const TICK: Duration = Duration::from_millis(25);
const BAR_AFTER: Duration = Duration::from_secs(1);
const BAR_STEPS: u64 = 10_000;

/// What a job does with the terminal and the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It prints at its end.
    Quiet,
    /// It prints as it goes, so a bar on the same terminal would be in its way.
    Streaming,
    /// It has work to save or processes to stop before it ends.
    Careful,
}

pub(crate) struct Watch {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

struct Shared {
    kind: Kind,
    timeout: Option<Duration>,
    cancel: Cancel,
    progress: Progress,
    interrupted: Arc<AtomicBool>,
    finished: AtomicBool,
}

impl Watch {
    /// Read any input first: until now Ctrl-C ends the process by itself.
    pub(crate) fn start(kind: Kind, timeout: Option<Duration>) -> Outcome<Self> {
        let (cancel, progress, interrupted, finished) = Default::default();
        let shared = Arc::new(Shared { kind, timeout, cancel, progress, interrupted, finished });
        let threads_share = Arc::clone(&shared);
        let thread = thread::Builder::new().spawn(move || threads_share.mind())?;
        let watch = Self { shared, thread: Some(thread) };
        // SIGHUP is left alone, so that `nohup` works.
        [SIGINT, SIGTERM].into_iter().try_for_each(|signal| watch.stop_on(signal))?;
        Ok(watch)
    }

    pub(crate) fn stop_on(&self, signal: i32) -> io::Result<()> {
        signal_hook::flag::register(signal, Arc::clone(&self.shared.interrupted)).map(drop)
    }

    pub(crate) fn cancel(&self) -> &Cancel {
        &self.shared.cancel
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.shared.progress
    }

    pub(crate) fn context<'a>(&self) -> Context<'a> {
        Context::default().with_cancel(self.cancel().clone()).with_progress(self.progress().clone())
    }

    /// Fails if the job was stopped from outside.
    pub(crate) fn check(&self) -> Outcome<()> {
        if self.shared.interrupted.load(Relaxed) {
            Err(Failure::new(Exit::Interrupted, "interrupted"))
        } else if let Some(timeout) = self.shared.timeout.filter(|_| self.cancel().is_cancelled()) {
            let limit = timeout.as_secs_f64();
            Err(Failure::new(Exit::Undecided, format!("stopped at the time limit of {limit} s")))
        } else {
            Ok(())
        }
    }

    /// Why a solver has no answer.
    pub(crate) fn explain(&self, solver: &str, error: Error) -> Failure {
        let stopped = self.check().err().filter(|_| error == Error::Stopped);
        stopped.unwrap_or_else(|| Failure::of_solver(solver, error))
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

impl Shared {
    fn mind(&self) {
        let has_bar = io::stderr().is_terminal()
            && !(self.kind == Kind::Streaming && io::stdout().is_terminal());
        let grace = Duration::from_millis(if self.kind == Kind::Careful { 20_000 } else { 500 });
        let (start, mut bar, mut interrupted_at) = (Instant::now(), None, None);
        let mut is_stuck = false;
        while !self.finished.load(Relaxed) && !is_stuck {
            if self.interrupted.load(Relaxed) {
                self.cancel.cancel();
                is_stuck = interrupted_at.get_or_insert_with(Instant::now).elapsed() > grace;
            } else if self.timeout.is_some_and(|timeout| start.elapsed() >= timeout) {
                self.cancel.cancel();
            } else if has_bar && start.elapsed() > BAR_AFTER {
                show(bar.get_or_insert_with(new_bar), self.progress.get(), start.elapsed());
            }
            thread::park_timeout(TICK);
        }
        bar.inspect(ProgressBar::finish_and_clear);
        if is_stuck {
            std::process::exit(Exit::Interrupted as i32);
        }
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {msg}");
    ProgressBar::new(BAR_STEPS).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Solvers mix heavy and light work, so the mean rate so far is the best guide to the time left.
fn show(bar: &ProgressBar, share: f64, elapsed: Duration) {
    let left = elapsed.as_secs_f64() * (1.0 - share) / share;
    bar.set_position((share * BAR_STEPS as f64) as u64);
    bar.set_message(match left {
        ..1e13 => format!("{:5.1}%, {:>9} left", 100.0 * share, time(left.max(1.0))),
        _ => "time left unknown".into(),
    });
}
