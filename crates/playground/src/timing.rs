//! One cell of the table of times. `nqueens bench` needs threads to cut a run off, so it cannot run here.

use std::hint::black_box;

use nqueens_lab::parts::conformance::{Fault, Key};
use nqueens_lab::parts::core::{Context, Error};
use nqueens_lab::{Board, Solver, Task};
use serde::Serialize;

use crate::host::watched;
use crate::{Fallible, Host};

/// The first run counts the work, and is cut off after this long.
pub(crate) const MOST_SECONDS: f64 = 1.0;
/// A browser's clock may tick only once a millisecond, so short runs are timed in batches this long.
const BATCH_SECONDS: f64 = 0.02;
/// The best of so many batches counts: the browser compiles the code better once it has run for a while.
const BATCHES: usize = 3;

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "camelCase")]
pub(crate) enum Timing {
    Timed { seconds: f64, work: u64 },
    TooSlow,
    GaveUp,
    Refused,
}

pub(crate) fn time(name: &str, task: Task, size: usize, host: &dyn Host) -> Fallible<Timing> {
    let solver = nqueens_lab::solver(name)?;
    let board = Board::new(size)?;
    if solver.info().admits(task, &board).is_err() {
        return Ok(Timing::Refused);
    }
    let key = Key::new(task, &board)?;
    let (marked, work) = watched(host, MOST_SECONDS, |context| match task {
        Task::One => Ok(key.mark_one(solver.one(&board, context)?.as_ref())),
        _ => Ok::<Option<Fault>, _>(key.mark_count(solver.count(&board, context)?)),
    });
    match marked {
        Ok(None) => {}
        Ok(Some(fault)) => return Err(format!("{name} is wrong at n = {size}: {fault}").into()),
        Err(Error::Stopped) => return Ok(Timing::TooSlow),
        Err(Error::GaveUp) => return Ok(Timing::GaveUp),
        Err(error) => return Err(nqueens_lab::Error::of_solver(name, error).into()),
    }
    let mut seconds = f64::INFINITY;
    for _ in 0..BATCHES {
        seconds = seconds.min(batch(&*solver, task, &board, host)?);
        if seconds * BATCHES as f64 > MOST_SECONDS {
            break;
        }
    }
    Ok(Timing::Timed { seconds, work: work.tried })
}

/// The seconds for one run. The runs are doubled between looks at the clock, since a look takes longer
/// than the shortest runs.
fn batch(solver: &dyn Solver, task: Task, board: &Board, host: &dyn Host) -> Result<f64, Error> {
    let start = host.seconds();
    let mut runs: u32 = 0;
    loop {
        let more = runs.max(1);
        for _ in 0..more {
            run(solver, task, board)?;
        }
        runs += more;
        let elapsed = host.seconds() - start;
        if elapsed >= BATCH_SECONDS {
            return Ok(elapsed / f64::from(runs));
        }
    }
}

fn run(solver: &dyn Solver, task: Task, board: &Board) -> Result<(), Error> {
    let context = &mut Context::default();
    if task == Task::One {
        // A formula does its work only when it is read.
        black_box(solver.one(board, context)?.map(|found| found.columns().max()));
    } else {
        black_box(solver.count(board, context)?);
    }
    Ok(())
}
