//! Runs the built command as a user would. The tests need a POSIX shell.

#![cfg(unix)]

mod bad_input;
mod boards;
mod cards;
mod comparing;
mod contract;
mod counting;
mod exercises;
mod files;
mod limits;
mod listing;
mod manual;
mod marking;
mod programs;
mod runs;
mod shell;
mod solvers;
mod sources;
mod terminal;
mod tracing;
mod verifying;
