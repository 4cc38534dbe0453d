#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_cell_scan::CellScan;
//! use nqueens_core::{Board, Context, Solver};
//!
//! let three_queens = Board::new(4)?.with_queens(3);
//! assert_eq!(CellScan.count(&three_queens, &mut Context::default())?, 24);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use nqueens_core::{
    Board, Context, Error, Family, Flow, Info, Probe, Search, Solver, Square, Step, Task, Visit,
};
use std::ops::ControlFlow;

/// The `cell-scan` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellScan;

impl Solver for CellScan {
    fn info(&self) -> Info {
        Info::new("cell-scan")
            .about("each queen tries every later square", "Pepcoding")
            .in_family(Family::Founding)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 11)
            .does(Task::All, 11)
            .does(Task::One, 12)
            .up_to(1000, "even two queens take hours beyond that")
            .lexicographic()
            .works_in("squares")
            .counts_nodes()
            .traceable()
            .constrained_boards()
            .any_queens()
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

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        self.info().admits(Task::Count, board)?;
        let mut total = 0;
        context.run(self, board, &mut |_| {
            total += 1;
            ControlFlow::Continue(())
        })?;
        Ok(total)
    }
}

impl Search for CellScan {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        board.fixed().iter().for_each(|&queen| probe.step(Step::Place(queen)));
        let (queens, columns) = (board.fixed().to_vec(), vec![0; board.size()]);
        Scan { board, queens, columns, probe }.place(0)
    }
}

struct Scan<'a, 'p, const OBSERVED: bool> {
    board: &'a Board,
    queens: Vec<Square>,
    columns: Vec<u32>,
    probe: &'a mut Probe<'p, OBSERVED>,
}

impl<const OBSERVED: bool> Scan<'_, '_, OBSERVED> {
    /// Tries the next queen on each square from `first` on.
    fn place(&mut self, first: usize) -> Flow {
        if self.queens.len() == self.board.queens() {
            return self.report();
        }
        let size = self.board.size();
        for number in first..size * size {
            let square = Square::new(number / size, number % size);
            self.look_at(square)?;
            if self.is_safe(square) {
                self.put(square);
                self.place(number + 1)?;
                self.lift(square);
            }
        }
        Flow::Continue(())
    }

    fn is_safe(&self, square: Square) -> bool {
        !self.queens.iter().any(|queen| queen.attacks(square)) && !self.board.is_blocked(square)
    }

    fn look_at(&mut self, square: Square) -> Flow {
        self.probe.step(Step::Try(square));
        self.probe.poll(|| share_done(self.board, &self.queens))
    }

    fn put(&mut self, square: Square) {
        self.queens.push(square);
        self.probe.step(Step::Place(square));
    }

    fn lift(&mut self, square: Square) {
        self.queens.pop();
        self.probe.step(Step::Lift(square));
    }

    fn report(&mut self) -> Flow {
        for queen in &self.queens {
            self.columns[queen.row] = queen.column as u32;
        }
        self.probe.solution(&self.columns)
    }
}

/// Roughly the share of all choices of squares that begin before the first chosen queen's.
fn share_done(board: &Board, queens: &[Square]) -> f64 {
    let (size, fixed) = (board.size(), board.fixed().len());
    let first = queens.get(fixed).map_or(0, |queen| queen.row * size + queen.column);
    let later = 1.0 - first as f64 / (size * size) as f64;
    1.0 - later.powf((board.queens() - fixed) as f64)
}
