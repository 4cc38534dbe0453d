//! Options that several commands share.

mod job;
mod limits;
mod program;
mod puzzle;
pub(crate) mod sizes;
mod solver_list;
mod solver_name;
pub(crate) mod values;

pub(crate) use job::{Job, warn_if_slow};
pub(crate) use limits::{Limits, all_cores, usable_threads};
pub(crate) use program::{Entrants, Field};
pub(crate) use puzzle::Puzzle;
