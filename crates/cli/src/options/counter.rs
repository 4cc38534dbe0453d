//! The choice of a solver for a count that is stored, audited or estimated.

use nqueens_checkerboard::Checkerboard;
use nqueens_checkerboard::backend::Backend;
use nqueens_checkerboard_gpu::CheckerboardGpu;
use nqueens_core::{Settings, Solver};

use crate::exit::{CommandResult, Failure};

/// The solver that `-s` and `--simd` ask for, as one that counts unit by unit. `flag` needs that.
pub(crate) fn unit_counter(
    chosen: Option<&dyn Solver>,
    simd: Option<Checkerboard>,
    flag: &str,
) -> CommandResult<Box<dyn Backend>> {
    let on_the_cpu = simd.unwrap_or_default();
    let (cpu, gpu) = (on_the_cpu.info().name, CheckerboardGpu::NAME);
    let Some(info) = chosen.map(Solver::info).filter(|info| info.name != cpu) else {
        return Ok(Box::new(on_the_cpu));
    };
    if simd.is_some() {
        return Err(Failure::error(format!("--simd is for {cpu}, not for {}", info.name)));
    } else if info.algorithm() != gpu {
        return Err(Failure::error(format!(
            "{flag} is for {cpu} and {gpu}, not for {}",
            info.name
        )));
    }
    let settings = info.name.split_once(':').map(|(_, options)| Settings::read(&info, options));
    let settings = settings.transpose().map_err(Failure::error)?;
    Ok(Box::new(CheckerboardGpu::new(settings.unwrap_or_default())))
}
