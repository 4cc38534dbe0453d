//! What a program printed, as claims.

mod endings;
mod habits;
mod reader;
mod small;
mod totals;

pub use reader::OutputReader;
