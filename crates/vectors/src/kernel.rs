//! What an instruction set must provide.

use crate::entrance::Entrance;
use crate::lanes::{LANE_BITS, Lanes};

/// The fewest lanes that a kernel has.
pub const FEWEST_LANES: usize = 16;

/// The most lanes that a kernel has.
pub const MOST_LANES: usize = 32;

/// The most parts that any kernel counts at once.
pub const MOST_PARTS: usize = 8;

/// Which instruction set a kernel is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    Portable,
    Avx2,
    Avx512,
}

/// An instruction set with N lanes. Holding a value is proof that the CPU has it.
///
/// Bits are counted in *parts*. A part is some slots of a plane, in the form in which the kernel
/// counts them fastest. The AND of two parts is a part.
pub trait Kernel<const N: usize>: Copy + Send + Sync + 'static {
    const INSTRUCTIONS: Instructions;

    /// Whether one instruction takes each bit from one of two vectors, as a third one says.
    const SELECTS_BITS: bool = false;

    /// The slots of each lane that one part holds.
    const SLOTS_PER_PART: usize = LANE_BITS;

    /// How many parts to count at once. More would not fit the registers or the first-level cache.
    const PARTS_AT_ONCE: usize = 4;

    /// Runs `work` through the entrance for this instruction set. [`vectorise!`](crate::vectorise)
    /// calls it.
    fn enter<E: Entrance, R>(self, work: impl FnOnce() -> R) -> R;

    /// One part of a plane. The slots of a layer are numbered from its highest bit down.
    #[inline(always)]
    fn part(self, plane: &[Lanes<N>], index: usize) -> Lanes<N> {
        plane[index]
    }

    /// The bits set in each lane, over all of at most [`MOST_PARTS`] parts.
    fn count_ones<const PARTS: usize>(self, parts: [Lanes<N>; PARTS]) -> Lanes<N>;

    /// The low and the high half of each lane's product.
    fn multiply(self, one: Lanes<N>, other: Lanes<N>) -> (Lanes<N>, Lanes<N>);

    /// For each lane, the word of the table at its index, which must be below 16.
    fn look_up(self, table: &[u16; 16], indices: Lanes<N>) -> Lanes<N>;

    /// Takes the lanes in which `keep` is not 0, and returns how many they are. Those of each vector
    /// go side by side into its own row of `out`, from `at` on. It may overwrite N words there.
    fn compress(
        self,
        keep: Lanes<N>,
        vectors: &[Lanes<N>],
        out: &mut [impl AsMut<[u16]>],
        at: usize,
    ) -> usize;
}

/// For tests: calls a generic check with each kernel that this CPU can run, and these arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! on_each_kernel {
    ($check:ident($($argument:expr),*)) => {
        $check($crate::Portable, $($argument),*);
        #[cfg(target_arch = "x86_64")]
        {
            if let Some(kernel) = $crate::Avx2::detect() {
                $check(kernel, $($argument),*);
            }
            if let Some(kernel) = $crate::Avx512::detect() {
                $check(kernel, $($argument),*);
            }
        }
    };
}
