use std::arch::asm;
use std::arch::x86_64::*;

use bytemuck::cast;

use crate::avx2::Avx2;
use crate::entrance::Entrance;
use crate::kernel::{Instructions, Kernel};
use crate::lanes::Lanes;

/// AVX-512 as of Ice Lake and Zen 4, which count and compress 16-bit lanes in one instruction.
#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2");
        Avx2::detect().filter(|_| present).map(|_| Self(()))
    }
}

/// What `_mm512_mulhi_epu16` should be. In a loop, the compiler turns that into six instructions.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn multiply_high(one: __m512i, other: __m512i) -> __m512i {
    let high;
    // SAFETY: the instruction is among the enabled features, and touches only these registers.
    unsafe {
        asm!(
            "vpmulhuw {high}, {one}, {other}",
            high = lateout(zmm_reg) high,
            one = in(zmm_reg) one,
            other = in(zmm_reg) other,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    high
}

/// The numbers of the bytes of a vector.
const BYTES: [u8; 64] = {
    let mut bytes = [0; 64];
    let mut index = 0;
    while index < bytes.len() {
        bytes[index] = index as u8;
        index += 1;
    }
    bytes
};

/// Compressing costs as much as two shuffles. So from this many vectors on, it pays to compress the
/// numbers of the bytes, and shuffle each vector by those.
const FEWEST_TO_SHUFFLE: usize = 3;

impl Kernel<32> for Avx512 {
    const INSTRUCTIONS: Instructions = Instructions::Avx512;
    const SELECTS_BITS: bool = true;

    #[inline(always)]
    fn enter<E: Entrance, R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: only `detect` makes a `Self`, and only if the CPU has these features.
        unsafe { E::avx512(work) }
    }

    #[inline(always)]
    fn count_ones<const PARTS: usize>(self, parts: [Lanes<32>; PARTS]) -> Lanes<32> {
        let mut sum = cast(Lanes::<32>::ZERO);
        for part in parts {
            // SAFETY: `self` proves the features.
            sum = unsafe { _mm512_add_epi16(sum, _mm512_popcnt_epi16(cast(part))) };
        }
        cast(sum)
    }

    #[inline(always)]
    fn multiply(self, one: Lanes<32>, other: Lanes<32>) -> (Lanes<32>, Lanes<32>) {
        let (one, other) = (cast(one), cast(other));
        // SAFETY: `self` proves the features.
        unsafe { (cast(_mm512_mullo_epi16(one, other)), cast(multiply_high(one, other))) }
    }

    #[inline(always)]
    fn look_up(self, table: &[u16; 16], indices: Lanes<32>) -> Lanes<32> {
        // SAFETY: `self` proves the features.
        cast(unsafe { _mm512_permutexvar_epi16(cast(indices), cast([*table; 2])) })
    }

    #[inline(always)]
    fn compress(
        self,
        keep: Lanes<32>,
        vectors: &[Lanes<32>],
        out: &mut [impl AsMut<[u16]>],
        at: usize,
    ) -> usize {
        // SAFETY: `self` proves the features.
        let mask = unsafe { _mm512_test_epi16_mask(cast(keep), cast(keep)) };
        // SAFETY: as above. Compressing in a register, because Zen 4 is slow to do it in a store.
        let shuffle = unsafe { _mm512_maskz_compress_epi16(mask, cast(BYTES)) };
        for (&vector, out) in vectors.iter().zip(out) {
            // SAFETY: as above.
            let kept: Lanes<32> = cast(unsafe {
                if vectors.len() >= FEWEST_TO_SHUFFLE {
                    _mm512_permutexvar_epi8(shuffle, cast(vector))
                } else {
                    _mm512_maskz_compress_epi16(mask, cast(vector))
                }
            });
            out.as_mut()[at..][..32].copy_from_slice(&kept.0);
        }
        mask.count_ones() as usize
    }
}
