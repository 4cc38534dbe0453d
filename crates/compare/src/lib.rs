//! Compares any [`Solver`](nqueens_core::Solver)s, for agreement ([`Check`]) and speed ([`Bench`]).
//!
//! Measuring makes plain data, an [`Agreement`] or a [`Report`]. Tables, exports, baselines and plots
//! only read it.
//!
//! ```
//! use std::sync::Arc;
//! use nqueens_compare::{Check, Status};
//!
//! let mut check = Check::default();
//! check.sizes = Some((4..=8).into());
//! let agreement = check.run(&[Arc::new(nqueens_bitmask::Bitmask)], &mut |_| {});
//! assert_eq!(agreement.status(), Status::Agreed);
//! ```

mod measure;
mod plot;
mod records;
mod sweep;
mod views;

pub use measure::bench::Bench;
pub use measure::check::Check;
pub use measure::timer::MemoryGauge;
pub use measure::user_code::{
    AsSolver, BoardResult, Examination, Question, Recommendation, Transcript, Understanding,
    UserCode,
};
pub use measure::workload::{NamedBoard, Workload};
pub use nqueens_render::{Style, Table};
pub use plot::Panel;
pub use records::agreement::*;
pub use records::convergence::Convergence;
pub use records::machine::Machine;
pub use records::narrow::NarrowError;
pub use records::point::{Miss, Point};
pub use records::range::RangeError;
pub use records::report::Report;
pub use records::saved::ReportError;
pub use records::scaling::{Growth, LargestInASecond};
pub use records::series::Series;
pub use records::sizes::Sizes;
pub use sweep::{MOST_COMBINATIONS, SweepError, expand_sweeps};
pub use views::agreement::{Audience, spans};
pub use views::speed::measure::Measure;
pub use views::speed::overview::Overview;
