use std::ops::ControlFlow;
use std::sync::Arc;

use crate::{Board, Context, Info, Placement, Settings, Task, is_least_of_class};

/// Receives each solution in turn, and may stop the search.
pub type Visit<'a> = dyn FnMut(&[u32]) -> ControlFlow<()> + 'a;

/// Why a solver has no answer. "There is no solution" is an answer, and so not among these.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The job is not one that the solver takes.
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    /// An incomplete search ended with nothing. There may still be a solution.
    #[error("gave up, which does not mean that there is no solution")]
    GaveUp,
    /// The search was cancelled.
    #[error("was stopped")]
    Stopped,
    /// Something broke.
    #[error("failed: {0}")]
    Failed(String),
    /// A program printed something that cannot be understood. It may be right or wrong.
    #[error("printed what cannot be read: {0}")]
    Unreadable(String),
}

/// What a solver cannot do. Each message reads on from the solver's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// It does not do this task.
    #[error("cannot do the task `{0}`")]
    Task(Task),
    /// The board is too large.
    #[error("takes boards up to n = {largest}: {reason}")]
    Size {
        /// The largest size that it takes.
        largest: usize,
        /// Why.
        reason: String,
    },
    /// The board has fixed queens or blocked squares.
    #[error("cannot take fixed queens or blocked squares")]
    Constraints,
    /// The board asks for more or fewer than n queens.
    #[error("cannot place any other number of queens than n")]
    Queens,
    /// Classes of solutions were asked for, on a board that lacks the symmetry.
    #[error("cannot group solutions by symmetry on a board that changes when turned or mirrored")]
    Asymmetric,
    /// Anything else, as words that follow "cannot".
    #[error("cannot {0}")]
    Other(String),
    /// This machine lacks something that the solver needs, such as a graphics card.
    #[error("is unavailable: {0}")]
    Unavailable(String),
    /// A search was to start from a given placement.
    #[error("cannot start from a given placement")]
    Start,
}

/// An N-Queens algorithm.
///
/// A search implements [`info`](Self::info) and [`all`](Self::all) and gets the rest. A counter
/// implements [`count`](Self::count) instead, and a construction [`one`](Self::one). Each method
/// that you implement starts by asking [`Info::admits`].
pub trait Solver: Send + Sync {
    /// What the solver is and what it can do.
    fn info(&self) -> Info;

    /// The same algorithm with these settings, if it has [options](Info::with_options).
    /// [`configure`](crate::configure) calls it.
    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Solver>> {
        let _ = settings;
        None
    }

    /// Whether the solver can run on this machine. If not, it is [`Unsupported::Unavailable`].
    fn availability(&self) -> Result<(), Unsupported> {
        Ok(())
    }

    /// Streams every solution to `visit`. Stopping early through `visit` is no error.
    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        let _ = (board, context, visit);
        Err(Unsupported::Task(Task::All).into())
    }

    /// The number of solutions.
    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        self.info().admits(Task::Count, board)?;
        tally(|visit| self.all(board, context, visit))
    }

    /// One solution, or `None` if it is certain that there is none.
    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        self.info().admits(Task::One, board)?;
        let mut first = None;
        self.all(board, context, &mut |columns| {
            first.get_or_insert_with(|| columns.to_vec().into());
            ControlFlow::Break(())
        })?;
        Ok(first)
    }

    /// Like [`one`](Self::one) on a plain board, for a search that [repairs](Info::takes_start): its
    /// first board is `start`, the column of each row. It starts by asking [`Info::admits_start`].
    fn repair(&self, start: &[u32], context: &mut Context<'_>) -> Result<Placement, Error> {
        let _ = (start, context);
        Err(Unsupported::Start.into())
    }

    /// Streams the least solution of each class under rotation and reflection.
    fn all_unique(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        self.info().admits_unique(Task::All, board)?;
        self.all(board, context, &mut |columns| {
            if is_least_of_class(columns) { visit(columns) } else { ControlFlow::Continue(()) }
        })
    }

    /// The number of classes under rotation and reflection.
    fn count_unique(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        self.info().admits_unique(Task::Count, board)?;
        tally(|visit| self.all_unique(board, context, visit))
    }
}

fn tally(search: impl FnOnce(&mut Visit<'_>) -> Result<(), Error>) -> Result<u128, Error> {
    let mut total = 0;
    search(&mut |_| {
        total += 1;
        ControlFlow::Continue(())
    })?;
    Ok(total)
}
