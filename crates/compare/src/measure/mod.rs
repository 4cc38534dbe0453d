//! Runs solvers, and makes records.

pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod climber;
mod cross_check;
mod descent;
pub(crate) mod parallel;
pub(crate) mod request;
mod rung;
pub(crate) mod user_code;
