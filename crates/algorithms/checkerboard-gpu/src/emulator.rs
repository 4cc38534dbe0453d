//! Runs the kernel on the CPU.

use std::cell::Cell;

use nqueens_checkerboard::Unit;
use nqueens_checkerboard::backend::Hardware;
use nqueens_checkerboard_gpu_kernel::{MemoryEvent, Sum, ThreadBlock, count_task, shared_bytes};
use nqueens_core::{Cancel, Error};

use crate::counter::Device;
use crate::launch::KernelLaunch;

/// A card's shared memory does not begin as zeros, so neither does this.
const LEFTOVER: u32 = 0xdead_beef;

pub(crate) struct Emulator {
    pub(crate) warps: u32,
}

impl Emulator {
    /// The kernel's sums. The watcher is told of every use of shared memory.
    pub(crate) fn run(
        &self,
        launch: &KernelLaunch,
        watcher: Option<&dyn Fn(MemoryEvent)>,
        cancel: &Cancel,
    ) -> Result<Vec<u64>, Error> {
        let bytes = shared_bytes(launch.parameters, self.warps) as usize;
        let words = vec![Cell::new(LEFTOVER); bytes / 4];
        let block = ThreadBlock { words: &words, warps: self.warps, watcher };
        let pair_weights = |pair: u32| launch.pair_weights[pair as usize];
        let mut sums = vec![0; launch.sums()];
        for (rows, sums) in launch.rows.iter().zip(sums.chunks_mut(Sum::COUNT)) {
            for &columns in &launch.columns {
                cancel.check()?;
                let add = |sum: Sum, amount| sums[sum as usize] += amount;
                count_task(block, launch.parameters, rows, columns, pair_weights, add);
            }
        }
        Ok(sums)
    }
}

impl Device for Emulator {
    fn hardware(&self) -> Hardware {
        Hardware::Cores
    }

    fn count(&self, unit: &Unit<'_>, cancel: &Cancel) -> Result<Option<u128>, Error> {
        let launch = KernelLaunch::new(unit, true);
        launch.count(&self.run(&launch, None, cancel)?)
    }
}
