#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_bitmask::Bitmask;
//! use nqueens_core::{Board, Context, Solver};
//!
//! assert_eq!(Bitmask.count(&Board::new(10)?, &mut Context::default())?, 724);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use nqueens_core::{
    Board, Context, Error, Family, Flow, Info, Openings, Probe, Search, Solver, Square, Step, Task,
    Visit, share_before,
};

const LARGEST: usize = u64::BITS as usize;

/// The `bitmask` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bitmask;

impl Solver for Bitmask {
    fn info(&self) -> Info {
        Info::new("bitmask")
            .about("backtracking on three bit patterns", "Richards 1997")
            .in_family(Family::BitPatterns)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 16)
            .does(Task::All, 16)
            .does(Task::One, 35)
            .up_to(LARGEST, "a row is one 64-bit word")
            .lexicographic()
            .works_in("queens")
            .counts_nodes()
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
        context.run(&Patterns, board, visit)
    }
}

struct Patterns;

impl Search for Patterns {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let mut open = [0; LARGEST];
        for square in Openings::new(board).squares() {
            open[square.row] |= 1 << square.column;
        }
        BitSearch { size: board.size(), open, placement: [0; LARGEST], probe }.place(0, 0, 0, 0)
    }
}

struct BitSearch<'a, 'p, const OBSERVED: bool> {
    size: usize,
    /// For each row, the columns that the board allows. Bit 0 is the leftmost.
    open: [u64; LARGEST],
    placement: [u32; LARGEST],
    probe: &'a mut Probe<'p, OBSERVED>,
}

impl<const OBSERVED: bool> BitSearch<'_, '_, OBSERVED> {
    /// Puts a queen on each free square of `row`, and goes on below her.
    fn place(&mut self, row: usize, columns: u64, leftward: u64, rightward: u64) -> Flow {
        if row == self.size {
            return self.probe.solution(&self.placement[..row]);
        }
        let mut free = self.open[row] & !(columns | leftward | rightward);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            let square = Square::new(row, queen.trailing_zeros() as usize);
            self.put(square)?;
            self.place(
                row + 1,
                columns | queen,
                (leftward | queen) >> 1,
                (rightward | queen) << 1,
            )?;
            self.probe.step(Step::Lift(square));
        }
        Flow::Continue(())
    }

    fn put(&mut self, square: Square) -> Flow {
        self.placement[square.row] = square.column as u32;
        self.probe.step(Step::Try(square));
        self.probe.step(Step::Place(square));
        self.probe.poll(|| share_before(&self.placement[..=square.row], self.size))
    }
}
