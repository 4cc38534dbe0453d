//! Lists of placements in the odd columns, which get one more queen a vector at a time.

use nqueens_vectors::{Kernel, Lanes, vectorise};

use crate::geometry::{SET_BITS, Set};

/// The most rows that the planes can extend by.
pub(crate) const MOST_ROWS: usize = 8;

/// The rows of a tail.
pub(super) const TAIL_ROWS: usize = 2;
/// The rows of a tail and a head of two.
pub(super) const FEWEST_ENDING_ROWS: usize = 4;
/// The rows of a tail and a head of three.
pub(super) const MOST_ENDING_ROWS: usize = 5;

/// The bits that hold the column of one queen, in the word for a head or a tail.
pub(super) const COLUMN_BITS: usize = SET_BITS.ilog2() as usize;

/// The word of a placement with the columns of its tail, that of the first row lowest.
pub(super) const TAIL: usize = 0;
/// The word with the columns of its head.
pub(super) const HEAD: usize = 1;
/// The word with the set of all the columns that it uses.
pub(super) const USED: usize = 2;
/// The word with its free squares in the next row to be filled. Those of the later rows follow.
pub(super) const FREE: usize = 3;

/// What one more queen does to the words of a placement.
pub(super) struct Queen {
    /// Her square in her row.
    pub(super) square: Set,
    /// What she adds to the words before [`FREE`].
    pub(super) adds: [u16; FREE],
    /// The squares that she attacks in each later row.
    pub(super) attacks: [Set; MOST_ROWS],
    pub(super) later_rows: usize,
}

/// Placements in the same rows.
#[derive(Default)]
pub(super) struct PartialPlacements {
    /// The first word of every placement, then the second, and so on.
    pub(super) words: [Vec<u16>; FREE + MOST_ROWS],
    pub(super) len: usize,
}

impl PartialPlacements {
    /// Makes this the list of the one empty placement, which leaves these squares free.
    pub(super) fn begin<const N: usize>(&mut self, free: impl Iterator<Item = Set>) {
        for (word, value) in self.words.iter_mut().zip([0; FREE].into_iter().chain(free)) {
            word.clear();
            word.resize(N, value);
        }
        self.len = 1;
    }

    /// Makes sure that so many placements of so many words can be written.
    pub(super) fn make_room(&mut self, words: usize, placements: usize) {
        for word in self.words[..words].iter_mut().filter(|word| word.len() < placements) {
            word.resize(placements, 0);
        }
    }

    /// Adds to `longer` each placement that the queen fits into, with her.
    pub(super) fn extend<const N: usize>(
        &mut self,
        kernel: impl Kernel<N>,
        queen: &Queen,
        longer: &mut Self,
    ) {
        if self.len == 0 {
            return;
        }
        // The last vector reaches past the placements. Those lanes must have no free square.
        self.words[FREE][self.len..self.len.next_multiple_of(N)].fill(0);
        longer.make_room(FREE + queen.later_rows, longer.len + self.len + N);
        // With the number of words a constant, a placement stays in registers.
        macro_rules! extend_with {
            ($($words:literal)*) => {
                match FREE + queen.later_rows {
                    $($words => vectorise!(kernel, AddQueen, {
                        self.extend_words::<N, $words>(kernel, queen, longer)
                    }),)*
                    _ => unreachable!("a placement has at most {MOST_ROWS} rows"),
                }
            };
        }
        extend_with!(3 4 5 6 7 8 9 10);
    }

    #[inline(always)]
    fn extend_words<const N: usize, const WORDS: usize>(
        &self,
        kernel: impl Kernel<N>,
        queen: &Queen,
        longer: &mut Self,
    ) {
        let count = self.len.div_ceil(N);
        let vectors = |word: usize| &self.words[word].as_chunks::<N>().0[..count];
        let own_row = vectors(FREE);
        let from: [_; WORDS] =
            std::array::from_fn(|word| vectors(word + usize::from(word >= FREE)));
        // All of one length, so that one check of the bounds serves them all.
        let room = longer.len + self.len + N;
        let mut to = longer.words.iter_mut().map(|word| &mut word[..room]);
        let mut to: [_; WORDS] =
            std::array::from_fn(|_| to.next().expect("there are enough words"));
        let mut len = longer.len;
        for index in 0..count {
            let mut placement = [Lanes::ZERO; WORDS];
            for word in 0..WORDS {
                let before = Lanes(from[word][index]);
                placement[word] = match word.checked_sub(FREE) {
                    None => before | Lanes::splat(queen.adds[word]),
                    Some(later) => before & Lanes::splat(!queen.attacks[later]),
                };
            }
            let fits = Lanes(own_row[index]) & Lanes::splat(queen.square);
            len += kernel.compress(fits, &placement, &mut to, len);
        }
        longer.len = len;
    }

    pub(super) fn bytes(&self) -> usize {
        self.words.iter().map(|words| size_of_val(words.as_slice())).sum()
    }
}
