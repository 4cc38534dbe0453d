//! One board to a vector, with a lane for each row. A row that has its queen keeps just her square.

use super::{BATCH, MOST_BOARDS, Stacks};
use crate::remainder::{MOST_ROWS, RANK_BITS, Remainder, RemainderKey, members, rank_of};

#[derive(Clone, Copy)]
#[repr(align(32))]
struct WideBoard([u16; MOST_ROWS]);

impl WideBoard {
    #[inline]
    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    #[inline]
    fn has_a_square_in_every_row(self) -> bool {
        self.0.iter().fold(true, |has, &row| has & (row != 0))
    }
}

/// What is left of a board with a queen on some square, and without her.
#[derive(Clone, Copy)]
struct WideChoice {
    with: WideBoard,
    without: WideBoard,
}

/// The boards with some number of rows to go.
struct WideStack {
    boards: Box<[WideBoard; MOST_BOARDS]>,
    len: usize,
    /// For the square of each rank in their top row.
    choices: [WideChoice; MOST_ROWS],
}

const FULL: WideBoard = WideBoard([!0; _]);

#[derive(Default)]
pub(super) struct Whole(Vec<WideStack>);

impl Stacks for Whole {
    fn begin(&mut self, remainder: &Remainder) {
        let choices = [WideChoice { with: FULL, without: FULL }; _];
        let stack = || WideStack { boards: Box::new([FULL; _]), len: 0, choices };
        self.0.resize_with(self.0.len().max(1 + remainder.len), stack);
        for (top, stack) in self.0[1..=remainder.len].iter_mut().enumerate() {
            for square in members(remainder.open[top].into()).map(|place| 1 << place) {
                let mut choice = WideChoice { with: FULL, without: FULL };
                choice.with.0[top] = square;
                choice.without.0[top] = !square;
                for row in 0..top {
                    let distance = remainder.distance(top, row);
                    choice.with.0[row] = !remainder.attacks(distance)[usize::from(rank_of(square))];
                }
                stack.choices[usize::from(rank_of(square))] = choice;
            }
        }
        let stack = &mut self.0[remainder.len];
        stack.boards[0] = FULL;
        stack.boards[0].0[..remainder.len].copy_from_slice(&remainder.open[..remainder.len]);
        stack.len = 1;
    }

    fn len(&self, rows: usize) -> usize {
        self.0[rows].len
    }

    fn step(&mut self, _: &Remainder, rows: usize) -> usize {
        let [.., children, parents] = &mut self.0[..=rows] else { unreachable!("a row is left") };
        let top = (rows - 1) % MOST_ROWS;
        let batch = parents.len.saturating_sub(BATCH)..parents.len;
        let mut kept = batch.start;
        let mut born = children.len;
        let (from, to) = (&mut *parents.boards, &mut *children.boards);
        for at in batch.clone() {
            let parent = from[at % MOST_BOARDS];
            let free = from[at % MOST_BOARDS].0[top];
            let queen = free & free.wrapping_neg();
            let choice = &parents.choices[usize::from(rank_of(queen))];
            let child = parent.and(choice.with);
            to[born % MOST_BOARDS] = child;
            born += usize::from(child.has_a_square_in_every_row());
            from[kept % MOST_BOARDS] = parent.and(choice.without);
            kept += usize::from(free != queen);
        }
        parents.len = kept;
        children.len = born;
        batch.len()
    }

    fn take_keys(&mut self, remainder: &Remainder, keys: &mut Vec<RemainderKey>) {
        let stack = &mut self.0[0];
        keys.extend(stack.boards[..std::mem::take(&mut stack.len)].iter().map(|board| {
            let queens = board.0[..remainder.len].iter().rev();
            queens.fold(0, |key, &queen| key << RANK_BITS | RemainderKey::from(rank_of(queen)))
        }));
    }
}
