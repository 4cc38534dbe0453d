//! The solver, and its choice of a code path.

use std::sync::Arc;

use nqueens_core::{Board, Context, Error, Info, Solver};

use crate::backend::{self, Backend, UnitCounter};
use crate::engine::engine;
use crate::info::info;
use crate::simd::{Simd, SimdError};
use crate::units::Units;

/// The `checkerboard` solver. By default it takes the best code path that the CPU has.
#[derive(Clone, Copy, Debug)]
pub struct Checkerboard {
    simd: Simd,
}

impl Default for Checkerboard {
    fn default() -> Self {
        Self { simd: Simd::best() }
    }
}

impl Checkerboard {
    /// Forces a code path.
    pub fn with_simd(simd: Simd) -> Result<Self, SimdError> {
        Self::among(Simd::available(), simd)
    }

    /// The same on a CPU that has these paths.
    fn among(mut paths: impl Iterator<Item = Simd>, simd: Simd) -> Result<Self, SimdError> {
        paths
            .find(|&path| path == simd)
            .map(|simd| Self { simd })
            .ok_or(SimdError::Unavailable(simd))
    }
}

impl Backend for Checkerboard {
    fn code_path(&self) -> &'static str {
        self.simd.name()
    }

    fn counter(&self, units: Arc<dyn Units>) -> Result<Box<dyn UnitCounter>, Error> {
        Ok(engine(units, self.simd))
    }
}

impl Solver for Checkerboard {
    fn info(&self) -> Info {
        info()
    }

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        backend::count(self, board, context)
    }

    fn count_unique(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        backend::count_unique(self, board, context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_the_cpu_lacks_is_an_error() {
        let on_an_older_cpu = |simd| {
            Checkerboard::among([Simd::Portable, Simd::Avx2].into_iter(), simd)
                .map(|solver| solver.simd)
        };
        assert_eq!(on_an_older_cpu(Simd::Avx2), Ok(Simd::Avx2));
        assert_eq!(on_an_older_cpu(Simd::Avx512), Err(SimdError::Unavailable(Simd::Avx512)));
    }
}
