//! What differs between instruction sets: how to count bits, and what the compiler may use.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
mod portable;

pub(crate) use portable::Portable;
#[cfg(target_arch = "x86_64")]
pub(crate) use {avx2::Avx2, avx512::Avx512};

use crate::lanes::Lanes;

/// The most layers that [`Kernel::tally`] takes at once. A byte can hold the sum of their counts.
pub(crate) const MOST_LAYERS: usize = 4;

/// Two planes to AND, and the entry of the table that gets the number of bits left.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pair {
    pub(crate) upper: u16,
    pub(crate) lower: u16,
    pub(crate) entry: u16,
}

/// An instruction set with N lanes. Holding a value is proof that the CPU has it.
pub(crate) trait Kernel<const N: usize>: Copy + Send + Sync + 'static {
    /// Runs `work`. What is inlined into it is compiled for this instruction set.
    fn vectorise<R>(self, work: impl FnOnce() -> R) -> R;

    /// For each pair and lane, adds the bits set in both planes to the entry, saturating.
    fn tally<const LAYERS: usize>(
        self,
        planes: &[[Lanes<N>; LAYERS]],
        pairs: &[Pair],
        table: &mut [Lanes<N>],
    );
}

/// The loop of every [`Kernel::tally`]. `add` takes an entry and two planes.
#[inline(always)]
fn for_each_pair<const N: usize, P>(
    planes: &[P],
    pairs: &[Pair],
    table: &mut [Lanes<N>],
    add: impl Fn(Lanes<N>, &P, &P) -> Lanes<N>,
) {
    for pair in pairs {
        let entry = &mut table[usize::from(pair.entry)];
        *entry = add(*entry, &planes[usize::from(pair.upper)], &planes[usize::from(pair.lower)]);
    }
}
