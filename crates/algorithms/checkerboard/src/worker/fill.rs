//! Fills the table of each colour, for one Re and Ro.

use nqueens_core::Error;
use nqueens_vectors::{Buffer, Kernel, Lanes, vectorise};

use crate::engine::pace::Pace;
use crate::extend::Extender;
use crate::extend::method::Method;
use crate::geometry::{Colour, DARK, LIGHT};
use crate::starts::slices;
use crate::starts::supply::Supply;
use crate::worker::table::{CountTable, PerGroup};

/// How much of the tables must be right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    Whole,
    /// Where one colour has no placement in a whole group, the other is left at 0.
    ForProduct,
}

/// Both tables, and the buffers for filling them.
#[derive(Default)]
pub(crate) struct Tables<const N: usize> {
    counts: [Buffer<N>; 2],
    extender: Extender<N>,
    largest_starts: usize,
}

impl<const N: usize> Tables<N> {
    pub(crate) fn begin_unit(&mut self) {
        self.extender.forget_plans();
    }

    /// Makes what the Ro of a unit share, which would otherwise be made for the first that needs it.
    pub(crate) fn do_ahead<K: Kernel<N>>(
        &mut self,
        kernel: K,
        supply: &mut Supply<'_, K, N>,
        [light, dark]: &[Colour<'_>; 2],
        odd_rows: usize,
    ) -> Result<(), Error> {
        supply.starts(light, odd_rows, 0, &every_group(supply))?;
        if supply.methods(dark).any(|method| method == Method::Planes) {
            self.extender.plan(kernel, dark, &supply.layout.entries[DARK]);
        }
        Ok(())
    }

    /// Counts each colour's placements for every lane and entry, with the Ro at this place.
    pub(crate) fn fill<K: Kernel<N>>(
        &mut self,
        kernel: K,
        supply: &mut Supply<'_, K, N>,
        colours: &[Colour<'_>; 2],
        odd_rows: usize,
        coverage: Coverage,
        pace: &mut Pace<'_>,
    ) -> Result<[&[Lanes<N>]; 2], Error> {
        // The colour with more queens is the likelier to have no placement, so it goes first.
        let first = if colours[DARK].queens() > colours[LIGHT].queens() { DARK } else { LIGHT };
        let mut needed = every_group(supply);
        for colour in [&colours[first], &colours[1 - first]] {
            let entries = &supply.layout.entries[colour.shade];
            let counts = self.counts[colour.shade].room(needed.len() * entries.sets().len());
            vectorise!(kernel, Clear, counts.fill(Lanes::ZERO));
            let mut table = CountTable { counts, entries };
            pace.each(slices(colour.start_rows), |slice, pace| {
                let starts = supply.starts(colour, odd_rows, slice, &needed)?;
                let bytes = starts.iter().map(|(_, starts)| starts.bytes()).sum();
                self.largest_starts = self.largest_starts.max(bytes);
                self.extender.extend(kernel, colour, &starts, &mut table, pace)
            })?;
            if coverage == Coverage::ForProduct && colour.shade == first {
                for (group, needed) in needed.iter_mut().enumerate() {
                    *needed = table.group(group).iter().any(|&counts| counts != Lanes::ZERO);
                }
            }
        }
        Ok(self.counts.each_ref().map(Buffer::vectors))
    }

    /// The most memory that it has used.
    pub(crate) fn bytes(&self) -> usize {
        let counts: usize = self.counts.iter().map(Buffer::bytes).sum();
        counts + self.extender.bytes() + self.largest_starts
    }
}

fn every_group<K, const N: usize>(supply: &Supply<'_, K, N>) -> PerGroup<bool> {
    supply.layout.is_used.chunks(N).map(|_| true).collect()
}
