use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Kernel, Pair, for_each_pair};
use crate::lanes::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Kernel<16> for Avx2 {
    #[inline(always)]
    fn vectorise<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: only `detect` makes a `Self`, and only if the CPU has these features.
        unsafe { enter(work) }
    }

    fn tally<const LAYERS: usize>(
        self,
        planes: &[[Lanes<16>; LAYERS]],
        pairs: &[Pair],
        table: &mut [Lanes<16>],
    ) {
        // SAFETY: as above.
        unsafe { tally(planes, pairs, table) }
    }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn enter<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// The number of bits in each nibble, for a byte shuffle to look up.
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn nibble_counts() -> __m128i {
    _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
}

#[target_feature(enable = "avx2")]
fn tally<const LAYERS: usize>(
    planes: &[[Lanes<16>; LAYERS]],
    pairs: &[Pair],
    table: &mut [Lanes<16>],
) {
    // SAFETY: both types are 32 bytes, and every bit pattern is valid for each.
    let vector = |lanes: Lanes<16>| unsafe { transmute::<Lanes<16>, __m256i>(lanes) };
    let (counts, nibble) = (_mm256_broadcastsi128_si256(nibble_counts()), _mm256_set1_epi8(15));
    for_each_pair(planes, pairs, table, |entry, upper, lower| {
        let mut bytes = _mm256_setzero_si256();
        for layer in 0..LAYERS {
            let both = _mm256_and_si256(vector(upper[layer]), vector(lower[layer]));
            for half in [both, _mm256_srli_epi16::<4>(both)] {
                bytes = _mm256_add_epi8(
                    bytes,
                    _mm256_shuffle_epi8(counts, _mm256_and_si256(half, nibble)),
                );
            }
        }
        let sum =
            _mm256_adds_epu16(vector(entry), _mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)));
        // SAFETY: as for `vector`.
        unsafe { transmute::<__m256i, Lanes<16>>(sum) }
    });
}
