//! Counts finished boards by their tags.
//!
//! A tag is one word: the odd columns in use, and below them the lane. On a large board it has too
//! few bits for every lane, so the lanes are searched in *runs* of as many as it can tell apart.
//!
//! All finished boards have equally many columns, so the others tell whether the last is in use.
//! Leaving it out of the tag halves the tallies.

use nqueens_vectors::Lanes;

use crate::geometry::Grid;
use crate::worker::table::CountTable;

/// How many different tags there can be.
const TAGS: usize = 1 << u16::BITS;

/// With more tags in use than this, the tallies would not stay in the first-level cache.
const CACHED_TAGS: usize = TAGS / 4;

/// How many lanes the tags tell apart on this grid.
pub(super) fn lanes_per_run<const N: usize>(grid: &Grid) -> usize {
    N.min(CACHED_TAGS >> columns_in_a_tag(grid)).max(1)
}

fn columns_in_a_tag(grid: &Grid) -> usize {
    grid.odd_width().saturating_sub(1)
}

pub(super) struct Tallies {
    /// The finished boards with each tag. These wrap around, which `finished` then shows.
    counts: Box<[u16; TAGS]>,
    /// The finished boards with any tag. If it is 0, so is every count.
    finished: u64,
    pub(super) lanes_per_run: usize,
    /// A power of two. A tag counts modulo this, which drops its last column.
    pub(super) tags: usize,
}

impl Default for Tallies {
    fn default() -> Self {
        Self { counts: bytemuck::zeroed_box(), finished: 0, lanes_per_run: 1, tags: 0 }
    }
}

impl Tallies {
    pub(super) fn prepare<const N: usize>(&mut self, grid: &Grid) {
        if std::mem::take(&mut self.finished) != 0 {
            // A search was stopped halfway.
            self.counts.fill(0);
        }
        self.lanes_per_run = lanes_per_run::<N>(grid);
        self.tags = self.lanes_per_run << columns_in_a_tag(grid);
    }

    #[inline(always)]
    pub(super) fn count(&mut self, tags: &[u16]) {
        self.finished += tags.len() as u64;
        let counts = &mut *self.counts;
        // Hidden from the compiler, since adding a register to memory is quicker than incrementing.
        let one = std::hint::black_box(1);
        let mut add = |tag: u16| {
            let count = &mut counts[usize::from(tag)];
            *count = count.wrapping_add(one);
        };
        // In eights, because the loop itself would cost a third of the time.
        let (eights, rest) = tags.as_chunks::<8>();
        eights.iter().for_each(|tags| tags.iter().for_each(|&tag| add(tag)));
        rest.iter().for_each(|&tag| add(tag));
    }

    /// Empties the tallies into the lanes of `table` that this run of the group stands for.
    #[inline(always)]
    pub(super) fn move_to<const N: usize>(
        &mut self,
        table: &mut CountTable<'_, N>,
        group: usize,
        run: usize,
    ) {
        if self.finished == 0 {
            return;
        }
        if self.has_wrapped() {
            // There is no telling which tally it was, so all count as saturated.
            self.counts[..self.tags].fill(u16::MAX);
        }
        match self.lanes_per_run {
            1 => self.add_to::<N, 1>(table, group, run),
            2 => self.add_to::<N, 2>(table, group, run),
            4 => self.add_to::<N, 4>(table, group, run),
            8 => self.add_to::<N, 8>(table, group, run),
            16 => self.add_to::<N, 16>(table, group, run),
            _ => self.add_to::<N, N>(table, group, run),
        }
        self.counts[..self.tags].fill(0);
        self.finished = 0;
    }

    /// Whether a tally has wrapped around. If so, they add up to less than the finished boards.
    #[inline(always)]
    fn has_wrapped(&self) -> bool {
        // At most 2^16 words add up within 32 bits.
        let add = |sum: u32, &count: &u16| sum.wrapping_add(count.into());
        self.finished > u16::MAX.into()
            && self.finished != self.counts[..self.tags].iter().fold(0, add).into()
    }

    #[inline(always)]
    fn add_to<const N: usize, const LANES: usize>(
        &self,
        table: &mut CountTable<'_, N>,
        group: usize,
        run: usize,
    ) {
        debug_assert_eq!(self.lanes_per_run, LANES);
        let tallies = self.counts[..self.tags].as_chunks::<LANES>().0;
        let sets = table.entries.sets();
        for (entry, &set) in table.group(group).iter_mut().zip(sets) {
            let tally = tallies[usize::from(set) & (tallies.len() - 1)];
            let lanes = &mut entry.0.as_chunks_mut::<LANES>().0[run];
            // Only a later slice of the starts finds anything there, and copying is far quicker.
            if *lanes == [0; LANES] {
                *lanes = tally;
            } else {
                std::hint::cold_path();
                *lanes = Lanes(*lanes).zip(Lanes(tally), u16::saturating_add).0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worker::table::Entries;

    /// The count of one set, after so many finished boards with it and a few with another.
    fn count_after(boards: usize) -> u16 {
        let grid = Grid::plain(32);
        let mut tallies = Tallies::default();
        tallies.prepare::<16>(&grid);
        tallies.count(&vec![0b11; boards]);
        tallies.count(&[0b101; 9]);
        let mut entries = Entries::new(grid.odd_width());
        entries.add(0b11);
        let mut counts = [Lanes::<16>::ZERO];
        tallies.move_to(&mut CountTable { counts: &mut counts, entries: &entries }, 0, 0);
        counts[0].0[0]
    }

    #[test]
    fn a_tally_that_wraps_around_counts_as_saturated() {
        assert_eq!(count_after(65_534), 65_534);
        assert_eq!(count_after(65_536), u16::MAX);
        assert_eq!(count_after(2 * 65_536 + 7), u16::MAX);
    }
}
