//! `count --run`.

use std::path::Path;

use nqueens_checkerboard::Checkerboard;
use nqueens_checkerboard::backend::Backend;
use nqueens_core::{Board, Solver, Task};
use nqueens_runs::{Run, Shard};
use serde::Serialize;

use super::ledger;
use crate::console;
use crate::exit::{CommandResult, Exit};
use crate::options::Limits;
use crate::watch::JobKind;

/// Counts what the directory lacks of the shard.
pub(crate) fn count(
    folder: &Path,
    board: &Board,
    shard: Option<Shard>,
    solver: &dyn Backend,
    limits: &Limits,
) -> CommandResult<Run> {
    let run = Run::create(folder, board)?;
    let ledger = limits.deadline().enforce(|| ledger::read(&run))?;
    suggest_a_card(solver, board);
    let watch = limits.watch(JobKind::Careful)?;
    let counted =
        run.count(&ledger, shard.unwrap_or(Shard::WHOLE), solver, &limits.context(&watch));
    counted.map(|()| run).map_err(|error| {
        let name = solver.info().name;
        let mut failure = ledger::stopped_or(error, &name, &watch);
        let saved = if failure.exit == Exit::Error { "earlier" } else { "finished" };
        let (size, folder) =
            (board.size(), shell_words::quote(&folder.to_string_lossy()).into_owned());
        let shard = shard.map(|shard| format!(" --shard {shard}")).unwrap_or_default();
        let is_default = name == Checkerboard::default().info().name;
        let solver =
            if is_default { String::new() } else { format!(" -s {}", shell_words::quote(&name)) };
        failure.message += &format!(
            "; {saved} work is saved, and this resumes: \
             nqueens count {size} --run {folder}{shard}{solver}"
        );
        failure
    })
}

/// Names the solver for cards, if the count is long and this machine has one.
pub(crate) fn suggest_a_card(solver: &dyn Backend, board: &Board) {
    let info = solver.info();
    if Some(board.size().saturating_sub(board.fixed().len())) > info.practical(Task::Count)
        && let Some(faster) = nqueens_solvers::fastest(Task::Count, board)
        && faster.practical(Task::Count) > info.practical(Task::Count)
    {
        console::say(format!("note: `-s {}` is much faster on this machine", faster.name));
    }
}

#[derive(Serialize)]
struct FinishedShard {
    done: bool,
    n: usize,
    shard: String,
}

/// A shard's count is no answer, so it is never printed.
pub(crate) fn report_shard(board: &Board, shard: Shard, json: bool) -> CommandResult {
    if json {
        let shard = shard.to_string();
        return console::print_json(&FinishedShard { done: true, n: board.size(), shard });
    }
    console::say(format!("shard {shard} is done; `nqueens run merge` adds the shards up"));
    Ok(Exit::Done)
}
