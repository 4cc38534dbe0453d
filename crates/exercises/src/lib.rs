//! Questions to set on N-Queens boards, and the answers to check them by.

mod error;
mod json;
mod sample;
mod solutions;

pub use error::ExerciseError;
pub use sample::Sample;
