//! The operations of a warp in PTX, and the kernel's entry point.
//!
//! The instructions that name all 32 lanes are sound because the lanes never part: the search
//! branches only on votes. The tests run the same search on the CPU, where every address is checked.
#![allow(unsafe_code)]

use core::arch::{asm, global_asm};
use core::marker::PhantomData;

use crate::input::{ColumnChoice, PairWeights, Parameters, RowChoice, Sum};
use crate::lanes::{Mask, PerLane, WARP, all};
use crate::task::count_task;

global_asm!(".extern .shared .align 16 .b8 memory[];");

/// The running block of warps, with its shared memory. Addresses are in bytes.
#[derive(Clone, Copy)]
pub struct ThreadBlock<'a>(PhantomData<&'a ()>);

macro_rules! register {
    ($name:literal) => {{
        let value: u32;
        // SAFETY: it only copies a value that never changes.
        unsafe {
            asm!(concat!("mov.u32 {}, ", $name, ";"), out(reg32) value, options(pure, nomem, nostack))
        };
        value
    }};
}

/// An instruction that only the lanes in `mask` carry out.
macro_rules! masked {
    ($mask:expr, $instruction:literal, $($operands:tt)*) => {
        // SAFETY: these lanes' addresses lie in memory that the host gave to this launch.
        unsafe {
            asm!("{{ .reg .pred p; setp.ne.u32 p, {mask}, 0;", concat!("@p ", $instruction, "; }}"),
                $($operands)*, mask = in(reg32) u32::from($mask.0[0]), options(nostack))
        }
    };
}

#[inline(always)]
pub(crate) fn lane() -> PerLane {
    all(register!("%laneid"))
}

/// A vote times this keeps only the votes of the lanes before. Multiplying spares the logic unit.
#[inline(always)]
pub(crate) fn lanes_before() -> PerLane {
    let factor;
    // SAFETY: it uses only its own register.
    unsafe {
        asm!("mov.u32 {0}, %lanemask_eq; shr.u32 {0}, {0}, 1; brev.b32 {0}, {0};",
            out(reg32) factor, options(pure, nomem, nostack));
    }
    all(factor)
}

/// Keeps the compiler from rearranging the sums around a value.
#[inline(always)]
pub(crate) fn opaque(mut value: u32) -> u32 {
    // SAFETY: it is only a comment.
    unsafe { asm!("/* {} */", inout(reg32) value, options(pure, nomem, nostack)) };
    value
}

#[inline(always)]
pub(crate) fn vote(mask: Mask) -> u32 {
    let votes;
    // SAFETY: all the lanes are here.
    unsafe {
        asm!("{{ .reg .pred p; setp.ne.u32 p, {1}, 0; vote.sync.ballot.b32 {0}, p, -1; }}",
            out(reg32) votes, in(reg32) u32::from(mask.0[0]), options(nostack));
    }
    votes
}

#[inline(always)]
pub(crate) fn first(value: PerLane) -> u32 {
    let first;
    // SAFETY: all the lanes are here.
    unsafe {
        asm!("shfl.sync.idx.b32 {}, {}, 0, 31, -1;",
            out(reg32) first, in(reg32) value.0[0], options(nostack));
    }
    first
}

#[inline(always)]
pub(crate) fn sum(value: PerLane<u64>) -> u64 {
    let swap = |word: u32, distance: u32| {
        let other: u32;
        // SAFETY: all the lanes are here.
        unsafe {
            asm!("shfl.sync.bfly.b32 {}, {}, {}, 31, -1;",
                out(reg32) other, in(reg32) word, in(reg32) distance, options(nostack));
        }
        u64::from(other)
    };
    let mut sum = value.0[0];
    for step in 0..5 {
        sum += swap(sum as u32, 1 << step) | swap((sum >> 32) as u32, 1 << step) << 32;
    }
    sum
}

impl ThreadBlock<'_> {
    #[inline(always)]
    pub(crate) fn warps(self) -> u32 {
        register!("%ntid.x") / WARP
    }

    #[inline(always)]
    pub(crate) fn base(self) -> u32 {
        register!("memory")
    }

    #[inline(always)]
    fn warp(self) -> u32 {
        first(all(register!("%tid.x") / WARP))
    }

    #[inline(always)]
    pub(crate) fn is_first_warp(self) -> bool {
        self.warp() == 0
    }

    #[inline(always)]
    pub(crate) fn each_warp(self, mut work: impl FnMut(u32) -> bool) -> bool {
        let own = work(self.warp());
        let any: u32;
        // SAFETY: every warp of the block comes here.
        unsafe {
            asm!("{{ .reg .pred p, q; setp.ne.u32 p, {1}, 0;",
                "bar.red.or.pred q, 0, p; selp.u32 {0}, 1, 0, q; }}",
                out(reg32) any, in(reg32) u32::from(own), options(nostack));
        }
        any != 0
    }

    /// Orders the lanes' use of memory, which a vote does not.
    #[inline(always)]
    pub(crate) fn sync_warp(self) {
        // SAFETY: all the lanes are here.
        unsafe { asm!("bar.warp.sync -1;", options(nostack)) };
    }

    #[inline(always)]
    pub(crate) fn load(self, mask: Mask, address: PerLane, into: &mut PerLane) {
        masked!(mask, "ld.shared.u32 {0}, [{1}]", inout(reg32) into.0[0], in(reg32) address.0[0]);
    }

    #[inline(always)]
    pub(crate) fn store(self, mask: Mask, address: PerLane, value: PerLane) {
        masked!(mask, "st.shared.u32 [{0}], {1}", in(reg32) address.0[0], in(reg32) value.0[0]);
    }

    #[inline(always)]
    pub(crate) fn load_two(
        self,
        mask: Mask,
        address: PerLane,
        one: &mut PerLane,
        two: &mut PerLane,
    ) {
        masked!(mask, "ld.shared.v2.u32 {{{0}, {1}}}, [{2}]",
            inout(reg32) one.0[0], inout(reg32) two.0[0], in(reg32) address.0[0]);
    }

    #[inline(always)]
    pub(crate) fn store_two(self, mask: Mask, address: PerLane, one: PerLane, two: PerLane) {
        masked!(mask, "st.shared.v2.u32 [{0}], {{{1}, {2}}}",
            in(reg32) address.0[0], in(reg32) one.0[0], in(reg32) two.0[0]);
    }

    /// Adding 0 in the other lanes is quicker than the branch that a mask would become.
    #[inline(always)]
    pub(crate) fn increment(self, mask: Mask, address: PerLane) {
        // SAFETY: every lane's address lies in the table.
        unsafe {
            asm!("red.shared.add.u32 [{}], {};",
                in(reg32) address.0[0], in(reg32) u32::from(mask.0[0]), options(nostack));
        }
    }

    #[inline(always)]
    pub(crate) fn draw(self, address: u32) -> u32 {
        let mut number = 0;
        masked!(lane().below(1), "atom.shared.add.u32 {0}, [{1}], 1",
            inout(reg32) number, in(reg32) address);
        first(all(number))
    }
}

/// The block (x, y) counts the task of `columns[x]` and `rows[y]`, and adds to the y-th set of sums.
///
/// # Safety
///
/// The arrays must be as long as the grid and the table need, and the block must have the shared
/// memory that [`shared_bytes`](crate::shared_bytes) asks for.
#[unsafe(no_mangle)]
pub unsafe extern "ptx-kernel" fn count_tasks(
    parameters: Parameters,
    rows: *const RowChoice,
    columns: *const ColumnChoice,
    pair_weights: *const PairWeights,
    sums: *mut u64,
) {
    let (x, y) = (register!("%ctaid.x") as usize, register!("%ctaid.y") as usize);
    // SAFETY: the caller gives an element for each block.
    let (rows, columns) = unsafe { (&*rows.add(y), *columns.add(x)) };
    // SAFETY: the caller gives an element for each pair of the table.
    let pair_weights = |pair: u32| unsafe { *pair_weights.add(pair as usize) };
    let add = |sum: Sum, amount: u64| {
        let address = sums.wrapping_add(Sum::COUNT * y + sum as usize);
        masked!(lane().below(1), "red.global.add.u64 [{0}], {1}",
            in(reg64) address, in(reg64) amount);
    };
    count_task(ThreadBlock(PhantomData), parameters, rows, columns, pair_weights, add);
}
