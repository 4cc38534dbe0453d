//! Options that several commands share.

mod job;
mod limits;
mod program;
mod puzzle;
mod solver_list;
mod solver_name;
pub(crate) mod values;

pub(crate) use job::{Job, warn_if_slow};
pub(crate) use limits::{Limits, all_cores, usable_threads};
pub(crate) use program::{Builder, Entrants, Field};
pub(crate) use puzzle::Puzzle;
