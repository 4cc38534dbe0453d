//! Which solver does a job, and which is next if that one has no answer.

use std::cmp::Reverse;
use std::sync::Arc;

use nqueens_core::{Board, Context, Error, Info, Order, Placement, Solver, Task};

use crate::list::all;
use crate::names::named;
use crate::{counting, deciding};

/// The solvers that take a job: the best, and those to fall back on.
#[derive(Clone)]
pub struct Choice {
    best: Arc<dyn Solver>,
    fall_backs: Vec<Arc<dyn Solver>>,
    /// Whether they share the work of finding one solution, and are not asked in turn.
    is_shared: bool,
}

/// What [`Choice::one`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolverAnswer {
    /// The name of the solver that answered.
    pub solver: String,
    /// A solution, or `None` if it is certain that there is none.
    pub solution: Option<Placement>,
}

impl SolverAnswer {
    pub(crate) fn of(
        solver: &dyn Solver,
        outcome: Result<Option<Placement>, Error>,
    ) -> Result<Self, NoAnswer> {
        let solver = solver.info().name;
        match outcome {
            Ok(solution) => Ok(Self { solver, solution }),
            Err(error) => Err(NoAnswer { solver, error }),
        }
    }
}

/// Why a job has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{solver} {error}")]
#[non_exhaustive]
pub struct NoAnswer {
    /// The name of the solver whose reason says most.
    pub solver: String,
    /// That reason.
    pub error: Error,
}

impl Choice {
    /// Those of the [`defaults`] that take the job. If none does, the refusal is that of the one
    /// that takes the largest boards.
    pub fn for_job(task: Task, board: &Board, seeded: bool) -> Result<Self, NoAnswer> {
        let offered = defaults(task, board, seeded);
        let mut able = offered.iter().filter(|solver| solver.info().admits(task, board).is_ok());
        if let Some(best) = able.next() {
            let fall_backs: Vec<_> = able.cloned().collect();
            let is_shared = task == Task::One && !seeded && !fall_backs.is_empty();
            return Ok(Self { best: Arc::clone(best), fall_backs, is_shared });
        }
        let roomiest = offered.into_iter().max_by_key(|solver| solver.info().largest);
        Self::only(roomiest.expect("every job has a default in every build"), task, board)
    }

    /// This solver and no other, if it takes the job.
    pub fn only(solver: Arc<dyn Solver>, task: Task, board: &Board) -> Result<Self, NoAnswer> {
        let info = solver.info();
        match info.admits(task, board).and_then(|()| solver.availability()) {
            Ok(()) => Ok(Self { best: solver, fall_backs: Vec::new(), is_shared: false }),
            Err(reason) => Err(NoAnswer { solver: info.name, error: reason.into() }),
        }
    }

    /// The solver to ask first.
    pub fn best(&self) -> &Arc<dyn Solver> {
        &self.best
    }

    /// One solution, from the first solver that neither gives up nor refuses. If all do, the error
    /// is that of the best.
    ///
    /// The defaults for a board with fixed queens or blocked squares take turns, by their work and
    /// not by the clock, so the same call gives the same answer. With a seed or an observer, each
    /// runs to its end before the next begins.
    pub fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<SolverAnswer, NoAnswer> {
        if self.is_shared && !context.is_observed() {
            let gave_up = || SolverAnswer::of(&*self.best, Err(Error::GaveUp));
            return deciding::decide(board, context).unwrap_or_else(gave_up);
        }
        let mut ask =
            |solver: &Arc<dyn Solver>| SolverAnswer::of(&**solver, solver.one(board, context));
        let first = ask(&self.best);
        if is_final(&first) {
            return first;
        }
        self.fall_backs.iter().map(ask).find(is_final).unwrap_or(first)
    }
}

/// Whether there is no point in asking another solver.
pub(crate) fn is_final(outcome: &Result<SolverAnswer, NoAnswer>) -> bool {
    !matches!(outcome, Err(NoAnswer { error: Error::GaveUp | Error::Unsupported(_), .. }))
}

/// The solvers to try for a job, best first; [`Choice`] tries them. They need not take the job.
/// With `seeded`, a random solver comes first. Those for [`Task::All`] list in lexicographic order.
pub fn defaults(task: Task, board: &Board, seeded: bool) -> Vec<Arc<dyn Solver>> {
    let names: &[&str] = match task {
        _ if board.queens() != board.size() => &["row-skipping", "cell-scan"],
        Task::Count => counting::names(board),
        Task::One if board.is_plain() && !seeded => &["hlm"],
        Task::One => &["local-search", "sat", "dlx"],
        _ => &["wavefront", "row-wise"],
    };
    let solvers: Vec<_> = names.iter().filter_map(|name| named(name).ok()).collect();
    debug_assert!(
        task != Task::All
            || solvers.iter().all(|solver| solver.info().order == Order::Lexicographic)
    );
    solvers
}

/// Of the solvers that run on this machine, the one that does the largest boards of this kind in
/// reasonable time.
pub fn fastest(task: Task, board: &Board) -> Option<Info> {
    let mut able: Vec<_> = all().into_iter().map(|solver| (solver.info(), solver)).collect();
    able.retain(|(info, _)| info.admits(task, board).is_ok());
    able.sort_by_key(|(info, _)| Reverse(info.practical(task)));
    able.into_iter().find(|(_, solver)| solver.availability().is_ok()).map(|(info, _)| info)
}

#[cfg(test)]
mod tests {
    use nqueens_core::Unsupported;

    use super::*;

    fn choose(task: Task, size: usize, seeded: bool) -> Result<Choice, NoAnswer> {
        Choice::for_job(task, &Board::new(size).unwrap(), seeded)
    }

    #[test]
    fn each_plain_task_has_its_default() {
        let best = |task| choose(task, 8, false).unwrap().best().info().name;
        assert_eq!(
            [Task::Count, Task::All, Task::One].map(best),
            ["checkerboard", "wavefront", "hlm"]
        );
    }

    #[test]
    fn a_board_too_large_for_the_best_goes_to_the_next() {
        assert_eq!(choose(Task::All, 65, false).unwrap().best().info().name, "row-wise");
        let refusal = choose(Task::All, 1_000_000, false).err().unwrap();
        assert_eq!(refusal.solver, "row-wise");
        assert_eq!(choose(Task::One, 500_000_000, true).err().unwrap().solver, "local-search");
        assert!(matches!(refusal.error, Error::Unsupported(Unsupported::Size { .. })));
    }

    #[test]
    fn a_complete_search_answers_when_the_random_one_gives_up() {
        let board = Board::new(3).unwrap();
        let choice = choose(Task::One, 3, true).unwrap();
        let answer = choice.one(&board, &mut Context::default()).unwrap();
        let complete = if cfg!(feature = "sat") { "sat" } else { "dlx" };
        assert_eq!(answer, SolverAnswer { solver: complete.into(), solution: None });

        let alone = Choice::only(Arc::clone(choice.best()), Task::One, &board).unwrap();
        let failure = alone.one(&board, &mut Context::default()).unwrap_err();
        assert_eq!(failure, NoAnswer { solver: "local-search".into(), error: Error::GaveUp });
    }

    #[test]
    fn nobody_else_is_asked_after_a_stop() {
        let mut context = Context::default();
        context.cancel().cancel();
        let stopped =
            choose(Task::One, 8, true).unwrap().one(&Board::new(8).unwrap(), &mut context);
        assert_eq!(stopped, Err(NoAnswer { solver: "local-search".into(), error: Error::Stopped }));
    }
}
