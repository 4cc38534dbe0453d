use std::sync::Arc;

use clap::Args;
use nqueens_core::{Board, Family, Info, Solver, Task};
use nqueens_solvers::Choice;

use super::{Limits, Puzzle, values};
use crate::console;
use crate::exit::{Failure, Outcome};

/// About as many choices of squares as a scan gets through in a minute.
const PRACTICAL_CHOICES: f64 = 1e11;

/// What `count`, `all` and `one` have in common.
#[derive(Args)]
pub(crate) struct Job {
    #[command(flatten)]
    pub(crate) puzzle: Puzzle,
    /// The algorithm, as NAME or NAME:KEY=VALUE [default: the best for the job]
    #[arg(short, long, value_name = "NAME", value_parser = values::SolverName)]
    pub(crate) solver: Option<Arc<dyn Solver>>,
    #[command(flatten)]
    pub(crate) limits: Limits,
    /// Print one JSON document
    #[arg(long)]
    pub(crate) json: bool,
}

impl Job {
    /// The solver that was asked for, or else the defaults that take the job.
    pub(crate) fn choice(&self, task: Task, board: &Board, seeded: bool) -> Outcome<Choice> {
        let choice = match &self.solver {
            Some(solver) => Choice::only(Arc::clone(solver), task, board),
            None => Choice::for_job(task, board, seeded),
        };
        choice.map_err(|refusal| {
            let mut failure = Failure::of_solver(&refusal.solver, refusal.error);
            let other = nqueens_solvers::fastest(task, board).filter(|_| self.solver.is_some());
            failure.message.extend(other.map(|other| format!("; try -s {}", other.info().name)));
            failure
        })
    }

    /// The best solver for `count` or `all`, which are `unique` up to symmetry.
    pub(crate) fn best_solver(
        &self,
        task: Task,
        board: &Board,
        unique: bool,
    ) -> Outcome<Arc<dyn Solver>> {
        let solver = Arc::clone(self.choice(task, board, false)?.best());
        let info = solver.info();
        if unique {
            info.admits_unique(task, board)
                .map_err(|reason| Failure::of_solver("--unique", reason))?;
        }
        Ok(solver)
    }

    /// Says so if the job will take ages or leave threads idle. `like` is the task whose cost it has.
    pub(crate) fn warn(&self, info: &Info, task: Task, like: Task, board: &Board) {
        if self.limits.threads.is_some_and(|threads| threads > 1) && !info.parallel {
            console::say(format!("note: {} does this on one thread", info.name));
        }
        warn_if_slow(info, task, like, board);
    }
}

pub(crate) fn warn_if_slow(info: &Info, task: Task, like: Task, board: &Board) {
    let Some(practical) = info.practical(like).or(info.practical(task)) else { return };
    let (size, free_queens) = (board.size(), board.queens().saturating_sub(board.fixed().len()));
    let squares = (size as f64).powi(2);
    let choices =
        || (0..free_queens.min(size)).map(|queen| squares / (queen + 1) as f64).product::<f64>();
    let is_slow = match board.queens() == size {
        true => free_queens > practical,
        false => size > practical && choices() > PRACTICAL_CHOICES,
    };
    if !is_slow || board.contradicts_itself() {
        return;
    }
    let faster = nqueens_solvers::fastest(task, board)
        .map(|solver| solver.info())
        .filter(|other| other.practical(task) > info.practical(task));
    let advice = match faster {
        Some(other) => format!("; `-s {}` is faster", other.name),
        None if task == Task::Count && board.is_plain() => {
            "; --estimate says how long, and --run keeps finished work".into()
        }
        None => String::new(),
    };
    let reason = match board.queens() == size {
        true if info.family == Some(Family::Random) => {
            format!("suits boards up to n = {practical}")
        }
        true => format!("needs about a minute for n = {practical}"),
        false => "visits every placement".into(),
    };
    let risk = if info.family == Some(Family::Random) { " or give up" } else { "" };
    let name = &info.name;
    console::say(format!("warning: this may take very long{risk}, since {name} {reason}{advice}"));
}
