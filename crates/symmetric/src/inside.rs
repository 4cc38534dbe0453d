//! Bitmask backtracking inside a rim.

use nqueens_core::{Board, Flow, Probe, Progress, Search, Square, Step};

use crate::LARGEST;

pub(crate) struct Inside<'a> {
    pub(crate) rim: &'a [Square],
    /// Progress is counted in whole rims, so the search leaves it as it is.
    pub(crate) progress: Progress,
}

impl Search for Inside<'_> {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let size = board.size();
        let mut lines = Lines { columns: u64::MAX << size, rising: 0, falling: 0 };
        let mut placement = [0; LARGEST];
        for &queen in self.rim {
            lines = lines.with(queen.row, 1 << queen.column);
            placement[queen.row] = queen.column as u32;
            probe.step(Step::Try(queen));
            probe.step(Step::Place(queen));
        }
        // The middle rows attack the most squares, so taking them first prunes soonest.
        let mut rows: Vec<_> =
            (0..size).filter(|&row| self.rim.iter().all(|queen| queen.row != row)).collect();
        rows.sort_by_key(|row| (2 * row + 1).abs_diff(size));
        match rows.split_first() {
            None => probe.solution(&placement[..size])?,
            Some((&row, later)) => {
                let progress = &self.progress;
                Filler { size, placement, progress, probe }.place(
                    row,
                    lines.free(row),
                    later,
                    lines,
                )?;
            }
        }
        self.rim.iter().for_each(|&queen| probe.step(Step::Lift(queen)));
        Flow::Continue(())
    }
}

/// The lines in use. Unlike in `bitmask` the words stand still, so rows can come in any order.
#[derive(Clone, Copy)]
struct Lines {
    columns: u64,
    rising: u64,
    falling: u64,
}

impl Lines {
    fn with(self, row: usize, queen: u64) -> Self {
        Self {
            columns: self.columns | queen,
            rising: self.rising | queen.rotate_left(row as u32),
            falling: self.falling | queen.rotate_right(row as u32),
        }
    }

    fn free(self, row: usize) -> u64 {
        !(self.columns
            | self.rising.rotate_right(row as u32)
            | self.falling.rotate_left(row as u32))
    }
}

struct Filler<'a, 'p, const OBSERVED: bool> {
    size: usize,
    placement: [u32; LARGEST],
    progress: &'a Progress,
    probe: &'a mut Probe<'p, OBSERVED>,
}

impl<const OBSERVED: bool> Filler<'_, '_, OBSERVED> {
    /// Puts a queen on each `free` square of `row`, and goes on if the next row has a free square.
    fn place(&mut self, row: usize, mut free: u64, later: &[usize], lines: Lines) -> Flow {
        self.probe.poll(|| self.progress.get())?;
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            let square = Square::new(row, queen.trailing_zeros() as usize);
            self.placement[row] = square.column as u32;
            self.probe.step(Step::Try(square));
            self.probe.step(Step::Place(square));
            if let Some((&next, rest)) = later.split_first() {
                let lines = lines.with(row, queen);
                let free_next = lines.free(next);
                if free_next != 0 {
                    self.place(next, free_next, rest, lines)?;
                }
            } else {
                self.probe.solution(&self.placement[..self.size])?;
            }
            self.probe.step(Step::Lift(square));
        }
        Flow::Continue(())
    }
}
