#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_checkerboard::Checkerboard;
//! use nqueens_core::{Board, Context, Solver};
//!
//! let count = Checkerboard::default().count(&Board::new(14)?, &mut Context::default())?;
//! assert_eq!(count, 365_596);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Reading the code
//!
//! Light squares have an even row + column, so a light queen has an even row and an even column,
//! or an odd row and an odd column. A split is therefore a *choice* of four sets for the light
//! queens: their even rows **Re**, odd rows **Ro**, even columns **Ce** and odd columns **Co**. Each
//! is one 16-bit word, which is why n ends at 32. Re and Ce are of one size, and so are Ro and Co.
//! The dark queens get the rest, so the size of Re fixes the other three.
//!
//! ## Words
//!
//! | word | meaning | file |
//! |---|---|---|
//! | grid | what is left of a board once its fixed queens stand | `geometry` |
//! | family | the choices whose sets have the same sizes | `units` |
//! | unit | one Re with some Ro, up to 256 Ce and their Co: what is counted, timed and stored as one | `units` |
//! | division | the units of a plain board, which never change | `units/division` |
//! | weight | how many choices a counted one stands for, by symmetry | `units/weights` |
//! | term | a count that is added or taken away to get a board's | `units/terms` |
//! | start | one colour's queens in the even columns, kept as the diagonals that they use | `starts` |
//! | slice | a share of the starts, where all would be too many to hold | `starts` |
//! | extension | one colour's queens in the odd columns | `extend` |
//! | lane | sixteen bits of a vector. In a table and in a plane, a lane belongs to one Ce | `nqueens-vectors` |
//! | group | as many lanes as one vector has: 16 or 32 | `worker/table` |
//! | table | one colour's counts for one Re and Ro: a lane for each Ce, an *entry* for each Co | `worker/table` |
//! | folded | with one search for both a Ce and its reverse | `units/folding` |
//! | crowding | how tightly a colour's queens stand, which decides between planes and batches | `extend/method` |
//! | plane | a bit for each start: whether it suits a square, or several | `extend/planes` |
//! | layer | one vector of a plane, with a *slot* for sixteen starts in each lane | `extend/planes` |
//! | ending | the last queens of an extension, as two halves: a *head* and a *tail* | `extend/planes` |
//! | batch | boards that get their next queen together, one to a lane | `extend/batches` |
//! | run | the lanes whose starts go through the batches together | `extend/batches` |
//! | kernel | the few operations that are written for each instruction set | `nqueens-vectors` |
//! | pace | whether loops run in full, or are thinned out for an estimate | `engine/pace` |
//!
//! ## The way of a count
//!
//! `backend` drives a count, for this solver and for `checkerboard-gpu`. Each step has a folder:
//!
//! 1. `units` turns the board into terms, and each term into units. They are those of the
//!    `division`, or on any other board those of `constrained`.
//! 2. `engine` shares the units out among the threads.
//! 3. A `worker` gives a unit its `layout`, takes its Ro one by one, and fills a `table` for each
//!    colour by the next two steps.
//! 4. `starts` lists a colour's starts. One list serves many choices.
//! 5. `extend` adds every extension that fits a start to the colour's table. No board is ever
//!    backtracked alone. Where the queens have room, most boards live, and even one step for each
//!    would be too slow, so a start becomes one bit of the `planes`. Where they are crowded, most
//!    boards die early, and the `batches` drop the dead after every queen.
//! 6. `product` multiplies the two tables, entry by entry, and adds up with the weights.
//!
//! All of that is written once, in safe Rust, over the arrays of `nqueens-vectors`, which the
//! compiler turns into vectors. A profiler shows each loop under the name that `vectorise!` gives it.
//!
//! ## Overflow
//!
//! A count in a table has 16 bits and saturates. The batches' own tallies wrap around instead, but
//! are checked against the number of finished boards, and count as saturated if they fall short.
//! A saturated count is made again by `plain` recursion, in 128 bits. A sum of products has 32 bits
//! and saturates too, and is then added up again in 128. Everything after that has 128 bits, and no
//! total exceeds 32! < 2¹¹⁸.

pub mod backend;
mod engine;
mod estimate;
mod extend;
mod geometry;
mod info;
mod product;
mod simd;
mod solver;
mod starts;
#[cfg(test)]
mod tests;
mod turns;
mod units;
mod worker;

pub use engine::parallel::Mixer;
pub use estimate::TimeEstimate;
pub use geometry::{Colour, DARK, EVEN, Grid, LARGEST, LIGHT, ODD};
pub use simd::{Simd, SimdError};
pub use solver::Checkerboard;
pub use turns::Turns;
pub use units::division::Division;
pub use units::folding::{Folding, Reading, Served};
pub use units::terms::terms;
pub use units::{Unit, Units};
