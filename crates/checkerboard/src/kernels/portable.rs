use bytemuck::cast;
use wide::u16x16;

use super::{Kernel, Pair, for_each_pair};
use crate::lanes::Lanes;

/// Whatever the target has by default, such as SSE2 or NEON. The bit count goes through `wide`,
/// because the compiler would vectorise it across the layers and not along the lanes.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel<16> for Portable {
    #[inline(never)]
    fn vectorise<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(never)]
    fn tally<const LAYERS: usize>(
        self,
        planes: &[[Lanes<16>; LAYERS]],
        pairs: &[Pair],
        table: &mut [Lanes<16>],
    ) {
        for_each_pair(planes, pairs, table, |entry, upper, lower| {
            let mut bytes = u16x16::ZERO;
            // Three layers have at most 12 bits for a nibble, so they share the later steps.
            for first in (0..LAYERS).step_by(3) {
                let mut nibbles = u16x16::ZERO;
                for layer in first..LAYERS.min(first + 3) {
                    let both = vector(upper[layer]) & vector(lower[layer]);
                    nibbles += add_halves(both - (both >> 1 & u16x16::splat(0x5555)), 2, 0x3333);
                }
                bytes += add_halves(nibbles, 4, 0x0f0f);
            }
            cast(vector(entry).saturating_add((bytes * u16x16::splat(0x0101)) >> 8))
        });
    }
}

#[inline(always)]
fn vector(lanes: Lanes<16>) -> u16x16 {
    cast(lanes)
}

/// Adds neighbouring fields of this width.
#[inline(always)]
fn add_halves(counts: u16x16, width: u32, low_halves: u16) -> u16x16 {
    (counts & u16x16::splat(low_halves)) + (counts >> width & u16x16::splat(low_halves))
}
