//! `nqueens_lab._native`: takes Python's values, calls `nqueens-lab`, and hands back plain data. The
//! files in `nqueens_lab/` give that its signatures, docstrings and displays.

#![cfg(feature = "extension")]

mod compare;
mod error;
mod job;
mod sheet;
mod solutions;
mod trace;
mod values;
mod worker;

/// The command needs it to measure memory.
#[global_allocator]
static ALLOCATOR: nqueens_cli::CountingAllocator = nqueens_cli::CountingAllocator;

#[pyo3::pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use nqueens_lab::Description;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        compare::{PyEntrants, PyQuestion},
        error::{GaveUp, SolverWarning},
        job::{PyJob, attacking_pairs},
        sheet::{PySheet, puzzles},
        solutions::PySolutions,
        trace::PyTrace,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const LARGEST_INPUT: usize = nqueens_formats::LARGEST_INPUT;

    #[pyfunction]
    fn solvers() -> String {
        crate::values::json(&Description::of_all())
    }

    #[pyfunction]
    fn command(py: Python<'_>, program: PathBuf, arguments: Vec<OsString>) -> u8 {
        py.detach(|| nqueens_cli::run_hosted(program, arguments))
    }
}
