//! The operations of a warp, on the CPU. The warps of a block run one after another.

use core::cell::Cell;

use crate::lanes::{Mask, PerLane, WARP, all};

/// A block of warps, with its shared memory. Addresses are in bytes.
#[derive(Clone, Copy)]
pub struct ThreadBlock<'a> {
    /// The shared memory.
    pub words: &'a [Cell<u32>],
    /// How many warps there are.
    pub warps: u32,
    /// It is told of every use of the memory, so that a test can look for races.
    pub watcher: Option<&'a dyn Fn(MemoryEvent)>,
}

/// Something that matters to the order in which a card's threads see shared memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryEvent {
    /// A lane of the running warp uses a word.
    Access {
        /// The lane.
        lane: usize,
        /// The address of the word.
        address: u32,
        /// What the lane does with it.
        kind: AccessKind,
    },
    /// The lanes of the running warp wait for each other.
    WarpBarrier,
    /// The warp with this number begins to run.
    WarpBegins(u32),
    /// All the warps wait for each other.
    BlockBarrier,
}

/// What a lane does with a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessKind {
    /// It reads the word.
    Load,
    /// It writes the word.
    Store,
    /// It adds to the word atomically.
    Add,
}

pub(crate) fn lane() -> PerLane {
    PerLane(core::array::from_fn(|lane| lane as u32))
}

pub(crate) fn lanes_before() -> PerLane {
    lane().map(|lane| (1_u64 << (WARP - lane)) as u32)
}

pub(crate) fn opaque(value: u32) -> u32 {
    value
}

pub(crate) fn vote(mask: Mask) -> u32 {
    (0..WARP).fold(0, |votes, lane| votes | u32::from(mask.0[lane as usize]) << lane)
}

pub(crate) fn first(value: PerLane) -> u32 {
    value.0[0]
}

pub(crate) fn sum(value: PerLane<u64>) -> u64 {
    value.0.iter().sum()
}

impl ThreadBlock<'_> {
    pub(crate) fn warps(self) -> u32 {
        self.warps
    }

    pub(crate) fn base(self) -> u32 {
        0
    }

    /// Outside [`each_warp`](Self::each_warp) the CPU runs just once, for the whole block.
    pub(crate) fn is_first_warp(self) -> bool {
        true
    }

    /// Every warp does this, and all have finished when it returns. Says whether any returned true.
    pub(crate) fn each_warp(self, mut work: impl FnMut(u32) -> bool) -> bool {
        let mut any = false;
        for warp in 0..self.warps {
            self.tell(MemoryEvent::WarpBegins(warp));
            any |= work(warp);
        }
        self.tell(MemoryEvent::BlockBarrier);
        any
    }

    pub(crate) fn sync_warp(self) {
        self.tell(MemoryEvent::WarpBarrier);
    }

    pub(crate) fn load(self, mask: Mask, address: PerLane, into: &mut PerLane) {
        self.access(AccessKind::Load, mask, address, |lane, word| into.0[lane] = word.get());
    }

    pub(crate) fn store(self, mask: Mask, address: PerLane, value: PerLane) {
        self.access(AccessKind::Store, mask, address, |lane, word| word.set(value.0[lane]));
    }

    pub(crate) fn load_two(
        self,
        mask: Mask,
        address: PerLane,
        one: &mut PerLane,
        two: &mut PerLane,
    ) {
        debug_assert_eq!(vote(mask & (address & 7).any_set()), 0);
        self.load(mask, address, one);
        self.load(mask, address + 4, two);
    }

    pub(crate) fn store_two(self, mask: Mask, address: PerLane, one: PerLane, two: PerLane) {
        debug_assert_eq!(vote(mask & (address & 7).any_set()), 0);
        self.store(mask, address, one);
        self.store(mask, address + 4, two);
    }

    /// As on the card, the lanes outside the mask add 0, so their addresses must be valid too.
    pub(crate) fn increment(self, mask: Mask, address: PerLane) {
        self.access(AccessKind::Add, all(true), address, |lane, word| {
            word.update(|count| count.wrapping_add(mask.0[lane].into()));
        });
    }

    /// The next number of a counter that the warps share.
    pub(crate) fn draw(self, address: u32) -> u32 {
        let mut number = 0;
        self.access(AccessKind::Add, lane().below(1), all(address), |_, word| {
            number = word.replace(word.get() + 1);
        });
        number
    }

    fn access(
        self,
        kind: AccessKind,
        mask: Mask,
        addresses: PerLane,
        mut use_word: impl FnMut(usize, &Cell<u32>),
    ) {
        for (lane, address) in addresses.0.into_iter().enumerate().filter(|&(at, _)| mask.0[at]) {
            debug_assert_eq!(address % 4, 0);
            self.tell(MemoryEvent::Access { lane, address, kind });
            use_word(lane, &self.words[address as usize / 4]);
        }
    }

    fn tell(self, event: MemoryEvent) {
        if let Some(watcher) = self.watcher {
            watcher(event);
        }
    }
}
