//! A list that is written as it is found.

use std::io::{BufWriter, Stdout, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use nqueens_core::{Board, Error, Solver, Task};
use nqueens_formats::Writer;

use super::output::failure;
use crate::console;
use crate::exit::Outcome;
use crate::options::{Limits, warn_if_slow};
use crate::watch::Watch;

const FLUSH_INTERVAL: Duration = Duration::from_millis(50);
/// A list that stops this soon costs about as much as finding one solution.
const FEW: u64 = 10_000;

type Output = Writer<BufWriter<Stdout>>;

/// The job of `all` and `judge`.
pub(crate) struct Listing<'a> {
    pub(crate) solver: &'a dyn Solver,
    pub(crate) board: &'a Board,
    pub(crate) unique: bool,
    /// The most solutions to write.
    pub(crate) limit: Option<u64>,
    pub(crate) limits: &'a Limits,
}

impl Listing<'_> {
    /// Says so if the list will take ages or leave threads idle.
    pub(crate) fn warn(&self) {
        let info = self.solver.info();
        if self.limits.threads.is_some_and(|threads| threads > 1) && !info.parallel {
            console::say(format!("note: {} does this on one thread", info.name));
        }
        let like = if self.limit.is_some_and(|limit| limit <= FEW) { Task::One } else { Task::All };
        warn_if_slow(&info, Task::All, like, self.board);
    }

    /// Writes the solutions, and returns how the search ended.
    ///
    /// Output is buffered, so a second thread sends it on while the search is busy. The lock keeps
    /// that from happening inside a placement.
    pub(crate) fn write(&self, output: &mut Output, watch: &Watch) -> Outcome<Result<(), Error>> {
        if self.limit == Some(0) {
            return Ok(Ok(()));
        }
        let output = &Mutex::new(output);
        let cancel = watch.cancel();
        thread::scope(|scope| {
            let (_searching, ended) = mpsc::channel::<()>();
            thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(FLUSH_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                    if lock(output).output().flush().is_err() {
                        // The failure comes up again when the output is closed.
                        return cancel.cancel();
                    }
                }
            })?;
            let mut fault = None;
            let list = if self.unique { Solver::all_unique } else { Solver::all };
            let end =
                list(self.solver, self.board, &mut self.limits.context(watch), &mut |columns| {
                    let mut output = lock(output);
                    fault = output.write(columns.iter().copied()).err();
                    let is_full = self.limit.is_some_and(|limit| output.written() >= limit.into());
                    if fault.is_some() || is_full {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
            fault.map_or(Ok(end), |fault| Err(failure(fault)))
        })
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
