use std::collections::VecDeque;
use std::ops::ControlFlow;

use nqueens_core::{Board, Flow, Probe, Search, Square, Step, Stop};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::diagonals::DiagonalCounts;

pub(crate) struct Seeded(pub(crate) u64);

impl Search for Seeded {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let size = board.size();
        let mut swaps = Swaps {
            board,
            rows: unused(size, board.fixed().iter().map(|queen| queen.row)),
            columns: unused(size, board.fixed().iter().map(|queen| queen.column)),
            diagonals: DiagonalCounts::new(size),
            random: Pcg32::seed_from_u64(self.0),
            probe,
        };
        for &queen in board.fixed() {
            swaps.diagonals.add(queen);
            swaps.probe.step(Step::Place(queen));
        }
        // Small boards have few solutions and many dead ends, but a fresh start costs little.
        let movable = swaps.rows.len() as u64;
        for _ in 0..(20_000 / movable.pow(2).max(1)).clamp(4, 500) {
            let unsafe_queens = swaps.start_greedily()?;
            swaps.probe.step(Step::Start);
            if swaps.repair(unsafe_queens)? {
                return swaps.report();
            }
            swaps.probe.step(Step::Restart);
            swaps.clear()?;
        }
        Flow::Continue(())
    }
}

/// The numbers below `size` that are not `taken`.
fn unused(size: usize, taken: impl Iterator<Item = usize>) -> Vec<u32> {
    let mut free = vec![true; size];
    taken.for_each(|index| free[index] = false);
    let mut numbers = Vec::with_capacity(size);
    numbers.extend((0..size as u32).filter(|&index| free[index as usize]));
    numbers
}

/// The queens that may move. Queen `i` stands in `rows[i]` and `columns[i]`.
struct Swaps<'a, 'p, const OBSERVED: bool> {
    board: &'a Board,
    rows: Vec<u32>,
    columns: Vec<u32>,
    diagonals: DiagonalCounts,
    random: Pcg32,
    probe: &'a mut Probe<'p, OBSERVED>,
}

impl<const OBSERVED: bool> Swaps<'_, '_, OBSERVED> {
    /// Places every queen, and returns those for which no safe square turned up.
    fn start_greedily(&mut self) -> ControlFlow<Stop, VecDeque<usize>> {
        const MOST_DRAWS: usize = 256;
        let count = self.rows.len();
        for queen in 1..count {
            self.probe.poll(|| 0.0)?;
            let other = self.below(queen + 1);
            self.columns.swap(queen, other);
        }
        // The columns are shuffled, so going round them draws at random without cache misses.
        let mut drawn = 0;
        let mut unsafe_queens = VecDeque::new();
        for queen in 0..count {
            self.probe.poll(|| queen as f64 / count as f64)?;
            let safe = (0..MOST_DRAWS.min(count - queen)).any(|_| {
                drawn = if drawn + 1 < count { (drawn + 1).max(queen) } else { queen };
                let square = self.square(queen, drawn);
                self.probe.step(Step::Try(square));
                self.diagonals.used_at(square) == 0 && !self.board.is_blocked(square)
            });
            self.columns.swap(queen, drawn);
            let square = self.square(queen, queen);
            self.diagonals.add(square);
            self.probe.step(Step::Place(square));
            unsafe_queens.extend((!safe).then_some(queen));
        }
        ControlFlow::Continue(unsafe_queens)
    }

    /// Swaps until no queen collides (true) or the repair stalls (false). Every collision involves
    /// a suspect, since a queen that moves becomes one.
    fn repair(&mut self, mut suspects: VecDeque<usize>) -> ControlFlow<Stop, bool> {
        let patience = 20 + 4 * self.rows.len().min(5000) * self.rows.len().min(50);
        let mut idle = 0;
        while let Some(queen) = suspects.pop_front() {
            self.probe.poll(|| 1.0)?;
            let square = self.square(queen, queen);
            if !self.diagonals.is_crowded_at(square) && !self.board.is_blocked(square) {
                continue;
            }
            if idle == patience || self.rows.len() == 1 {
                return ControlFlow::Continue(false);
            }
            let partner = (queen + 1 + self.below(self.rows.len() - 1)) % self.rows.len();
            let gain = self.try_swap(queen, partner);
            idle = if gain.is_some_and(|gain| gain > 0) { 0 } else { idle + 1 };
            if gain.is_some() && !suspects.contains(&partner) {
                suspects.push_back(partner);
            }
            suspects.push_back(queen);
        }
        ControlFlow::Continue(true)
    }

    /// Swaps two queens' columns unless that adds collisions, and returns how many it removed.
    fn try_swap(&mut self, a: usize, b: usize) -> Option<usize> {
        let (old, new) =
            ([self.square(a, a), self.square(b, b)], [self.square(a, b), self.square(b, a)]);
        self.probe.step(Step::Try(new[0]));
        let gain = self.shift(old, new);
        self.probe.step(Step::Swap { first: old[0], second: old[1], taken: gain.is_some() });
        if gain.is_some() {
            self.columns.swap(a, b);
            old.into_iter().for_each(|square| self.probe.step(Step::Lift(square)));
            new.into_iter().for_each(|square| self.probe.step(Step::Place(square)));
        } else {
            self.shift(new, old);
        }
        gain
    }

    /// Moves two queens' diagonals, and returns the collisions lost, if not more were gained.
    fn shift(&mut self, from: [Square; 2], to: [Square; 2]) -> Option<usize> {
        let blocked = |square| usize::from(self.board.is_blocked(square));
        let lost = from.map(|square| self.diagonals.remove(square) + blocked(square));
        let gained = to.map(|square| self.diagonals.add(square) + blocked(square));
        (lost[0] + lost[1]).checked_sub(gained[0] + gained[1])
    }

    fn clear(&mut self) -> Flow {
        for queen in 0..self.rows.len() {
            self.probe.poll(|| 0.0)?;
            let square = self.square(queen, queen);
            self.diagonals.remove(square);
            self.probe.step(Step::Lift(square));
        }
        Flow::Continue(())
    }

    fn report(self) -> Flow {
        let Self { board, rows, mut columns, probe, .. } = self;
        // Spreading the columns out from the end overwrites none that is still needed.
        columns.resize(board.size(), 0);
        for (queen, row) in rows.into_iter().enumerate().rev() {
            columns[row as usize] = columns[queen];
        }
        board.fixed().iter().for_each(|queen| columns[queen.row] = queen.column as u32);
        probe.solution(&columns)
    }

    /// The square in one queen's row and another's column.
    fn square(&self, row_of: usize, column_of: usize) -> Square {
        Square::new(self.rows[row_of] as usize, self.columns[column_of] as usize)
    }

    /// A random number below `limit`, by arithmetic that is the same on every platform.
    fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.random.next_u32()) * limit as u64) >> 32) as usize
    }
}
