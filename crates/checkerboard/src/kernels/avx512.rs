use std::arch::x86_64::*;
use std::mem::transmute;

use super::avx2::{Avx2, nibble_counts};
use super::{Kernel, Pair, for_each_pair};
use crate::lanes::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Avx512 {
    /// Whether the CPU counts the bits of a lane in one instruction, as Ice Lake and Zen 4 do.
    bitalg: bool,
}

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        Avx2::detect()
            .filter(|_| present)
            .map(|_| Self { bitalg: is_x86_feature_detected!("avx512bitalg") })
    }

    #[cfg(test)]
    pub(crate) fn without_bitalg(self) -> Self {
        Self { bitalg: false }
    }
}

impl Kernel<32> for Avx512 {
    #[inline(always)]
    fn vectorise<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: only `detect` makes a `Self`, and only if the CPU has these features.
        unsafe { enter(work) }
    }

    fn tally<const LAYERS: usize>(
        self,
        planes: &[[Lanes<32>; LAYERS]],
        pairs: &[Pair],
        table: &mut [Lanes<32>],
    ) {
        // SAFETY: as above, and `bitalg` is set only if the CPU has that too.
        unsafe {
            if self.bitalg {
                tally_by_popcount(planes, pairs, table)
            } else {
                tally_by_shuffle(planes, pairs, table)
            }
        }
    }
}

#[target_feature(enable = "avx512f,avx512bw,bmi1,popcnt")]
fn enter<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[inline(always)]
fn vector(lanes: Lanes<32>) -> __m512i {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid for each.
    unsafe { transmute(lanes) }
}

#[inline(always)]
fn lanes(vector: __m512i) -> Lanes<32> {
    // SAFETY: as for `vector`.
    unsafe { transmute(vector) }
}

#[target_feature(enable = "avx512f,avx512bw,avx512bitalg")]
fn tally_by_popcount<const LAYERS: usize>(
    planes: &[[Lanes<32>; LAYERS]],
    pairs: &[Pair],
    table: &mut [Lanes<32>],
) {
    for_each_pair(planes, pairs, table, |entry, upper, lower| {
        let mut sum = _mm512_setzero_si512();
        for layer in 0..LAYERS {
            let both = _mm512_and_si512(vector(upper[layer]), vector(lower[layer]));
            sum = _mm512_add_epi16(sum, _mm512_popcnt_epi16(both));
        }
        lanes(_mm512_adds_epu16(vector(entry), sum))
    });
}

#[target_feature(enable = "avx512f,avx512bw")]
fn tally_by_shuffle<const LAYERS: usize>(
    planes: &[[Lanes<32>; LAYERS]],
    pairs: &[Pair],
    table: &mut [Lanes<32>],
) {
    let (counts, nibble) = (_mm512_broadcast_i32x4(nibble_counts()), _mm512_set1_epi8(15));
    for_each_pair(planes, pairs, table, |entry, upper, lower| {
        let mut bytes = _mm512_setzero_si512();
        for layer in 0..LAYERS {
            let both = _mm512_and_si512(vector(upper[layer]), vector(lower[layer]));
            for half in [both, _mm512_srli_epi16::<4>(both)] {
                bytes = _mm512_add_epi8(
                    bytes,
                    _mm512_shuffle_epi8(counts, _mm512_and_si512(half, nibble)),
                );
            }
        }
        lanes(_mm512_adds_epu16(vector(entry), _mm512_maddubs_epi16(bytes, _mm512_set1_epi8(1))))
    });
}
