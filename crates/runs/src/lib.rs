//! Counts that outlive a process and outgrow a machine.
//!
//! A [`Run`] is a directory of plain text: a manifest that says what is counted, and logs of finished
//! work. Each process writes only files of its own, so shards need no coordination. A reader takes
//! every sound record from every log, and the [`Ledger`] makes sense of them. `docs/runs.md` in the
//! repository gives the format.
//!
//! ```
//! use nqueens_checkerboard::Checkerboard;
//! use nqueens_core::{Board, Context};
//! use nqueens_runs::{Run, Shard};
//!
//! let folder = tempfile::tempdir()?;
//! let run = Run::create(folder.path(), &Board::new(10)?)?;
//! run.count(&run.ledger()?, Shard::WHOLE, &Checkerboard::default(), &Context::default())?;
//! assert_eq!(run.ledger()?.total(), Some(724));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod disk;
mod error;
mod forecast;
mod journal;
mod ledger;
mod manifest;
mod record;
mod rejection;
mod run;
mod shard;
mod slurm;
mod units;
mod workers;

pub use audit::{Audit, Difference};
pub use error::RunError;
pub use forecast::Processor;
pub use ledger::{Damage, Ledger};
pub use run::Run;
pub use shard::{Shard, ShardError};
pub use slurm::Slurm;
pub use units::UnitRange;
