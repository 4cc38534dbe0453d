//! The stacks of boards, and the step that gives a batch of them one more queen.

use std::ops::Range;

use nqueens_core::{Cancel, Error};
use nqueens_vectors::{Buffer, Kernel, Lanes, MOST_LANES, vectorise};

use super::boards::Packed;
use super::tallies::Tallies;
use crate::geometry::{Colour, Grid, ODD, Rows, SET_BITS};

/// The boards that take a step together. More would push the stacks out of the first-level cache.
const BATCH: usize = 512;

/// Less than a batch may be waiting when another arrives, so a stack has fewer boards than this.
/// Taking a place modulo this changes nothing, but spares the compiler a check of the bounds.
const MOST_BOARDS: usize = 2 * BATCH;

/// Whole vectors are written, which may reach past the boards.
const CAPACITY: usize = MOST_BOARDS + MOST_LANES;

/// The index of a board's tag among its words. Its rows follow, the next to get a queen last.
const TAG: usize = 0;

/// One word of every board in a stack, in whole cache lines.
#[derive(Clone)]
#[repr(C, align(64))]
struct Words([u16; CAPACITY]);

impl AsMut<[u16]> for Words {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u16] {
        &mut self.0
    }
}

/// The boards with some number of rows to go.
struct Stack {
    /// The first word of every board, then the second, and so on.
    words: Vec<Words>,
    len: usize,
    /// For each word, what a queen in the next row attacks there.
    reaches: Vec<Reach>,
}

/// Multiplying a queen's square by these gives the squares that she attacks in another row.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// Her own column and those above it are the low half of the product with this.
    up: u16,
    /// Those below it are the high half of the product with this.
    down: u16,
}

impl Reach {
    fn new(grid: &Grid, row: usize, other_row: usize) -> Self {
        // Rows and odd columns come in steps of two, so half the distance is the shift.
        let mut up: u16 = 1 << (row.abs_diff(other_row) / 2);
        if grid.is_widened() {
            // No entry has both outermost columns, so a queen in one may as well attack the other.
            up |= 1 << (grid.odd_width() - 1);
        }
        Self { up: up | 1, down: up.reverse_bits() << 1 }
    }
}

#[derive(Default)]
pub(super) struct BatchExtender<const N: usize> {
    /// By the number of rows to go.
    stacks: Vec<Stack>,
    /// The rows that need a queen, the first to get one last.
    rows: Rows,
    /// The tags of a batch of finished boards.
    finished: Buffer<N>,
    pub(super) tallies: Tallies,
}

impl<const N: usize> BatchExtender<N> {
    pub(super) fn prepare(&mut self, colour: &Colour<'_>) {
        debug_assert_ne!(colour.extension_rows, 0);
        self.rows = colour.rows_of_extensions();
        self.rows.reverse();
        self.tallies.prepare::<N>(colour.grid);
        for rows in self.stacks.len()..=self.rows.len() {
            let words = vec![Words([0; CAPACITY]); 1 + rows];
            self.stacks.push(Stack { words, len: 0, reaches: vec![Reach::default(); 1 + rows] });
        }
        for (index, &row) in self.rows.iter().enumerate() {
            let reaches = &mut self.stacks[1 + index].reaches[1..];
            for (reach, &other_row) in reaches.iter_mut().zip(&self.rows[..index]) {
                *reach = Reach::new(colour.grid, row, other_row);
            }
        }
    }

    /// Tallies the ways to extend the starts of one run.
    pub(super) fn run(
        &mut self,
        kernel: impl Kernel<N>,
        grid: &Grid,
        starts: &[Packed<N>],
        cancel: &Cancel,
    ) -> Result<(), Error> {
        let rows = self.rows.len();
        self.stacks[..=rows].iter_mut().for_each(|stack| stack.len = 0);
        for batch in starts.chunks(BATCH / N) {
            cancel.check()?;
            vectorise!(kernel, PushStarts, self.push_starts(kernel, grid, batch));
            self.work(kernel, rows, BATCH);
        }
        for rows in (1..=rows).rev() {
            self.work(kernel, rows, 1);
        }
        Ok(())
    }

    /// Makes a board of each start that leaves a free square in every row.
    #[inline(always)]
    fn push_starts(&mut self, kernel: impl Kernel<N>, grid: &Grid, starts: &[Packed<N>]) {
        let stack = &mut self.stacks[self.rows.len()];
        debug_assert!(stack.len < BATCH);
        let mut board = [Lanes::ZERO; 1 + SET_BITS];
        for packed in starts {
            let mut has_room = !Lanes::ZERO;
            board[TAG] = packed.lanes();
            for (free, &row) in board[1..].iter_mut().zip(&self.rows) {
                let (rising, falling) = grid.diagonal_numbers(row, 1);
                *free = Lanes::splat(grid.open[row][ODD]) & !packed.used(rising, falling);
                has_room = has_room.zip(*free, u16::min);
            }
            let board = &board[..=self.rows.len()];
            stack.len += kernel.compress(has_room, board, &mut stack.words, stack.len);
        }
    }

    /// Takes steps until the stack for this many rows has fewer than `least` boards.
    fn work(&mut self, kernel: impl Kernel<N>, rows: usize, least: usize) {
        if rows == 1 {
            while self.stacks[1].len >= least {
                vectorise!(kernel, Finish, self.finish(kernel));
            }
            return;
        }
        // With the number of words a constant, a board stays in registers.
        macro_rules! step_with {
            ($($words:literal)*) => {
                match 1 + rows {
                    $($words => vectorise!(kernel, Step, self.step::<$words>(kernel)),)*
                    _ => unreachable!("a set has at most sixteen rows"),
                }
            };
        }
        while self.stacks[rows].len >= least {
            step_with!(3 4 5 6 7 8 9 10 11 12 13 14 15 16 17);
            self.work(kernel, rows - 1, BATCH);
        }
    }

    /// Gives one more queen to the last batch of the boards that have this many words.
    #[inline(always)]
    fn step<const WORDS: usize>(&mut self, kernel: impl Kernel<N>) {
        let next = WORDS - 1;
        let [.., children, parents] = &mut self.stacks[..WORDS] else { return };
        debug_assert!(children.len < BATCH);
        let batch = parents.last_batch::<N>();
        let from = &mut parents.words[..WORDS];
        let to = &mut children.words[..next];
        let reaches = &parents.reaches[..WORDS];
        let up: [_; WORDS] = std::array::from_fn(|word| Lanes::splat(reaches[word].up));
        let down: [_; WORDS] = std::array::from_fn(|word| Lanes::splat(reaches[word].down));
        let lanes_per_run = Lanes::splat(self.tallies.lanes_per_run as u16);
        let mut kept = batch.start;
        let mut born = children.len;
        for at in batch.step_by(N) {
            let parent: [_; WORDS] = load(from, at);
            let queen = first_square(parent[next]);
            let mut child = parent;
            let mut has_room = queen;
            child[TAG] = parent[TAG] | kernel.multiply(queen, lanes_per_run).0;
            for row in 1..next {
                let attacked =
                    kernel.multiply(queen, up[row]).0 | kernel.multiply(queen, down[row]).1;
                child[row] = parent[row] & !attacked;
                has_room = has_room.zip(child[row], u16::min);
            }
            let mut rest = parent;
            rest[next] = parent[next] ^ queen;
            born += kernel.compress(has_room, &child[..next], to, born % MOST_BOARDS);
            kept += kernel.compress(rest[next], &rest, from, kept % MOST_BOARDS);
        }
        debug_assert!(born < MOST_BOARDS);
        parents.len = kept;
        children.len = born;
    }

    /// Gives their last queen to the last batch of the boards that need one more, and tallies them.
    #[inline(always)]
    fn finish(&mut self, kernel: impl Kernel<N>) {
        let stack = &mut self.stacks[1];
        let batch = stack.last_batch::<N>();
        let words = &mut stack.words[..2];
        let lanes_per_run = Lanes::splat(self.tallies.lanes_per_run as u16);
        let in_a_tag = Lanes::splat((self.tallies.tags - 1) as u16);
        let finished = self.finished.room(BATCH / N);
        let mut kept = batch.start;
        for (at, finished) in batch.clone().step_by(N).zip(&mut *finished) {
            let [tag, free] = load(words, at);
            let queen = first_square(free);
            *finished = (tag | kernel.multiply(queen, lanes_per_run).0) & in_a_tag;
            kept += kernel.compress(free ^ queen, &[tag, free ^ queen], words, kept % MOST_BOARDS);
        }
        stack.len = kept;
        self.tallies.count(&bytemuck::cast_slice(finished)[..batch.len()]);
    }
}

impl Stack {
    /// The places of at most a batch of the topmost boards, from a whole vector on.
    #[inline(always)]
    fn last_batch<const N: usize>(&mut self) -> Range<usize> {
        // The last vector may reach past the boards. Those lanes must have no square to try.
        if let Some(next_row) = self.words.last_mut() {
            next_row.0[self.len..][..N].fill(0);
        }
        let end = self.len;
        end.saturating_sub(BATCH).next_multiple_of(N)..end
    }
}

/// N boards from this place on.
#[inline(always)]
fn load<const N: usize, const WORDS: usize>(words: &[Words], at: usize) -> [Lanes<N>; WORDS] {
    let mut board = [Lanes::ZERO; WORDS];
    for word in 0..WORDS {
        board[word].0.copy_from_slice(&words[word].0[at % MOST_BOARDS..][..N]);
    }
    board
}

#[inline(always)]
fn first_square<const N: usize>(free: Lanes<N>) -> Lanes<N> {
    free.map(|free| free & free.wrapping_neg())
}
