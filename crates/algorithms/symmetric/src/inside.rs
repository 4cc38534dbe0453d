//! Bitmask backtracking inside a rim.

use nqueens_core::{Board, Flow, Line, Probe, Progress, Search, Square, Step};

use crate::LARGEST;

/// How many rows ahead, in the order of filling, a queen must leave a free square.
const ROWS_AHEAD: [usize; 3] = [1, 2, 3];

pub(crate) struct Inside<'a> {
    pub(crate) rim: &'a [Square],
    /// Progress is counted in whole rims, so the search leaves it as it is.
    pub(crate) progress: Progress,
    /// What a solution counts as. Only an observer is told.
    pub(crate) weight: &'a dyn Fn(&[u32]) -> u64,
}

impl Search for Inside<'_> {
    fn search<const OBSERVED: bool>(&self, board: &Board, probe: &mut Probe<'_, OBSERVED>) -> Flow {
        let size = board.size();
        let mut lines = InnerLines { columns: u64::MAX << size, rising: 0, falling: 0 };
        let mut placement = [0; LARGEST];
        for &queen in self.rim {
            lines = lines.moved(0, queen.row).with(1 << queen.column).moved(queen.row, 0);
            placement[queen.row] = queen.column as u32;
            probe.step(Step::Try(queen));
            probe.step(Step::Place(queen));
        }
        // The middle rows attack the most squares, so taking them first prunes soonest.
        let mut rows: Vec<_> =
            (0..size).filter(|&row| self.rim.iter().all(|queen| queen.row != row)).collect();
        rows.sort_by_key(|row| (2 * row + 1).abs_diff(size));
        match rows.first() {
            None => self.report(&placement[..size], probe)?,
            Some(&row) => self.fill(&rows, lines.moved(0, row), &mut placement[..size], probe)?,
        }
        self.rim.iter().for_each(|&queen| probe.step(Step::Lift(queen)));
        Flow::Continue(())
    }
}

/// The lines in use, as they cross one row. Unlike in `bitmask` the words rotate and lose no bits, so
/// rows can come in any order.
#[derive(Clone, Copy)]
struct InnerLines {
    columns: u64,
    rising: u64,
    falling: u64,
}

impl InnerLines {
    fn with(self, queen: u64) -> Self {
        Self {
            columns: self.columns | queen,
            rising: self.rising | queen,
            falling: self.falling | queen,
        }
    }

    fn moved(self, from_row: usize, to_row: usize) -> Self {
        let down = to_row.wrapping_sub(from_row) as u32;
        Self {
            rising: self.rising.rotate_right(down),
            falling: self.falling.rotate_left(down),
            ..self
        }
    }

    fn free(self) -> u64 {
        !(self.columns | self.rising | self.falling)
    }
}

impl Inside<'_> {
    #[inline]
    fn report<const OBSERVED: bool>(
        &self,
        placement: &[u32],
        probe: &mut Probe<'_, OBSERVED>,
    ) -> Flow {
        let flow = probe.solution(placement);
        if OBSERVED {
            probe.step(Step::Weigh { solutions: (self.weight)(placement) });
        }
        flow
    }

    /// Backtracks without recursion. Whether a queen leads on or back is a coin toss to the CPU, so
    /// the next depth is computed from `pending`, with no branch to mispredict.
    fn fill<const OBSERVED: bool>(
        &self,
        rows: &[usize],
        lines: InnerLines,
        placement: &mut [u32],
        probe: &mut Probe<'_, OBSERVED>,
    ) -> Flow {
        // For each depth: the lines, and the squares not yet tried.
        let mut stack = [(lines, lines.free()); LARGEST];
        // A bit for each depth that has such squares.
        let mut pending = u32::from(lines.free() != 0);
        if pending == 0 {
            probe.step(Step::DeadEnd { line: Line::Row, index: rows[0] });
        }
        while let Some(depth) = pending.checked_ilog2().map(|depth| depth as usize) {
            probe.poll(|| self.progress.get())?;
            let (row, (lines, untried)) = (rows[depth], stack[depth]);
            let queen = untried & untried.wrapping_neg();
            stack[depth].1 ^= queen;
            pending ^= u32::from(untried == queen) << depth;
            placement[row] = queen.trailing_zeros();
            let square = |row: usize| Square::new(row, placement[row] as usize);
            probe.step(Step::Try(square(row)));
            probe.step(Step::Place(square(row)));
            if let Some(&next) = rows.get(depth + 1) {
                let lines = lines.with(queen).moved(row, next);
                stack[depth + 1] = (lines, lines.free());
                // A queen is a dead end if she fills one of the next few rows.
                let row_ahead = |ahead| *rows.get(depth + ahead).unwrap_or(&next);
                let is_full = |row| lines.moved(next, row).free() == 0;
                let has_room = ROWS_AHEAD
                    .into_iter()
                    .fold(true, |so_far, ahead| so_far & !is_full(row_ahead(ahead)));
                if OBSERVED
                    && let Some(index) =
                        ROWS_AHEAD.into_iter().map(row_ahead).find(|&row| is_full(row))
                {
                    probe.step(Step::DeadEnd { line: Line::Row, index });
                }
                pending |= u32::from(has_room) << (depth + 1);
            } else {
                self.report(placement, probe)?;
            }
            if OBSERVED {
                let done =
                    rows[..=depth].iter().skip(pending.checked_ilog2().unwrap_or(0) as usize);
                done.rev().for_each(|&row| probe.step(Step::Lift(square(row))));
            }
        }
        Flow::Continue(())
    }
}
