//! Counts each unit as one launch of the kernel.

use std::sync::{Arc, OnceLock};

use nqueens_checkerboard::backend::{Backend, Hardware, UnitCounter};
use nqueens_checkerboard::{Checkerboard, Unit, Units};
use nqueens_core::{Cancel, Error};

/// Something that runs the kernel.
pub(crate) trait Device: Send + Sync {
    fn hardware(&self) -> Hardware;

    /// The unit's count, or `None` if a number may have overflowed.
    fn count(&self, unit: &Unit<'_>, cancel: &Cancel) -> Result<Option<u128>, Error>;
}

pub(crate) struct KernelCounter<D> {
    device: D,
    units: Arc<dyn Units>,
    /// For the units that are too large for the kernel's numbers. We know of none.
    on_the_cpu: OnceLock<Result<Box<dyn UnitCounter>, Error>>,
}

impl<D: Device + 'static> KernelCounter<D> {
    pub(crate) fn boxed(device: D, units: Arc<dyn Units>) -> Box<dyn UnitCounter> {
        Box::new(Self { device, units, on_the_cpu: OnceLock::new() })
    }
}

impl<D: Device> UnitCounter for KernelCounter<D> {
    fn units(&self) -> &dyn Units {
        &*self.units
    }

    fn hardware(&self) -> Hardware {
        self.device.hardware()
    }

    fn count(&self, unit: u64, cancel: &Cancel) -> Result<u128, Error> {
        cancel.check()?;
        if let Some(count) = self.device.count(&self.units.get(unit)?, cancel)? {
            return Ok(count);
        }
        let counter =
            self.on_the_cpu.get_or_init(|| Checkerboard::default().counter(self.units.clone()));
        counter.as_ref().map_err(Error::clone)?.count(unit, cancel)
    }
}
