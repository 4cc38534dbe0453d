//! A solver's list as an iterator.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use nqueens_core::{Board, Cancel, Context, Error, Solver, Task, Visit};

/// [`Solver::all`] or [`Solver::all_unique`].
type ListMethod =
    fn(&(dyn Solver + 'static), &Board, &mut Context<'_>, &mut Visit<'_>) -> Result<(), Error>;

/// The search waits when it is this many solutions ahead of the reader.
const MOST_AHEAD: usize = 1024;
/// How often a reader that waits looks whether it has been cancelled.
const TICK: Duration = Duration::from_millis(20);

type Item = Result<Vec<u32>, Error>;

/// The solutions of a board, in the order of their solver, which runs on a thread of its own.
/// An error is the last item. It is [`Error::Stopped`] soon after the context has been cancelled.
#[derive(Debug)]
pub struct Solutions {
    /// `None` after the last item. In it, `None` says that the list is whole.
    found: Option<Receiver<Option<Item>>>,
    callers_cancel: Cancel,
    /// The caller's may serve other jobs too, so the search has its own.
    own_cancel: Cancel,
}

impl Solutions {
    /// Starts to list every solution, if the solver takes the job.
    pub fn all(
        solver: Arc<dyn Solver>,
        board: Board,
        context: &Context<'_>,
    ) -> Result<Self, Error> {
        solver.info().admits(Task::All, &board)?;
        Self::start(Solver::all, solver, board, context)
    }

    /// Like [`all`](Self::all), for the least solution of each class under rotation and reflection.
    pub fn all_unique(
        solver: Arc<dyn Solver>,
        board: Board,
        context: &Context<'_>,
    ) -> Result<Self, Error> {
        solver.info().admits_unique(Task::All, &board)?;
        Self::start(Solver::all_unique, solver, board, context)
    }

    /// Like [`next`](Iterator::next), but waits no longer than `patience`. So a caller can look for
    /// Ctrl-C, say, while the next solution is far off.
    pub fn next_within(&mut self, patience: Duration) -> Poll<Option<Item>> {
        let Some(found) = &self.found else { return Poll::Ready(None) };
        let item = match self.callers_cancel.check().map(|()| found.recv_timeout(patience)) {
            Ok(Ok(item)) => item,
            Ok(Err(RecvTimeoutError::Timeout)) => return Poll::Pending,
            Ok(Err(RecvTimeoutError::Disconnected)) => {
                Some(Err(Error::Failed("it panicked".into())))
            }
            Err(stopped) => Some(Err(stopped)),
        };
        if !matches!(item, Some(Ok(_))) {
            self.end();
        }
        Poll::Ready(item)
    }

    fn start(
        list: ListMethod,
        solver: Arc<dyn Solver>,
        board: Board,
        context: &Context<'_>,
    ) -> Result<Self, Error> {
        let (sender, found) = mpsc::sync_channel(MOST_AHEAD);
        let own_cancel = Cancel::default();
        let cancel = own_cancel.clone();
        let progress = context.progress().clone();
        let threads = context.threads();
        let search = move || {
            let context = Context::default().with_cancel(cancel).with_progress(progress);
            let end = list(&*solver, &board, &mut context.with_threads(threads), &mut |columns| {
                match sender.send(Some(Ok(columns.to_vec()))) {
                    Ok(()) => ControlFlow::Continue(()),
                    Err(_) => ControlFlow::Break(()),
                }
            });
            drop(sender.send(end.err().map(Err)));
        };
        thread::Builder::new().spawn(search).map_err(|error| Error::Failed(error.to_string()))?;
        Ok(Self { found: Some(found), callers_cancel: context.cancel().clone(), own_cancel })
    }

    fn end(&mut self) {
        self.own_cancel.cancel();
        self.found = None;
    }
}

impl Iterator for Solutions {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            if let Poll::Ready(item) = self.next_within(TICK) {
                return item;
            }
        }
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.end();
    }
}
