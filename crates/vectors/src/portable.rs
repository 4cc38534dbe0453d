use bytemuck::cast;
use wide::{i16x16, u16x8, u16x16};

use crate::entrance::Entrance;
use crate::kernel::{Instructions, Kernel};
use crate::lanes::Lanes;

/// Whatever the target has by default, such as SSE2 or NEON. It goes through `wide`, because the
/// compiler would vectorise the bit count across the parts and not along the lanes.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel<16> for Portable {
    const INSTRUCTIONS: Instructions = Instructions::Portable;

    #[inline(always)]
    fn enter<E: Entrance, R>(self, work: impl FnOnce() -> R) -> R {
        E::portable(work)
    }

    #[inline(always)]
    fn count_ones<const PARTS: usize>(self, parts: [Lanes<16>; PARTS]) -> Lanes<16> {
        let mut bytes = u16x16::ZERO;
        // Three parts have at most 12 bits for a nibble, so they share the later steps.
        for parts in parts.chunks(3) {
            let mut nibbles = u16x16::ZERO;
            for &part in parts {
                let bits: u16x16 = cast(part);
                nibbles += add_halves(bits - (bits >> 1 & u16x16::splat(0x5555)), 2, 0x3333);
            }
            bytes += add_halves(nibbles, 4, 0x0f0f);
        }
        cast((bytes * u16x16::splat(0x0101)) >> 8)
    }

    #[inline(always)]
    fn multiply(self, one: Lanes<16>, other: Lanes<16>) -> (Lanes<16>, Lanes<16>) {
        let (left, right): ([u16x8; 2], [u16x8; 2]) = (cast(one), cast(other));
        let high = [left[0].mul_keep_high(right[0]), left[1].mul_keep_high(right[1])];
        (one.zip(other, u16::wrapping_mul), cast(high))
    }

    #[inline(always)]
    fn look_up(self, table: &[u16; 16], indices: Lanes<16>) -> Lanes<16> {
        indices.map(|index| table[usize::from(index) % table.len()])
    }

    #[inline(always)]
    fn compress(
        self,
        keep: Lanes<16>,
        vectors: &[Lanes<16>],
        out: &mut [impl AsMut<[u16]>],
        at: usize,
    ) -> usize {
        let mut kept = !cast::<_, i16x16>(keep).simd_eq(i16x16::ZERO).to_bitmask() as u16;
        let mut count = 0;
        while kept != 0 {
            let lane = kept.trailing_zeros() as usize;
            kept &= kept - 1;
            for (vector, out) in vectors.iter().zip(&mut *out) {
                out.as_mut()[at + count] = vector.0[lane];
            }
            count += 1;
        }
        count
    }
}

/// Adds neighbouring fields of this width.
#[inline(always)]
fn add_halves(counts: u16x16, width: u32, low_halves: u16) -> u16x16 {
    (counts & u16x16::splat(low_halves)) + (counts >> width & u16x16::splat(low_halves))
}
