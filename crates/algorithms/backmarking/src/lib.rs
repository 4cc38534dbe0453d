#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_backmarking::Backmarking;
//! use nqueens_core::{Board, Context, Solver};
//!
//! assert_eq!(Backmarking.count(&Board::new(8)?, &mut Context::default())?, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use nqueens_core::{
    Board, Context, Error, Family, Flow, Info, Openings, Probe, Search, Solver, Square, Step, Task,
    Visit, share_before,
};

/// The `backmarking` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backmarking;

impl Solver for Backmarking {
    fn info(&self) -> Info {
        Info::new("backmarking")
            .about("backtracking that remembers its checks", "Gaschnig 1977")
            .in_family(Family::Constraints)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 15)
            .does(Task::All, 15)
            .does(Task::One, 31)
            .up_to(1000, "it keeps a mark for each square, and recurses once for each row")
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

impl Search for Backmarking {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let size = board.size();
        let mut search = MarkingSearch {
            size,
            openings: Openings::new(board),
            columns: Vec::with_capacity(size),
            passed: vec![vec![0; size]; size],
            unmoved: vec![0; size],
            probe,
        };
        search.place(0)
    }
}

struct MarkingSearch<'a, 'p, const OBSERVED: bool> {
    size: usize,
    openings: Openings<'a>,
    columns: Vec<u32>,
    /// For each square, how many queens from the top did not attack it when it was last checked.
    passed: Vec<Vec<usize>>,
    /// For each row, how many queens from the top have not moved since its squares were last tried.
    unmoved: Vec<usize>,
    probe: &'a mut Probe<'p, OBSERVED>,
}

impl<const OBSERVED: bool> MarkingSearch<'_, '_, OBSERVED> {
    fn place(&mut self, row: usize) -> Flow {
        if row == self.size {
            return self.probe.solution(&self.columns);
        }
        for column in 0..self.size {
            let square = Square { row, column };
            self.probe.step(Step::Try(square));
            if self.openings.allow(square) && self.is_safe(square) {
                self.put(square)?;
                self.place(row + 1)?;
                self.lift(square);
            }
        }
        self.unmoved[row] = row;
        Flow::Continue(())
    }

    /// Checks the square only against the queens that have moved since it was last tried.
    fn is_safe(&mut self, square @ Square { row, column }: Square) -> bool {
        let (passed, unmoved) = (self.passed[row][column], self.unmoved[row]);
        if passed < unmoved {
            self.probe.step(Step::Spare { square, checks: passed + 1, is_attacked: true });
            return false;
        } else if unmoved > 0 {
            self.probe.step(Step::Spare { square, checks: unmoved, is_attacked: false });
        }
        let attacker = self.probe.first_attacker(&self.columns, unmoved, square);
        self.passed[row][column] = attacker.unwrap_or(row);
        attacker.is_none()
    }

    fn put(&mut self, square: Square) -> Flow {
        for unmoved in &mut self.unmoved[square.row + 1..] {
            *unmoved = square.row.min(*unmoved);
        }
        self.columns.push(square.column as u32);
        self.probe.step(Step::Place(square));
        self.probe.poll(|| share_before(&self.columns, self.size))
    }

    fn lift(&mut self, square: Square) {
        self.columns.pop();
        self.probe.step(Step::Lift(square));
    }
}
