#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_checkerboard_gpu::CheckerboardGpu;
//! use nqueens_core::{Board, Context, configure};
//!
//! // Without this option it needs a card.
//! let solver = configure(&CheckerboardGpu::default(), "emulate=true")?;
//! assert_eq!(solver.count(&Board::new(10)?, &mut Context::default())?, 724);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Reading the code
//!
//! The units, their weights and the geometry are those of [`nqueens_checkerboard`], which explains
//! the words. The search is in the crate `kernel` beside this one. `cargo xtask ptx` compiles it to
//! `kernel.ptx`, which the card's driver loads.
//!
//! | file | job |
//! |---|---|
//! | `solver` | the options, and the choice between cards and the emulator |
//! | `counter` | counts a unit as one launch, or on the CPU if a number may have overflowed |
//! | `launch` | turns a unit into the kernel's input, and the kernel's sums into a count |
//! | `cards` | finds the cards, tests them, and shares them among threads |
//! | `driver` | the calls to NVIDIA's driver |
//! | `emulator` | runs the kernel on the CPU |

mod cards;
mod counter;
mod driver;
mod emulator;
mod launch;
mod solver;
#[cfg(test)]
mod tests;

pub use solver::CheckerboardGpu;
