//! What a program printed, as claims.

mod endings;
mod habits;
mod one_run;
mod reader;
mod totals;

pub use one_run::{Solutions, read_count, read_solutions};
pub use reader::OutputReader;
