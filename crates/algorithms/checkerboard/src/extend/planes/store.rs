//! The endings of a plan, in the order in which they are tallied.

use std::ops::Range;

use nqueens_vectors::{Kernel, Lanes, vectorise};

use super::placements::{HEAD, PartialPlacements, TAIL, USED};
use crate::worker::table::Entries;

/// A head has at most one ending for each tail, and a tail is known by one byte.
const MOST_ENDINGS_PER_HEAD: usize = u8::MAX as usize;

/// The endings that follow the same first queens.
pub(super) struct Endings<'a> {
    pub(super) heads: &'a [Head],
    /// The tail of each ending.
    pub(super) tails: &'a [u16],
    /// The table's entry for each ending, with those first queens.
    pub(super) entries: &'a [u16],
}

/// The first two or three queens of some endings.
#[derive(Clone, Copy, Default)]
pub(super) struct Head {
    pub(super) columns: u16,
    len: u16,
    first: u32,
}

impl Head {
    /// The places of its endings.
    #[inline(always)]
    pub(super) fn endings(self) -> Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.len)
    }
}

/// The endings of a whole plan.
#[derive(Default)]
pub(super) struct Store {
    heads: Vec<Head>,
    /// These two may be longer than `len`.
    tails: Vec<u16>,
    entries: Vec<u16>,
    len: usize,
    /// The head of each of the newest endings, after one word that is no head.
    new_heads: Vec<u16>,
    /// The same heads once each, and the places of their first endings.
    distinct: [Vec<u16>; 2],
    unsorted: Vec<Head>,
}

impl Store {
    pub(super) fn clear(&mut self) {
        self.heads.clear();
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn endings(&self, heads: Range<usize>) -> Endings<'_> {
        Endings {
            heads: &self.heads[heads],
            tails: &self.tails[..self.len],
            entries: &self.entries[..self.len],
        }
    }

    /// Keeps those of the whole extensions that have an entry, and returns the places of their heads.
    /// The list must be sorted by head, and is spoilt.
    pub(super) fn add<const N: usize>(
        &mut self,
        kernel: impl Kernel<N>,
        list: &mut PartialPlacements,
        entries: &Entries,
    ) -> Range<usize> {
        let first_head = self.heads.len();
        if list.len > 0 {
            vectorise!(kernel, StoreEndings, {
                let kept = self.keep_wanted(kernel, list, entries);
                self.find_heads(kernel, kept);
                self.len += kept;
            });
            self.sort_heads();
        }
        first_head..self.heads.len()
    }

    #[inline(always)]
    fn keep_wanted<const N: usize>(
        &mut self,
        kernel: impl Kernel<N>,
        list: &mut PartialPlacements,
        entries: &Entries,
    ) -> usize {
        let end = list.len.next_multiple_of(N);
        let by_set = entries.by_set();
        let sets = &mut list.words[USED][..end];
        // Past the end of the list lie words that need not be sets.
        sets[list.len..].fill(0);
        for sets in sets.as_chunks_mut::<N>().0 {
            for set in sets {
                *set = by_set[usize::from(*set)];
            }
        }
        sets[list.len..].fill(Entries::NONE);

        let room = end + N;
        let mut to = [
            grown(&mut self.tails, self.len, room),
            grown(&mut self.new_heads, 1, room),
            grown(&mut self.entries, self.len, room),
        ];
        let [tails, heads, entries] =
            [TAIL, HEAD, USED].map(|word| list.words[word][..end].as_chunks::<N>().0);
        let mut kept = 0;
        for ((&tails, &heads), &entries) in tails.iter().zip(heads).zip(entries) {
            let is_wanted = Lanes(entries) ^ Lanes::splat(Entries::NONE);
            kept += kernel.compress(is_wanted, &[tails, heads, entries].map(Lanes), &mut to, kept);
        }
        kept
    }

    /// Finds where the head changes among this many new endings.
    #[inline(always)]
    fn find_heads<const N: usize>(&mut self, kernel: impl Kernel<N>, endings: usize) {
        self.unsorted.clear();
        if endings == 0 {
            return;
        }
        let end = endings.next_multiple_of(N);
        self.new_heads[0] = u16::MAX;
        let last = self.new_heads[endings];
        self.new_heads[endings..=end].fill(last);
        let before = self.new_heads[..end].as_chunks::<N>().0;
        let here = self.new_heads[1..=end].as_chunks::<N>().0;
        let mut to = self.distinct.each_mut().map(|words| grown(words, 0, end + N));
        // The places may wrap around, but the distance between two of them is still right.
        let mut places = Lanes(std::array::from_fn(|lane| lane as u16));
        let mut found = 0;
        for (&before, &here) in before.iter().zip(here) {
            let changes = Lanes(before) ^ Lanes(here);
            found += kernel.compress(changes, &[Lanes(here), places], &mut to, found);
            places = places.zip(Lanes::splat(N as u16), u16::wrapping_add);
        }
        let [columns, places] = to;
        places[found] = endings as u16;
        let mut first = self.len as u32;
        self.unsorted.extend(columns[..found].iter().zip(places.windows(2)).map(
            |(&columns, pair)| {
                let head = Head { columns, len: pair[1].wrapping_sub(pair[0]), first };
                first += u32::from(head.len);
                head
            },
        ));
    }

    /// Adds the new heads by the number of their endings, so that the CPU can foresee where the
    /// loop over each ends.
    fn sort_heads(&mut self) {
        let mut places = [0_u32; MOST_ENDINGS_PER_HEAD + 1];
        let mut longest = 0;
        for head in &self.unsorted {
            places[usize::from(head.len)] += 1;
            longest = longest.max(usize::from(head.len));
        }
        let mut next = self.heads.len() as u32;
        for place in &mut places[..=longest] {
            next += std::mem::replace(place, next);
        }
        self.heads.resize(next as usize, Head::default());
        for &head in &self.unsorted {
            let place = &mut places[usize::from(head.len)];
            self.heads[*place as usize] = head;
            *place += 1;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.heads.as_slice()) + 2 * size_of_val(self.tails.as_slice())
    }
}

/// `room` words from `first` on, which are added if they are not there.
#[inline(always)]
fn grown(words: &mut Vec<u16>, first: usize, room: usize) -> &mut [u16] {
    if words.len() < first + room {
        words.resize(first + room, 0);
    }
    &mut words[first..][..room]
}
