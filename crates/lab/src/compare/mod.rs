//! Checks and benchmarks, with the command's defaults.

mod bench;
mod check;
mod checked;
mod entrants;

pub use bench::Bench;
pub use check::Check;
pub use checked::Checked;
pub use entrants::Entrants;
