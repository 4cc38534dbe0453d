use std::sync::Arc;

use clap::Args;
use nqueens_core::{Board, Solver};
use nqueens_lab::Monitor;

use super::{BoardOptions, Limits, values};
use crate::exit::CommandResult;

/// What `count`, `all` and `one` have in common.
#[derive(Args)]
pub(crate) struct JobArguments {
    #[command(flatten)]
    pub(crate) puzzle: BoardOptions,
    /// One of `nqueens solvers`, as NAME or NAME:KEY=VALUE [default: the best for the job]
    #[arg(short, long, value_name = "NAME", value_parser = values::SolverName)]
    #[arg(hide_possible_values = true)]
    pub(crate) solver: Option<Arc<dyn Solver>>,
    #[command(flatten)]
    pub(crate) limits: Limits,
    /// Print one JSON document
    #[arg(long)]
    pub(crate) json: bool,
}

impl JobArguments {
    pub(crate) fn board(&self) -> CommandResult<Board> {
        self.limits.deadline().enforce(|| self.puzzle.board())
    }

    pub(crate) fn on(&self, board: Board, monitor: &Monitor) -> nqueens_lab::Job {
        self.limits.job(board, monitor).with_solver(self.solver.clone())
    }
}
