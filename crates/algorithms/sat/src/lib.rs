#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, Solver, Square};
//! use nqueens_sat::Sat;
//!
//! let board = Board::new(4)?.with_blocked([Square::new(0, 1)])?;
//! assert_eq!(Sat.one(&board, &mut Context::default())?, Some(vec![2, 0, 3, 1].into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod formula;
#[cfg(feature = "solver")]
mod solver;

pub use answer::{AnswerError, SatAnswer};
pub use formula::Formula;
#[cfg(feature = "solver")]
pub use solver::Sat;
