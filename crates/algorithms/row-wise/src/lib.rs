#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, Solver};
//! use nqueens_row_wise::RowWise;
//!
//! assert_eq!(RowWise.count(&Board::new(8)?, &mut Context::default())?, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use nqueens_core::{
    Board, Context, Error, Family, Flow, Info, Openings, Probe, Search, Solver, Square, Step, Task,
    Visit, share_before,
};

/// The `row-wise` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowWise;

impl Solver for RowWise {
    fn info(&self) -> Info {
        Info::new("row-wise")
            .about("backtracking with one queen a row", "Wirth 1971")
            .in_family(Family::Founding)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 15)
            .does(Task::All, 15)
            .does(Task::One, 31)
            .up_to(5000, "it recurses once for each row")
            .lexicographic()
            .works_in("squares")
            .counts_checks()
            .traceable()
            .constrained_boards()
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

impl Search for RowWise {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let size = board.size();
        let mut rows = RowSearch {
            size,
            openings: Openings::new(board),
            columns: Vec::with_capacity(size),
            column_used: vec![false; size],
            rising_used: vec![false; 2 * size],
            falling_used: vec![false; 2 * size],
            probe,
        };
        rows.place(0)
    }
}

struct RowSearch<'a, 'p, const OBSERVED: bool> {
    size: usize,
    openings: Openings<'a>,
    columns: Vec<u32>,
    column_used: Vec<bool>,
    rising_used: Vec<bool>,
    falling_used: Vec<bool>,
    probe: &'a mut Probe<'p, OBSERVED>,
}

impl<const OBSERVED: bool> RowSearch<'_, '_, OBSERVED> {
    /// Tries each column of `row`, and goes on below every queen that is safe.
    fn place(&mut self, row: usize) -> Flow {
        if row == self.size {
            return self.probe.solution(&self.columns);
        }
        for column in 0..self.size {
            let square = Square { row, column };
            self.probe.step(Step::Try(square));
            if OBSERVED && self.openings.allow(square) {
                // The flags make no checks. These are the ones that the textbook's form would make.
                self.probe.first_attacker(&self.columns, 0, square);
            }
            if self.is_safe(square) {
                self.put(square)?;
                self.place(row + 1)?;
                self.lift(square);
            }
        }
        Flow::Continue(())
    }

    fn is_safe(&self, square @ Square { row, column }: Square) -> bool {
        !self.column_used[column]
            && !self.rising_used[row + column]
            && !self.falling_used[row + self.size - 1 - column]
            && self.openings.allow(square)
    }

    fn mark(&mut self, Square { row, column }: Square, used: bool) {
        self.column_used[column] = used;
        self.rising_used[row + column] = used;
        self.falling_used[row + self.size - 1 - column] = used;
    }

    fn put(&mut self, square: Square) -> Flow {
        self.mark(square, true);
        self.columns.push(square.column as u32);
        self.probe.step(Step::Place(square));
        self.probe.poll(|| share_before(&self.columns, self.size))
    }

    fn lift(&mut self, square: Square) {
        self.mark(square, false);
        self.columns.pop();
        self.probe.step(Step::Lift(square));
    }
}
