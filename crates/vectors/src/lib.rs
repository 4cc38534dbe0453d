//! Vectors of 16-bit lanes, for the solvers `checkerboard` and `wavefront`.
//!
//! They are written once, in safe Rust, over arrays that the compiler turns into vectors. This crate
//! has what differs between instruction sets: a few operations, and what the compiler may use.
//!
//! It is a part of those two, and may change with any release. So its items are hidden.

#![allow(missing_docs)]

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
mod buffer;
#[allow(unsafe_code)]
mod entrance;
mod kernel;
mod lanes;
mod portable;

#[cfg(target_arch = "x86_64")]
#[doc(hidden)]
pub use {avx2::Avx2, avx512::Avx512};
#[doc(hidden)]
pub use {
    buffer::Buffer,
    entrance::Entrance,
    kernel::{FEWEST_LANES, Instructions, Kernel, MOST_LANES, MOST_PARTS},
    lanes::{LANE_BITS, Lanes},
    portable::Portable,
};
