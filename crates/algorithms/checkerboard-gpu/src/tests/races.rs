//! On a card, two threads that use one word need a barrier between them, unless both only read or
//! both only add. The CPU runs them in turn, so a count would not show a missing barrier.

use std::cell::RefCell;
use std::collections::HashMap;

use nqueens_checkerboard::Units;
use nqueens_checkerboard_gpu_kernel::{AccessKind, MemoryEvent};
use nqueens_core::Cancel;

use super::division;
use crate::cards::middle_units;
use crate::emulator::Emulator;
use crate::launch::KernelLaunch;

#[derive(Clone, Copy, PartialEq)]
struct Access {
    warp: u32,
    lane: usize,
    warp_barriers: u64,
    kind: AccessKind,
}

#[derive(Default)]
struct RaceFinder {
    warp: u32,
    warp_barriers: u64,
    /// For each word, the accesses since the last barrier of the block that may still race.
    accesses: HashMap<u32, Vec<Access>>,
    races: usize,
}

impl RaceFinder {
    fn see(&mut self, event: MemoryEvent) {
        match event {
            MemoryEvent::WarpBegins(warp) => self.warp = warp,
            MemoryEvent::WarpBarrier => self.warp_barriers += 1,
            MemoryEvent::BlockBarrier => self.accesses.clear(),
            MemoryEvent::Access { lane, address, kind } => {
                let new = Access { warp: self.warp, lane, warp_barriers: self.warp_barriers, kind };
                let earlier = self.accesses.entry(address).or_default();
                self.races += earlier.iter().filter(|old| race(old, &new)).count();
                let is_replaced =
                    |old: &Access| (old.warp, old.lane, old.kind) == (new.warp, lane, kind);
                earlier.retain(|old| !is_replaced(old));
                earlier.push(new);
            }
        }
    }
}

fn race(old: &Access, new: &Access) -> bool {
    let are_ordered =
        old.warp == new.warp && (old.lane == new.lane || old.warp_barriers < new.warp_barriers);
    let are_harmless = old.kind == new.kind && new.kind != AccessKind::Store;
    !are_ordered && !are_harmless
}

/// The races in some tasks of each family, if the barriers of this kind are left out.
fn races(size: usize, left_out: Option<MemoryEvent>) -> usize {
    let division = division(size);
    let finder = RefCell::new(RaceFinder::default());
    let watcher = |event| {
        if Some(event) != left_out {
            finder.borrow_mut().see(event);
        }
    };
    for number in middle_units(&division) {
        let mut launch = KernelLaunch::new(&division.unit(number), true);
        launch.rows.truncate(2);
        launch.columns.truncate(3);
        Emulator { warps: 3 }.run(&launch, Some(&watcher), &Cancel::default()).unwrap();
    }
    finder.into_inner().races
}

#[test]
fn the_kernel_has_no_race() {
    for size in [1, 6, 9, 13, 16, 19, 20] {
        assert_eq!(races(size, None), 0, "n = {size}");
    }
}

#[test]
fn a_missing_barrier_would_be_seen() {
    assert!(races(13, Some(MemoryEvent::WarpBarrier)) > 0);
    assert!(races(13, Some(MemoryEvent::BlockBarrier)) > 0);
}
