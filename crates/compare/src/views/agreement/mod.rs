//! An [`Agreement`](crate::Agreement) for people and scripts to read.

mod conclusion;
mod explanations;
mod exports;
mod summary;
mod tables;

pub use summary::{Audience, spans};
