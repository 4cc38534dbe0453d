//! Plain data: what was measured, and nothing of how it is shown.

pub(crate) mod agreement;
pub(crate) mod convergence;
mod decimal;
mod join;
pub(crate) mod machine;
pub(crate) mod narrow;
pub(crate) mod point;
pub(crate) mod range;
pub(crate) mod report;
pub(crate) mod saved;
pub(crate) mod scaling;
pub(crate) mod series;
pub(crate) mod sizes;
pub(crate) mod statistics;
