//! The one list of solvers. Every command, check, benchmark and table is made from it.
//!
//! [`all`] is the list, [`named`] finds a solver and sets its options, and a [`Choice`] picks the
//! solvers for a job.
//!
//! ```
//! use nqueens_core::{Board, Context, Task};
//! use nqueens_solvers::Choice;
//!
//! let board = Board::new(8)?;
//! let choice = Choice::for_job(Task::Count, &board, false)?;
//! assert_eq!(choice.best().count(&board, &mut Context::default())?, 92);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod counting;
mod deciding;
mod list;
mod names;

pub use choice::{Choice, NoAnswer, SolverAnswer, defaults, fastest};
pub use counting::best_counter;
pub use list::all;
pub use names::{NameError, family, named};

/// Has the code of the manual's page compiled and run.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding-a-solver.md")]
struct AddingASolver;
