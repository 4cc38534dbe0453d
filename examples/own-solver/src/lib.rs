//! The search that most people write first: go down the rows, and hold each new queen against
//! every queen above her.

use nqueens_core::{Board, Context, Error, Flow, Info, Probe, Search, Solver, Task, Visit};

/// The solver.
pub struct Pairwise;

impl Solver for Pairwise {
    fn info(&self) -> Info {
        Info::new("pairwise")
            .does(Task::All, 14)
            .does(Task::Count, 14)
            .does(Task::One, 28)
            .up_to(1000, "it recurses once for each row")
            .lexicographic()
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        self.info().admits(Task::All, board)?;
        context.run(self, board, visit)
    }
}

impl Search for Pairwise {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        extend(&mut Vec::new(), board.size() as u32, probe)
    }
}

fn extend<const OBSERVED: bool>(
    columns: &mut Vec<u32>,
    size: u32,
    probe: &mut Probe<'_, OBSERVED>,
) -> Flow {
    if columns.len() == size as usize {
        return probe.solution(columns);
    }
    probe.poll(|| nqueens_core::share_before(columns, size as usize))?;
    for column in 0..size {
        let mut above = columns.iter().rev().zip(1..);
        if above.all(|(&other, rows_up)| other != column && other.abs_diff(column) != rows_up) {
            columns.push(column);
            extend(columns, size, probe)?;
            columns.pop();
        }
    }
    Flow::Continue(())
}
