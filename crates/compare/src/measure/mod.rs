//! Runs solvers, and makes records.

mod at_size;
pub(crate) mod bench;
pub(crate) mod check;
mod cross_check;
mod pair_history;
pub(crate) mod timer;
pub(crate) mod user_code;
pub(crate) mod workload;
