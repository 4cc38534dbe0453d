//! `count --map`.

use nqueens_core::{Board, Task};
use nqueens_exercises::Map;

use super::{Drawing, explain, medium};
use crate::console;
use crate::exit::{Failure, Outcome};
use crate::options::Job;
use crate::watch::Kind;

pub(crate) fn run(job: &Job, board: &Board, format: Option<Drawing>) -> Outcome {
    let medium = medium(format);
    medium.admits(board.size(), 1)?;
    let watch = job.limits.watch(Kind::Quiet)?;
    let mut context = job.limits.context(&watch);
    let solver = match &job.solver {
        Some(solver) => solver.clone(),
        None => Map::default_solver(board, &context)?,
    };
    let info = solver.info();
    info.admits(Task::All, board).map_err(|reason| {
        Failure::of_solver(&format!("--map lists every solution, and {}", info.name), reason)
    })?;
    job.warn(&info, Task::All, Task::All, board);
    let map = Map::by(&*solver, board, &mut context).map_err(|error| explain(error, &watch))?;
    drop(watch);
    if job.json { console::print_json(&map) } else { console::print(map.sheet().render(medium)?) }
}
