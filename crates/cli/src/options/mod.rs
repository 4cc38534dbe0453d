//! Options that several commands share.

mod answers;
mod counter;
mod job;
mod limits;
mod program;
mod puzzle;
mod solver_list;
mod solver_name;
pub(crate) mod values;

pub(crate) use answers::Answers;
pub(crate) use counter::unit_counter;
pub(crate) use job::JobArguments;
pub(crate) use limits::{Limits, all_cores, usable_threads};
pub(crate) use program::EntrantArguments;
pub(crate) use puzzle::BoardOptions;
