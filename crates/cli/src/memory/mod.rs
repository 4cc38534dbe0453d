//! Peak memory, for `bench --show memory`.
//!
//! A process remembers its own peak and keeps what it has freed, so every measurement gets a fresh
//! one: this same program, started as `nqueens gauge`, which the help does not list.

mod allocator;
mod board;
mod gauge;
mod program;
mod solver;

use std::ffi::OsString;

pub use allocator::CountingAllocator;
pub(crate) use board::BoardFile;
use clap::Parser;
pub(crate) use gauge::{COMMAND, MemoryMeter};

use crate::console;

#[derive(Parser)]
enum Measurement {
    Solver(solver::SolverMeasurement),
    Program(program::ProgramMeasurement),
}

/// Runs `gauge`, given its name and its arguments, and returns the exit status.
pub(crate) fn run(arguments: &[OsString]) -> u8 {
    let measured = match Measurement::try_parse_from(arguments) {
        Ok(Measurement::Solver(solver)) => solver.run().map(|_| 0),
        Ok(Measurement::Program(program)) => program.run(),
        Err(error) => Err(error.into()),
    };
    measured.unwrap_or_else(|failure| {
        console::report(&failure);
        failure.exit as u8
    })
}
