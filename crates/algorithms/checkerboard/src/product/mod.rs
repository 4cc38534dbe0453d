//! Multiplies the light table by the dark one, entry by entry, and adds up.

pub(crate) mod plain;

use nqueens_vectors::{Kernel, Lanes};

use crate::geometry::{Colour, DARK, LIGHT};
use crate::worker::layout::{TableLayout, View};

/// The two tables for one Re and Ro.
pub(crate) struct Product<'a, const N: usize> {
    pub(crate) layout: &'a TableLayout,
    pub(crate) colours: &'a [Colour<'a>; 2],
    pub(crate) tables: [&'a [Lanes<N>]; 2],
    /// A count from this value up may have saturated, and is not trusted.
    pub(crate) ceiling: u16,
}

impl<const N: usize> Product<'_, N> {
    /// The sum of light × dark over every Ce and Co, each with the weight of its columns.
    #[inline(always)]
    pub(crate) fn solutions(&self, kernel: impl Kernel<N>) -> u128 {
        let mut total = 0;
        for view in &self.layout.views {
            for (group, weights) in view.weights.chunks(N).enumerate() {
                let sums = Sums::of(
                    kernel,
                    self.group(LIGHT, group),
                    self.group(DARK, group),
                    &view.entries,
                );
                if sums.largest_word() < self.ceiling {
                    total += u128::from(sums.weighted(weights));
                } else {
                    total += self.exact_group(view, group);
                }
            }
        }
        total
    }

    /// The sum of both colours' counts over every Ce and Co.
    pub(crate) fn placements(&self) -> u64 {
        let mut total = 0;
        for view in &self.layout.views {
            for lane in (0..view.weights.len()).filter(|&lane| view.weights[lane] != 0) {
                let counts = view.entries.iter().flat_map(|&entries| self.counts(lane, entries));
                total += counts.map(u64::from).sum::<u64>();
            }
        }
        total
    }

    #[inline(always)]
    fn group(&self, shade: usize, group: usize) -> &[Lanes<N>] {
        let entries = self.layout.entries[shade].sets().len();
        &self.tables[shade][group * entries..][..entries]
    }

    fn counts(&self, lane: usize, entries: [u16; 2]) -> [u16; 2] {
        [LIGHT, DARK]
            .map(|shade| self.group(shade, lane / N)[usize::from(entries[shade])].0[lane % N])
    }

    /// One group's share of [`solutions`](Self::solutions), in 128 bits throughout.
    #[cold]
    fn exact_group(&self, view: &View, group: usize) -> u128 {
        let mut total = 0;
        for (lane, &weight) in view.weights.iter().enumerate().skip(group * N).take(N) {
            let products = view.entries.iter().map(|&entries| self.exact_product(lane, entries));
            total += u128::from(weight) * products.sum::<u128>();
        }
        total
    }

    fn exact_product(&self, lane: usize, entries: [u16; 2]) -> u128 {
        let counts = self.counts(lane, entries);
        let exact = |shade: usize| {
            if counts[shade] < self.ceiling {
                return counts[shade].into();
            }
            let odd_columns = self.layout.entries[shade].sets()[usize::from(entries[shade])];
            plain::placements(&self.colours[shade], self.layout.lanes[shade][lane], odd_columns)
        };
        if counts.contains(&0) { 0 } else { exact(LIGHT) * exact(DARK) }
    }
}

/// For each lane, a sum of products in two words.
pub(crate) struct Sums<const N: usize> {
    pub(crate) low: Lanes<N>,
    /// It saturates.
    pub(crate) high: Lanes<N>,
    largest_factor: Lanes<N>,
}

impl<const N: usize> Sums<N> {
    /// Adds up light × dark over these pairs of entries.
    #[inline(always)]
    pub(crate) fn of(
        kernel: impl Kernel<N>,
        light: &[Lanes<N>],
        dark: &[Lanes<N>],
        entries: &[[u16; 2]],
    ) -> Self {
        let mut sums = Self { low: Lanes::ZERO, high: Lanes::ZERO, largest_factor: Lanes::ZERO };
        for entry in entries {
            let light = light[usize::from(entry[LIGHT])];
            let dark = dark[usize::from(entry[DARK])];
            let (low, high) = kernel.multiply(light, dark);
            sums.low = sums.low.zip(low, u16::wrapping_add);
            let carry = sums.low.zip(low, |sum, part| u16::from(sum < part));
            sums.high = sums.high.zip(high, u16::saturating_add).zip(carry, u16::saturating_add);
            sums.largest_factor = sums.largest_factor.zip(light.zip(dark, u16::max), u16::max);
        }
        sums
    }

    /// The largest of the words that may have saturated.
    #[inline(always)]
    fn largest_word(&self) -> u16 {
        self.high.zip(self.largest_factor, u16::max).largest()
    }

    /// The sum over the lanes. It has room: 32 sums of 32 bits, with weights of at most 4.
    #[inline(always)]
    fn weighted(&self, weights: &[u16]) -> u64 {
        let dot = |words: &Lanes<N>| {
            let products = words.0.iter().zip(weights);
            products.map(|(&word, &weight)| u32::from(word) * u32::from(weight)).sum::<u32>()
        };
        (u64::from(dot(&self.high)) << u16::BITS) + u64::from(dot(&self.low))
    }
}
