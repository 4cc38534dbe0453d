//! Finds every way to fill a remainder.
//!
//! A *board* here is a word of free squares for each row. Boards wait in a stack for each number of
//! rows to go. In a step, each of a batch of them puts a queen on a free square of its top row. The
//! child goes on the next stack unless it is seen to be a dead end, and the parent goes back if it
//! has another square. So nothing branches on a single board.
//!
//! `lanes` gives each board a lane of a vector, which takes instructions that only some CPUs have.
//! `whole` gives each board a whole vector, and runs anywhere.

#[cfg(target_arch = "x86_64")]
mod lanes;
mod whole;

use crate::remainder::{Remainder, RemainderKey};

/// The boards that take a step together. More would push the stacks out of the first-level cache.
const BATCH: usize = 256;

/// Less than a batch may be waiting when another arrives, so a stack has fewer boards than this.
/// Taking a place modulo this changes nothing, but spares the compiler a check of the bounds.
const MOST_BOARDS: usize = 2 * BATCH;

/// The stacks of one code path.
trait Stacks {
    /// Puts the remainder's one board on its stack. The others are empty.
    fn begin(&mut self, remainder: &Remainder);

    /// How many boards have this many rows to go.
    fn len(&self, rows: usize) -> usize;

    /// Gives one more queen to the last batch of those, and says how many they were.
    fn step(&mut self, remainder: &Remainder, rows: usize) -> usize;

    /// Empties the stack of the boards that are full.
    fn take_keys(&mut self, remainder: &Remainder, keys: &mut Vec<RemainderKey>);
}

/// A code path that this CPU has.
#[derive(Clone, Copy)]
pub(crate) enum Path {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(nqueens_vectors::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(nqueens_vectors::Avx512),
}

impl Path {
    /// What the option `simd` takes.
    pub(crate) const NAMES: &[&str] = &["best", "portable", "avx2", "avx512"];

    /// The path of this name, if the CPU has it.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "best" => Self::NAMES[1..].iter().rev().find_map(|name| Self::named(name)),
            "portable" => Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            "avx2" => nqueens_vectors::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            "avx512" => nqueens_vectors::Avx512::detect().map(Self::Avx512),
            _ => None,
        }
    }
}

/// One thread's buffers.
pub(crate) struct Wave {
    stacks: Box<dyn Stacks>,
    keys: Vec<RemainderKey>,
    tried: u64,
}

impl Wave {
    pub(crate) fn new(path: Path) -> Self {
        let stacks: Box<dyn Stacks> = match path {
            Path::Portable => Box::<whole::Whole>::default(),
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(kernel) => Box::new(lanes::InLanes::new(kernel)),
            #[cfg(target_arch = "x86_64")]
            Path::Avx512(kernel) => Box::new(lanes::InLanes::new(kernel)),
        };
        Self { stacks, keys: Vec::new(), tried: 0 }
    }

    /// The keys of a remainder in order, and how many squares were tried to find them.
    pub(crate) fn fill(&mut self, remainder: &Remainder) -> (&[RemainderKey], u64) {
        self.keys.clear();
        self.tried = 0;
        self.stacks.begin(remainder);
        for rows in (0..=remainder.len).rev() {
            self.work(remainder, rows, 1);
        }
        self.keys.sort_unstable();
        (&self.keys, self.tried)
    }

    /// Takes steps until the stack for this many rows has fewer than `least` boards.
    fn work(&mut self, remainder: &Remainder, rows: usize, least: usize) {
        while self.stacks.len(rows) >= least {
            if rows == 0 {
                return self.stacks.take_keys(remainder, &mut self.keys);
            }
            self.tried += self.stacks.step(remainder, rows) as u64;
            self.work(remainder, rows - 1, BATCH);
        }
    }
}
