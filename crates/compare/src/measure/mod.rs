//! Runs solvers, and makes records.

pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod climber;
mod cross_check;
mod descent;
mod rung;
pub(crate) mod user_code;
pub(crate) mod workload;
