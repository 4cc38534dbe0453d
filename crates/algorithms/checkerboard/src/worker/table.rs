//! Where the placements of one colour are tallied.

use arrayvec::ArrayVec;
use nqueens_vectors::{FEWEST_LANES, Lanes};

use crate::geometry::Set;
use crate::units::EVEN_COLUMNS_PER_UNIT;

/// Something for each of the groups of a unit, or for some of them.
pub(crate) type PerGroup<T> = ArrayVec<T, { EVEN_COLUMNS_PER_UNIT / FEWEST_LANES }>;

/// The sets of odd columns that a table has an entry for. A symmetry stands in for the others.
#[derive(Default)]
pub(crate) struct Entries {
    /// The set of each entry.
    sets: Vec<Set>,
    /// The other way round: the entry of each set, or [`Self::NONE`].
    by_set: Vec<u16>,
}

impl Entries {
    pub(crate) const NONE: u16 = u16::MAX;

    /// No entries yet, for sets among this many odd columns.
    pub(crate) fn new(width: usize) -> Self {
        Self { sets: Vec::new(), by_set: vec![Self::NONE; 1 << width] }
    }

    /// The entry for a set, which is added if there is none.
    pub(crate) fn add(&mut self, set: Set) -> u16 {
        let entry = &mut self.by_set[usize::from(set)];
        if *entry == Self::NONE {
            debug_assert!(self.sets.len() < usize::from(Self::NONE));
            *entry = self.sets.len() as u16;
            self.sets.push(set);
        }
        *entry
    }

    #[inline(always)]
    pub(crate) fn sets(&self) -> &[Set] {
        &self.sets
    }

    #[inline(always)]
    pub(crate) fn by_set(&self) -> &[u16] {
        &self.by_set
    }
}

/// A count for each set of odd columns (an entry) and each set of even columns (a lane).
/// Counts saturate.
pub(crate) struct CountTable<'a, const N: usize> {
    /// All the entries for the first group of N lanes, then for the second, and so on.
    pub(crate) counts: &'a mut [Lanes<N>],
    pub(crate) entries: &'a Entries,
}

impl<const N: usize> CountTable<'_, N> {
    /// The entries of one group.
    #[inline(always)]
    pub(crate) fn group(&mut self, group: usize) -> &mut [Lanes<N>] {
        let entries = self.entries.sets.len();
        &mut self.counts[group * entries..][..entries]
    }
}
