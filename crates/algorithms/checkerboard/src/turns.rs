//! The solutions that a turn leaves unchanged, and from them the count up to symmetry.

use nqueens_core::{Board, Cancel, Context, Error, Openings, Square, Symmetry, Task};

use crate::engine::parallel;
use crate::geometry::members;
use crate::info::info;

/// How many solutions a half turn and a quarter turn leave unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turns {
    /// Those unchanged by a half turn.
    pub half: u128,
    /// Those unchanged by a quarter turn.
    pub quarter: u128,
    size: usize,
}

impl Turns {
    /// Counts them, by searches of a half and a quarter of the depth. The board must be symmetric.
    pub fn count(board: &Board, context: &Context<'_>) -> Result<Self, Error> {
        info().admits_unique(Task::Count, board)?;
        let size = board.size();
        if board.contradicts_itself() {
            return Ok(Self { half: 0, quarter: 0, size });
        }
        let threads = parallel::worthwhile_threads(size, context);
        let count = |turn| Orbits::new(board, turn, context.cancel()).count(threads);
        Ok(Self { half: count(Symmetry::HalfTurn)?, quarter: count(Symmetry::QuarterTurn)?, size })
    }

    /// The number of classes among `total` solutions, by Burnside's lemma: the mean number that a
    /// symmetry leaves unchanged. If that is no whole number, the total is wrong.
    pub fn classes(self, total: u128) -> Option<u128> {
        // A mirror changes every solution with more than one queen.
        let mirrored = if self.size < 2 { total.checked_mul(4)? } else { 0 };
        let unchanged = total.checked_add(self.half + 2 * self.quarter)?.checked_add(mirrored)?;
        unchanged.is_multiple_of(8).then_some(unchanged / 8)
    }
}

/// The rows, columns, rising and falling diagonals that some queens use.
type UsedLines = [u64; 4];

fn union(a: UsedLines, b: UsedLines) -> UsedLines {
    std::array::from_fn(|kind| a[kind] | b[kind])
}

/// A search that puts down a queen together with all her images under a turn.
struct Orbits<'a> {
    size: usize,
    /// Centre first.
    rows: Vec<usize>,
    /// The lines of each square's images.
    lines: Vec<UsedLines>,
    /// For each row, the squares to try. Their images do not attack each other.
    open: Vec<u64>,
    cancel: &'a Cancel,
}

impl<'a> Orbits<'a> {
    fn new(board: &Board, turn: Symmetry, cancel: &'a Cancel) -> Self {
        let size = board.size();
        let mut lines = vec![[0; 4]; size * size];
        let mut open = vec![0; size];
        for square in Openings::new(board).squares() {
            let next =
                |&image: &Square| Some(turn.square(image, size)).filter(|&next| next != square);
            let images = std::iter::successors(Some(square), next);
            let own = |Square { row, column }| {
                [row, column, row + column, size - 1 + column - row].map(|line| 1 << line)
            };
            let all = images.clone().map(own).fold([0; 4], union);
            let queens = images.count() as u32;
            open[square.row] |=
                u64::from(all.iter().all(|used| used.count_ones() == queens)) << square.column;
            lines[square.row * size + square.column] = all;
        }
        let mut rows: Vec<_> = (0..size).collect();
        rows.sort_by_key(|row| (2 * row + 1).abs_diff(size));
        // These solutions come in mirror pairs, so the first row with a choice keeps to the left.
        if let Some(&row) = rows.get(size % 2) {
            open[row] &= (1 << (size / 2)) - 1;
        }
        Self { size, rows, lines, open, cancel }
    }

    fn count(&self, threads: usize) -> Result<u128, Error> {
        let mut jobs = vec![[0; 4]];
        for _ in 0..3 {
            jobs = jobs
                .into_iter()
                .flat_map(|used| {
                    self.children(&self.rows, used).map_or(vec![used], |(_, next)| next.collect())
                })
                .collect();
        }
        let mirror_images = if self.size < 2 { 1 } else { 2 };
        parallel::sum(
            jobs.len() as u64,
            threads,
            |_| (),
            |job| {
                let count = self.complete(&self.rows, jobs[job as usize]);
                self.cancel.check().map(|()| mirror_images * u128::from(count))
            },
        )
    }

    /// The rows after the first empty one, and each way to fill that one; `None` if none is empty.
    fn children<'r>(
        &self,
        rows: &'r [usize],
        used: UsedLines,
    ) -> Option<(&'r [usize], impl Iterator<Item = UsedLines>)> {
        let position = rows.iter().position(|row| used[0] >> row & 1 == 0)?;
        let row = rows[position];
        // The queens so far are symmetric, so if a square is safe then so are its images.
        let free = self.open[row] & !(used[1] | used[2] >> row | used[3] >> (self.size - 1 - row));
        let children =
            members(free).map(move |column| union(used, self.lines[row * self.size + column]));
        Some((&rows[position + 1..], children))
    }

    /// Adds one for each solution, so 64 bits cannot overflow within a lifetime.
    fn complete(&self, rows: &[usize], used: UsedLines) -> u64 {
        match self.children(rows, used) {
            None => 1,
            Some(_) if self.cancel.is_cancelled() => 0,
            Some((later, children)) => children.map(|used| self.complete(later, used)).sum(),
        }
    }
}
