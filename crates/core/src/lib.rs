//! What every part of `nqueens` shares: the [`Board`], the [`Solver`] trait, [`Symmetry`] and the
//! verifier ([`verify`]). For writing a solver there are [`Search`], [`Queens`], [`Dice`] and
//! [`Setting`].
//!
//! A *placement* gives the column of each row's queen, top row first, counting from 0.
//! A *solution* is a placement in which no queen attacks another.
//!
//! ```
//! use nqueens_core::{Board, verify};
//!
//! let board = Board::new(4)?;
//! assert!(verify(&board, &[1, 3, 0, 2]).is_ok());
//! assert!(verify(&board, &[0, 1, 2, 3]).is_err());
//! # Ok::<(), nqueens_core::BoardError>(())
//! ```

mod board;
mod configure;
mod context;
mod dice;
mod family;
mod info;
mod openings;
mod options;
mod placement;
mod queens;
mod search;
mod solver;
mod square;
mod step;
mod symmetry;
mod threads;
mod verifier;

pub use board::{Board, BoardError, Diagonal};
pub use configure::{OptionError, configure};
pub use context::{Cancel, Context, Progress};
pub use dice::Dice;
pub use family::Family;
pub use info::{Info, Order, Task};
pub use openings::Openings;
pub use options::{Allowed, Preset, Setting, Settings, SolverOption};
pub use placement::Placement;
pub use queens::Queens;
pub use search::{Flow, Probe, Search, Stop, share_before};
pub use solver::{Error, Solver, Unsupported, Visit};
pub use square::{Attack, Line, Square};
pub use step::{Effort, Observer, Step, Work};
pub use symmetry::{Symmetry, is_least_of_class, orbit};
pub use threads::{in_parallel, on_threads};
pub use verifier::{Flaw, first_attack, verify, verify_placement, verify_squares};
