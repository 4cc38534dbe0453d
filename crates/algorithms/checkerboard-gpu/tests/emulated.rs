//! The conformance suite, with the kernel on the CPU.

use nqueens_checkerboard_gpu::CheckerboardGpu;
use nqueens_core::configure;

nqueens_conformance::conformance_tests!(
    @shared configure(&CheckerboardGpu::default(), "emulate=true").unwrap()
);
