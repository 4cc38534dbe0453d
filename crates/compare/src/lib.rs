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
//! check.sizes = Some(4..=8);
//! let agreement = check.run(&[Arc::new(nqueens_bitmask::Bitmask)], &mut |_| {});
//! assert_eq!(agreement.status(), Status::Agreed);
//! ```

mod agreement;
mod agreement_tables;
mod baseline;
mod bench;
mod check;
mod report;
mod speed_tables;
mod table;
mod units;

pub use agreement::{Agreement, Cell, Finding, Standing, Status};
pub use bench::Bench;
pub use check::Check;
pub use report::{Machine, Point, Reach, Report, ReportError, Series};
pub use table::{Style, Table, plain_text};
pub use units::{grouped, time};
