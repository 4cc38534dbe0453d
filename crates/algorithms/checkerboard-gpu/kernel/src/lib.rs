//! The kernel of `checkerboard-gpu`. It compiles to PTX for a card, and to ordinary code for the CPU.
//!
//! A *task* is one choice of the light queens' rows and even columns, with every choice of their
//! odd columns. One block of warps does a whole task in shared memory:
//!
//! 1. The colour with more queens, the *writer*, is searched row by row. Each of its placements
//!    adds 1 to a table, under its set of odd columns.
//! 2. The table is multiplied by the weights. If it is then all zeros, the task is done.
//! 3. The other colour, the *reader*, is searched. Each of its placements looks up the complement
//!    of its set, and those entries are added up.
//!
//! | file | job |
//! |---|---|
//! | `input` | what the host gives the kernel, and what it gets back |
//! | `task` | the three steps, and the layout of shared memory |
//! | `table` | the table, and why none of its numbers can overflow unseen |
//! | `stack` | the search through the first rows |
//! | `stages` | the search through the last rows |
//! | `lanes` | a value for each of the 32 lanes of a warp |
//! | `gpu`, `cpu` | the few operations that are written for each machine |
//!
//! After any change here, run `cargo xtask ptx`.
#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx, asm_experimental_arch))]

mod input;
mod lanes;
#[cfg_attr(target_arch = "nvptx64", path = "gpu.rs")]
#[cfg_attr(not(target_arch = "nvptx64"), path = "cpu.rs")]
mod machine;
mod stack;
mod stages;
mod table;
mod task;

pub use input::{
    ColourRows, ColumnChoice, LevelFields, MOST_ROWS, PairWeights, Parameters, RowChoice, Sum,
};
pub use lanes::WARP;
pub use machine::*;
pub use stack::SMALLEST_STACK;
pub use table::{ENTRY_LIMIT, table_entries};
pub use task::{count_task, shared_bytes};
