//! A search that is to be watched.

mod line;
mod working;

use std::ops::ControlFlow;

use nqueens_core::{Board, Cancel, Context, Error, Solver, Step, Task};

pub use line::TraceLine;
pub use working::Working;

use crate::{Replay, search};

/// Why a search cannot be watched, or did not end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TraceError {
    /// The solver of this name shows no steps.
    #[error(
        "{0} does not work queen by queen, so it cannot be traced; `nqueens solvers` says which can"
    )]
    Untraceable(String),
    /// The solver refused the job, gave up, or was stopped.
    #[error("{solver} {error}")]
    Solver {
        /// Its name.
        solver: String,
        /// What it said.
        error: Error,
    },
    /// The board is too large for what was asked.
    #[error("{what} takes boards up to n = {largest}")]
    TooLarge {
        /// What was asked.
        what: &'static str,
        /// Its largest size.
        largest: usize,
    },
    /// The placement to start from does not fit the board.
    #[error("the start has {rows} rows, so it needs the empty board of that size")]
    WrongBoard {
        /// The rows of the placement.
        rows: usize,
    },
    /// The solver of this name repairs full boards.
    #[error("{0} works on full boards, so no row has squares left to show")]
    NoDomains(String),
    /// A table would be too long.
    #[error("the table has more than {} lines", Working::MOST_LINES)]
    TooManyLines,
}

/// A solver's job, checked and ready to be watched. A [`Context`] gives it a seed, and can stop it.
#[derive(Clone, Copy)]
pub struct SearchTrace<'a> {
    solver: &'a dyn Solver,
    board: &'a Board,
    task: Task,
    start: Option<&'a [u32]>,
    limit: Option<u64>,
    shows_domains: bool,
}

impl<'a> SearchTrace<'a> {
    /// The largest size: each step is held against every queen that stands.
    pub const LARGEST: usize = 1000;
    /// The largest with domains: there each square is.
    const LARGEST_WITH_DOMAINS: usize = 100;

    /// The name of the solver that a lecture would take for such a trace.
    pub fn default_solver(has_start: bool, shows_domains: bool) -> &'static str {
        match (has_start, shows_domains) {
            (true, _) => "hill-climbing",
            (_, true) => "forward-checking",
            _ => "row-wise",
        }
    }

    /// With no `task`, the solver finds all solutions if it can, and else one.
    pub fn new(
        solver: &'a dyn Solver,
        board: &'a Board,
        task: Option<Task>,
    ) -> Result<Self, TraceError> {
        let info = solver.info();
        if !info.traceable {
            return Err(TraceError::Untraceable(info.name));
        }
        let task = task.unwrap_or(if info.can(Task::All) { Task::All } else { Task::One });
        let trace = Self { solver, board, task, start: None, limit: None, shows_domains: false };
        info.admits(task, board).map_err(|reason| trace.failure(reason))?;
        trace.check_size("a trace", Self::LARGEST).map(|()| trace)
    }

    /// Has a repair begin from this placement.
    pub fn starting_from(self, start: &'a [u32]) -> Result<Self, TraceError> {
        self.solver.info().admits_start(start).map_err(|reason| self.failure(reason))?;
        if start.len() != self.board.size() || !self.board.is_plain() {
            return Err(TraceError::WrongBoard { rows: start.len() });
        }
        Ok(Self { start: Some(start), ..self })
    }

    /// Has its [`lines`](Self::lines) say what each row has left, after each queen.
    pub fn with_domains(self) -> Result<Self, TraceError> {
        if self.is_repair() {
            return Err(TraceError::NoDomains(self.solver.info().name));
        }
        self.check_size("a trace with domains", Self::LARGEST_WITH_DOMAINS)?;
        Ok(Self { shows_domains: true, ..self })
    }

    /// Has it end after so many steps. Reasons are not counted.
    #[must_use]
    pub fn up_to(self, limit: Option<u64>) -> Self {
        Self { limit, ..self }
    }

    pub(crate) fn limit(&self) -> Option<u64> {
        self.limit
    }

    /// Who searches.
    pub fn solver(&self) -> &'a dyn Solver {
        self.solver
    }

    /// On which board.
    pub fn board(&self) -> &'a Board {
        self.board
    }

    /// For what.
    pub fn task(&self) -> Task {
        self.task
    }

    /// Those three, as a heading.
    pub fn title(&self) -> String {
        let goal = if self.task == Task::One { "one solution" } else { "all solutions" };
        format!("{}, n = {}, {goal}", self.solver.info().name, self.board.size())
    }

    /// Shows each step to `take`, until it has had enough or the search ends.
    pub fn follow(
        &self,
        context: &Context<'_>,
        mut take: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), TraceError> {
        // The caller's flag stays as it is, for the caller's next search.
        let cancel = Cancel::default();
        let mut steps = 0;
        let mut has_enough = false;
        let mut observer = |step: Step| {
            if !cancel.is_cancelled() {
                has_enough = self.limit == Some(steps) || take(step).is_break();
                steps += u64::from(!step.is_reason());
                if has_enough || context.cancel().is_cancelled() {
                    cancel.cancel();
                }
            }
        };
        let mut watched = Context::default()
            .with_cancel(cancel.clone())
            .with_progress(context.progress().clone())
            .with_seed(context.seed())
            .with_observer(&mut observer);
        let end = match self.start {
            Some(start) => self.solver.repair(start, &mut watched).map(drop),
            None => search(self.solver, self.task, self.board, &mut watched),
        };
        match end {
            _ if has_enough => Ok(()),
            _ => cancel.check().and(end).map_err(|error| self.failure(error)),
        }
    }

    /// The same, with each step as a line of `nqueens trace`.
    pub fn lines(
        &self,
        context: &Context<'_>,
        mut take: impl FnMut(&TraceLine) -> ControlFlow<()>,
    ) -> Result<(), TraceError> {
        let mut replay = Replay::new(self.board);
        self.follow(context, |step| {
            let event = replay.apply(step);
            let has_domains = self.shows_domains && matches!(step, Step::Place(_));
            take(&TraceLine { event, domains: has_domains.then(|| replay.domains()) })
        })
    }

    /// Whether the solver works on full boards with attacks on them. It shows that on a small one.
    pub(crate) fn is_repair(&self) -> bool {
        const TRIAL_SIZE: usize = 6;
        const TRIAL_STEPS: u64 = 1000;
        let Ok(board) = Board::new(TRIAL_SIZE) else { return false };
        let mut replay = Replay::new(&board);
        let trial = SearchTrace { board: &board, start: None, limit: Some(TRIAL_STEPS), ..*self };
        // How the trial ends is of no account.
        let _ = trial.follow(&Context::default(), |step| {
            replay.apply(step);
            if replay.is_repairing() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        replay.is_repairing()
    }

    pub(crate) fn check_size(&self, what: &'static str, largest: usize) -> Result<(), TraceError> {
        if self.board.size() <= largest {
            Ok(())
        } else {
            Err(TraceError::TooLarge { what, largest })
        }
    }

    fn failure(&self, error: impl Into<Error>) -> TraceError {
        TraceError::Solver { solver: self.solver.info().name, error: error.into() }
    }
}
