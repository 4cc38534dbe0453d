//! Counts one unit: fills a table for each colour, and multiplies them.

use std::sync::{Arc, OnceLock};

use nqueens_core::Error;

use crate::block::Buffer;
use crate::division::{Division, Unit};
use crate::extend::Extender;
use crate::geometry::{Colour, Set, full};
use crate::kernels::Kernel;
use crate::lanes::Lanes;
use crate::pace::Pace;
use crate::plain;
use crate::starts::{Starts, slices};
use crate::tail::Table;

/// Up to this n, making the dark starts costs about as much as using them once, and all of them
/// fit in memory, so they are kept. Beyond it neither holds.
pub(crate) const LARGEST_KEPT: usize = 22;

/// The dark starts for each family and each Ro, shared by all threads.
pub(crate) struct Kept<const N: usize>(Vec<Vec<OnceLock<Arc<Starts<N>>>>>);

impl<const N: usize> Kept<N> {
    pub(crate) fn new(division: &Division) -> Self {
        let families = division.families().iter().filter(|_| division.size() <= LARGEST_KEPT);
        Self(families.map(|family| vec![OnceLock::new(); family.odd.len()]).collect())
    }

    /// The memory that it will take when full, to judge by what it holds.
    pub(crate) fn projected_bytes(&self) -> usize {
        let family_bytes = |family: &Vec<OnceLock<Arc<Starts<N>>>>| {
            let made = || family.iter().filter_map(OnceLock::get);
            made().map(|starts| starts.bytes()).sum::<usize>() / made().count().max(1)
                * family.len()
        };
        self.0.iter().map(family_bytes).sum()
    }
}

/// The result of a unit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counted {
    pub(crate) solutions: u128,
    /// The sum of both tables, if it was asked for.
    pub(crate) placements: u64,
}

/// One thread's buffers.
pub(crate) struct Worker<const N: usize> {
    extender: Extender<N>,
    tables: [Buffer<N>; 2],
    /// Entries from this value up are not trusted. Only tests lower it.
    pub(crate) ceiling: u16,
    largest_starts: usize,
}

impl<const N: usize> Default for Worker<N> {
    fn default() -> Self {
        Self {
            extender: Extender::default(),
            tables: Default::default(),
            ceiling: u16::MAX,
            largest_starts: 0,
        }
    }
}

impl<const N: usize> Worker<N> {
    pub(crate) fn count(
        &mut self,
        kernel: impl Kernel<N>,
        unit: &Unit<'_>,
        kept: &Kept<N>,
        with_work: bool,
        pace: &mut Pace<'_>,
    ) -> Result<Counted, Error> {
        let (size, family) = (unit.size, unit.family);
        let (all_even, all_odd) = (full(size.div_ceil(2)), full(size / 2));
        let light_columns = &family.even[unit.even_columns.clone()];
        let others = |sets: &[Set]| sets.iter().map(|set| set ^ all_even).collect::<Vec<_>>();
        let blocks = light_columns.len().div_ceil(N);
        let colours = |odd_rows: usize| {
            let (even_rows, odd_rows) = (unit.even_rows, family.odd[odd_rows]);
            [
                Colour { size, parity: 0, start_rows: even_rows, extension_rows: odd_rows },
                Colour {
                    size,
                    parity: 1,
                    start_rows: odd_rows ^ all_odd,
                    extension_rows: even_rows ^ all_even,
                },
            ]
        };
        // The light starts do not depend on Ro, so the first slice serves the whole unit.
        let first_light = Arc::new(Starts::new(&colours(0)[0], light_columns, 0, pace.cancel)?);
        let mut counted = Counted::default();
        pace.each(unit.odd_rows.len(), true, |partner, pace| {
            let odd_rows = unit.odd_rows.start + partner;
            let colours = colours(odd_rows);
            for (colour, counts) in colours.iter().zip(&mut self.tables) {
                let counts = counts.room(blocks * unit.odd_columns);
                counts.fill(Lanes::ZERO);
                let flip = if colour.parity == 0 { 0 } else { all_odd };
                let mut table =
                    Table { counts, sets: unit.odd_columns, place: &family.odd_place, flip };
                let slices = slices(colour.start_rows);
                pace.each(slices, true, |slice, pace| {
                    let make = |columns: &[Set]| {
                        Starts::new(colour, columns, slice, pace.cancel).map(Arc::new)
                    };
                    let (starts, first_block) = match (colour.parity, kept.0.get(unit.family_index))
                    {
                        (0, _) if slice == 0 => (Arc::clone(&first_light), 0),
                        (0, _) => (make(light_columns)?, 0),
                        (_, Some(kept)) if slices == 1 => {
                            let starts = match kept[odd_rows].get() {
                                Some(starts) => starts,
                                None => make(&others(&family.even))
                                    .map(|new| kept[odd_rows].get_or_init(|| new))?,
                            };
                            (Arc::clone(starts), unit.even_columns.start / N)
                        }
                        _ => (make(&others(light_columns))?, 0),
                    };
                    self.largest_starts = self.largest_starts.max(starts.bytes());
                    self.extender.extend(
                        kernel,
                        colour,
                        &starts.blocks[first_block..][..blocks],
                        &mut table,
                        pace,
                    )
                })?;
            }
            counted.solutions += kernel.vectorise(
                #[inline(always)]
                || self.multiply(unit, odd_rows, &colours),
            );
            if with_work {
                counted.placements += self.placements(unit);
            }
            Ok(())
        })?;
        Ok(counted)
    }

    fn blocks_of_tables(&self, unit: &Unit<'_>) -> [impl Iterator<Item = &[Lanes<N>]>; 2] {
        let (sets, blocks) = (unit.odd_columns, unit.even_columns.len().div_ceil(N));
        self.tables.each_ref().map(move |table| table.vectors().chunks_exact(sets).take(blocks))
    }

    /// The weighted sum of light × dark over every Ce and Co.
    #[inline(always)]
    fn multiply(&self, unit: &Unit<'_>, odd_rows: usize, colours: &[Colour; 2]) -> u128 {
        let [light, dark] = self.blocks_of_tables(unit);
        let first_tie = unit.first_tied_odd_columns();
        let mut total = 0;
        for (block, (light, dark)) in light.zip(dark).enumerate() {
            let lanes = unit.even_columns.clone().skip(block * N).take(N);
            for (sets, tie) in [(0..first_tie, false), (first_tie..unit.odd_columns, true)] {
                let (mut sums, mut highest) = ([0_u64; N], Lanes::ZERO);
                for (light, dark) in light[sets.clone()].iter().zip(&dark[sets.clone()]) {
                    highest = highest.zip(light.zip(*dark, u16::max), u16::max);
                    for ((sum, &light), &dark) in sums.iter_mut().zip(&light.0).zip(&dark.0) {
                        *sum = sum.wrapping_add(u32::from(light).wrapping_mul(dark.into()).into());
                    }
                }
                for (lane, even_columns) in lanes.clone().enumerate() {
                    let sum = if highest.0[lane] < self.ceiling {
                        u128::from(sums[lane])
                    } else {
                        let entries =
                            sets.clone().map(|set| (set, [light[set].0[lane], dark[set].0[lane]]));
                        entries
                            .map(|(set, entry)| {
                                self.exact_product(unit, colours, even_columns, set, entry)
                            })
                            .sum()
                    };
                    total += sum * u128::from(unit.weight(odd_rows, even_columns, tie));
                }
            }
        }
        total
    }

    #[cold]
    fn exact_product(
        &self,
        unit: &Unit<'_>,
        colours: &[Colour; 2],
        even: usize,
        odd: usize,
        entry: [u16; 2],
    ) -> u128 {
        let (even, odd) = (unit.family.even[even], unit.family.odd[odd]);
        let columns =
            [(even, odd), (even ^ full(unit.size.div_ceil(2)), odd ^ full(unit.size / 2))];
        let exact = |colour: usize| {
            let (even, odd) = columns[colour];
            if entry[colour] < self.ceiling {
                entry[colour].into()
            } else {
                plain::placements(&colours[colour], even, odd)
            }
        };
        if entry.contains(&0) { 0 } else { exact(0) * exact(1) }
    }

    /// The sum of both tables, without the lanes that only fill up the last block.
    fn placements(&self, unit: &Unit<'_>) -> u64 {
        let blocks = self.blocks_of_tables(unit).into_iter().flat_map(Iterator::enumerate);
        let entries = blocks.flat_map(|(block, entries)| {
            entries
                .iter()
                .flat_map(move |entry| entry.0.iter().take(unit.even_columns.len() - block * N))
        });
        entries.map(|&count| u64::from(count)).sum()
    }

    /// The most memory that it has used.
    pub(crate) fn bytes(&self) -> usize {
        let tables: usize = self.tables.iter().map(Buffer::bytes).sum();
        tables + self.extender.bytes() + 2 * self.largest_starts
    }
}
