use std::arch::asm;
use std::arch::x86_64::*;

use bytemuck::cast;

use crate::entrance::Entrance;
use crate::kernel::{Instructions, Kernel, MOST_PARTS};
use crate::lanes::Lanes;

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

/// What `_mm256_mulhi_epu16` should be. In a loop, the compiler turns that into six instructions.
#[inline]
#[target_feature(enable = "avx2")]
fn multiply_high(one: __m256i, other: __m256i) -> __m256i {
    let high;
    // SAFETY: the instruction is among the enabled features, and touches only these registers.
    unsafe {
        asm!(
            "vpmulhuw {high}, {one}, {other}",
            high = lateout(ymm_reg) high,
            one = in(ymm_reg) one,
            other = in(ymm_reg) other,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    high
}

/// The bits in each nibble, for a byte shuffle to look up in either half of a vector.
const NIBBLE_COUNTS: [[u8; 16]; 2] = [[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2];

/// How to compress eight lanes, which AVX2 has no instruction for.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Compression {
    /// The byte shuffle that does it.
    shuffle: [u16; 8],
    /// How many lanes it keeps.
    kept: u8,
}

/// One for each choice of the lanes to drop.
static COMPRESSIONS: [Compression; 256] = {
    let mut all = [Compression { shuffle: [0; 8], kept: 0 }; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (dropped, lane) = (index / 8, index % 8);
        if dropped >> lane & 1 == 0 {
            let compression = &mut all[dropped];
            let low_byte = 2 * lane as u8;
            compression.shuffle[compression.kept as usize] =
                u16::from_le_bytes([low_byte, low_byte + 1]);
            compression.kept += 1;
        }
        index += 1;
    }
    all
};

impl Kernel<16> for Avx2 {
    const INSTRUCTIONS: Instructions = Instructions::Avx2;
    /// A byte shuffle counts four bits at a time. With no others in the byte, it needs no masking.
    const SLOTS_PER_PART: usize = 8;
    const PARTS_AT_ONCE: usize = MOST_PARTS;

    #[inline(always)]
    fn enter<E: Entrance, R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: only `detect` makes a `Self`, and only if the CPU has these features.
        unsafe { E::avx2(work) }
    }

    #[inline(always)]
    fn part(self, plane: &[Lanes<16>], index: usize) -> Lanes<16> {
        let layer = plane[index / 2];
        let byte = if index.is_multiple_of(2) { layer >> 8 } else { layer & Lanes::splat(0x00ff) };
        (byte | byte << 4) & Lanes::splat(0x0f0f)
    }

    #[inline(always)]
    fn count_ones<const PARTS: usize>(self, parts: [Lanes<16>; PARTS]) -> Lanes<16> {
        // SAFETY: `self` proves the features.
        unsafe {
            let mut bytes = _mm256_setzero_si256();
            for part in parts {
                bytes =
                    _mm256_add_epi8(bytes, _mm256_shuffle_epi8(cast(NIBBLE_COUNTS), cast(part)));
            }
            cast(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)))
        }
    }

    #[inline(always)]
    fn multiply(self, one: Lanes<16>, other: Lanes<16>) -> (Lanes<16>, Lanes<16>) {
        let (one, other) = (cast(one), cast(other));
        // SAFETY: `self` proves the features.
        unsafe { (cast(_mm256_mullo_epi16(one, other)), cast(multiply_high(one, other))) }
    }

    #[inline(always)]
    fn look_up(self, table: &[u16; 16], indices: Lanes<16>) -> Lanes<16> {
        let [first, second]: [[u16; 8]; 2] = cast(*table);
        // SAFETY: `self` proves the features.
        unsafe {
            // A byte shuffle reaches eight words, so each half of the table has one of its own.
            let bytes = _mm256_mullo_epi16(cast(indices), _mm256_set1_epi16(0x0202));
            let bytes = _mm256_add_epi16(bytes, _mm256_set1_epi16(0x0100));
            // It gives 0 for a byte with its top bit set, as those of the other half now have.
            let in_first = _mm256_add_epi8(bytes, _mm256_set1_epi8(0x70));
            let in_second = _mm256_sub_epi8(bytes, _mm256_set1_epi8(0x10));
            cast(_mm256_or_si256(
                _mm256_shuffle_epi8(cast([first; 2]), in_first),
                _mm256_shuffle_epi8(cast([second; 2]), in_second),
            ))
        }
    }

    #[inline(always)]
    fn compress(
        self,
        keep: Lanes<16>,
        vectors: &[Lanes<16>],
        out: &mut [impl AsMut<[u16]>],
        at: usize,
    ) -> usize {
        // SAFETY: `self` proves the features.
        let dropped = unsafe {
            let dropped = _mm256_cmpeq_epi16(cast(keep), _mm256_setzero_si256());
            _mm256_movemask_epi8(_mm256_packs_epi16(dropped, dropped))
        };
        let [low, _, high, _] = dropped.to_le_bytes();
        let (low, high) = (&COMPRESSIONS[usize::from(low)], &COMPRESSIONS[usize::from(high)]);
        let shuffle = cast([low.shuffle, high.shuffle]);
        let kept_low = usize::from(low.kept);
        // SAFETY: the table counts at most eight lanes.
        unsafe { std::hint::assert_unchecked(kept_low <= 8) };
        for (&vector, out) in vectors.iter().zip(out) {
            // SAFETY: `self` proves the features.
            let halves: [[u16; 8]; 2] = cast(unsafe { _mm256_shuffle_epi8(cast(vector), shuffle) });
            let out = &mut out.as_mut()[at..][..16];
            out[..8].copy_from_slice(&halves[0]);
            out[kept_low..][..8].copy_from_slice(&halves[1]);
        }
        kept_low + usize::from(high.kept)
    }
}
