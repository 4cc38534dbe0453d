//! A SAT solver as a program. It gets the board's formula, and its model is its value.

use std::io;

use nqueens_core::Board;
use nqueens_formats::decode;
use nqueens_judge::{Ending, Execution};
use nqueens_sat::{Formula, SatAnswer};

/// The exit statuses for "satisfiable" and "unsatisfiable".
const STATUSES: [i32; 2] = [10, 20];

pub(crate) fn formula(board: &Board) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    Formula::new(board).map_err(io::Error::other)?.write_dimacs(&mut text)?;
    Ok(text)
}

/// Makes the run's value the squares of its queens, from 0, or `null` if there is no model.
pub(crate) fn read_answer(run: &mut Execution) {
    let Ending::Exited(status) = run.ending else { return };
    if status != 0 && !STATUSES.contains(&status) {
        return;
    }
    run.ending = Ending::Exited(0);
    let queens = |model: &[i64]| {
        let formula = Formula::new(&run.board).map_err(|error| error.to_string())?;
        let queens = formula.queens_of(model).map_err(|error| error.to_string())?;
        Ok(format!("{:?}", Vec::from_iter(queens.iter().map(|queen| [queen.row, queen.column]))))
    };
    let value = match (SatAnswer::read(&decode(&run.stdout)), status) {
        (Ok(SatAnswer::Satisfiable(_)), 20) | (Ok(SatAnswer::Unsatisfiable), 10) => {
            Err(format!("its exit status, {status}, contradicts its `s` line"))
        }
        (Ok(SatAnswer::Satisfiable(model)), _) => queens(&model),
        (Ok(SatAnswer::Unsatisfiable), _) => Ok("null".into()),
        (Ok(SatAnswer::Unknown), _) => return run.ending = Ending::GaveUp,
        (Err(error), _) => Err(error.to_string()),
    };
    match value {
        // Its statistics are no part of its answer.
        Ok(value) => (run.returned, run.stdout) = (Some(value), Vec::new()),
        Err(cause) => run.ending = Ending::Unreadable(cause),
    }
}
