//! Counts the bytes that are allocated.

#![expect(unsafe_code, reason = "an allocator")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};

static IS_COUNTING: AtomicBool = AtomicBool::new(false);
/// Since counting began. What was allocated before may be freed, so it can be negative.
static IN_USE: AtomicIsize = AtomicIsize::new(0);
/// The peak of the present spell. A spell ends when all that was allocated has been freed.
static SPELL: AtomicIsize = AtomicIsize::new(0);
/// The peak of the spells that have ended.
static PEAK: AtomicIsize = AtomicIsize::new(0);
/// A spell with just this peak does not count.
static LEFT_OUT: AtomicIsize = AtomicIsize::new(0);

/// The system's allocator, which can also count. A program that calls [`run`](crate::run) needs it
/// as its `#[global_allocator]` for `bench --show memory`.
#[derive(Clone, Copy, Debug, Default)]
pub struct CountingAllocator;

/// The most bytes that `job` has allocated at once, on all threads. It is 0 unless
/// [`CountingAllocator`] is in use.
pub(super) fn peak_of<T>(job: impl FnOnce() -> T) -> (T, u64) {
    peak_apart_from(0, job)
}

/// The same, without each spell that peaks at exactly `left_out` bytes.
pub(super) fn peak_apart_from<T>(left_out: u64, job: impl FnOnce() -> T) -> (T, u64) {
    for counter in [&IN_USE, &SPELL, &PEAK] {
        counter.store(0, Relaxed);
    }
    LEFT_OUT.store(left_out as isize, Relaxed);
    IS_COUNTING.store(true, Relaxed);
    let result = job();
    IS_COUNTING.store(false, Relaxed);
    (result, PEAK.load(Relaxed).max(SPELL.load(Relaxed)) as u64)
}

/// A timed run pays only for a look at the flag. No layout is larger than `isize::MAX`.
#[inline]
fn count(freed: usize, allocated: usize) {
    if IS_COUNTING.load(Relaxed) {
        record(allocated as isize - freed as isize);
    }
}

#[cold]
fn record(change: isize) {
    let in_use = IN_USE.fetch_add(change, Relaxed).saturating_add(change);
    SPELL.fetch_max(in_use, Relaxed);
    if in_use == 0 {
        let spell = SPELL.swap(0, Relaxed);
        if spell != LEFT_OUT.load(Relaxed) {
            PEAK.fetch_max(spell, Relaxed);
        }
    }
}

// SAFETY: every call goes to `System` unchanged, and counting neither allocates nor panics.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        // SAFETY: our caller keeps the contract, which is the same for `System`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        // SAFETY: as in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(layout.size(), new_size);
        // SAFETY: the block came from `System`, with this layout.
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
