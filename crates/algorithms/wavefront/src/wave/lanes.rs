//! N boards to a vector. A board has a word for each row that still needs a queen, and then the words
//! of its key so far.

use nqueens_vectors::{Kernel, LANE_BITS, Lanes, MOST_LANES, vectorise};

use super::{BATCH, MOST_BOARDS, Stacks};
use crate::remainder::{MOST_ROWS, RANK_BITS, Remainder, RemainderKey, rank_of};

const RANKS_PER_WORD: usize = LANE_BITS / RANK_BITS;
const KEY_WORDS: usize = RemainderKey::BITS as usize / LANE_BITS;

/// The words of a board with this many rows to go. The low words of its key are not needed yet.
const fn words(rows: usize) -> usize {
    rows + KEY_WORDS - rows / RANKS_PER_WORD
}

const MOST_WORDS: usize = words(MOST_ROWS - 1);

/// One word of every board in a stack. Whole vectors are written, which may reach past the boards.
#[derive(Clone)]
#[repr(C, align(64))]
struct LaneWords([u16; MOST_BOARDS + MOST_LANES]);

impl AsMut<[u16]> for LaneWords {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u16] {
        &mut self.0
    }
}

/// The boards with some number of rows to go.
struct LaneStack {
    /// The first word of every board, then the second, and so on.
    words: Vec<LaneWords>,
    len: usize,
}

pub(super) struct InLanes<K, const N: usize> {
    kernel: K,
    /// By the number of rows to go.
    stacks: Vec<LaneStack>,
}

impl<K: Kernel<N>, const N: usize> Stacks for InLanes<K, N> {
    fn begin(&mut self, remainder: &Remainder) {
        for rows in self.stacks.len()..=remainder.len {
            self.stacks.push(LaneStack { words: vec![LaneWords([0; _]); words(rows)], len: 0 });
        }
        let stack = &mut self.stacks[remainder.len];
        // Past the rows there are only zeros, which begin the key.
        for (word, &open) in stack.words.iter_mut().zip(&remainder.open) {
            word.0[0] = open;
        }
        stack.len = 1;
    }

    fn len(&self, rows: usize) -> usize {
        self.stacks[rows].len
    }

    fn step(&mut self, remainder: &Remainder, rows: usize) -> usize {
        // With the number of rows a constant, a board stays in registers.
        macro_rules! step_with {
            ($($rows:literal)*) => {
                match rows {
                    $($rows => vectorise!(self.kernel, Step, self.step_with::<$rows>(remainder)),)*
                    _ => unreachable!("a remainder has at most {MOST_ROWS} rows"),
                }
            };
        }
        step_with!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)
    }

    fn take_keys(&mut self, _: &Remainder, keys: &mut Vec<RemainderKey>) {
        let stack = &mut self.stacks[0];
        let first = keys.len();
        keys.resize(first + std::mem::take(&mut stack.len), 0);
        for (index, words) in stack.words[..KEY_WORDS].iter().enumerate() {
            for (key, &word) in keys[first..].iter_mut().zip(&words.0) {
                *key |= RemainderKey::from(word) << (LANE_BITS * index);
            }
        }
    }
}

impl<K: Kernel<N>, const N: usize> InLanes<K, N> {
    pub(super) fn new(kernel: K) -> Self {
        Self { kernel, stacks: Vec::new() }
    }

    #[inline(always)]
    fn step_with<const ROWS: usize>(&mut self, remainder: &Remainder) -> usize {
        let kernel = self.kernel;
        let top = ROWS - 1;
        let mut attacks = [[0; MOST_ROWS]; ROWS];
        for (row, attacks) in attacks[..top].iter_mut().enumerate() {
            *attacks = *remainder.attacks(remainder.distance(top, row));
        }
        let [.., children, parents] = &mut self.stacks[..=ROWS] else {
            unreachable!("a row is left")
        };
        debug_assert!(children.len < BATCH);
        let from = &mut parents.words[..words(ROWS)];
        let to = &mut children.words[..words(top)];
        // The last vector may reach past the boards. Those lanes must have no square to try.
        from[top].0[parents.len..][..N].fill(0);
        let batch = parents.len.saturating_sub(BATCH).next_multiple_of(N)..parents.len;
        let mut kept = batch.start;
        let mut born = children.len;
        for at in batch.clone().step_by(N) {
            let mut parent = [Lanes::ZERO; MOST_WORDS];
            for word in 0..const { words(ROWS) } {
                parent[word].0.copy_from_slice(&from[word].0[at % MOST_BOARDS..][..N]);
            }
            let queen = parent[top].map(|free| free & free.wrapping_neg());
            let (child, is_alive) = child(kernel, &parent, queen, &attacks);
            parent[top] = parent[top] ^ queen;
            born += kernel.compress(is_alive, &child[..words(top)], to, born % MOST_BOARDS);
            kept += kernel.compress(parent[top], &parent[..words(ROWS)], from, kept % MOST_BOARDS);
        }
        parents.len = kept;
        children.len = born;
        batch.len()
    }
}

/// The boards with a queen in their top row, and for each a word that is 0 if a row has no square left.
#[inline(always)]
fn child<const N: usize, const ROWS: usize>(
    kernel: impl Kernel<N>,
    parent: &[Lanes<N>; MOST_WORDS],
    queen: Lanes<N>,
    attacks: &[[u16; MOST_ROWS]; ROWS],
) -> ([Lanes<N>; MOST_WORDS], Lanes<N>) {
    let top = ROWS - 1;
    let rank = queen.map(rank_of);
    let mut child = [Lanes::ZERO; MOST_WORDS];
    let mut is_alive = queen;
    for row in 0..top {
        child[row] = parent[row] & !kernel.look_up(&attacks[row], rank);
        is_alive = is_alive.zip(child[row], u16::min);
    }
    // The high words of the key come last, so the child's may begin with a new one.
    for word in 1..=words(ROWS) - ROWS {
        child[words(top) - word] = parent[words(ROWS) - word];
    }
    child[top] = child[top] | rank << (top % RANKS_PER_WORD * RANK_BITS) as u32;
    (child, is_alive)
}
