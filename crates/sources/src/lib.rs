//! Builds N-Queens programs from what people hand in, in Python, C, C++, Java, JavaScript and Rust.
//!
//! A [`HandIn`] is a name and some files, from a lone file, a folder, a notebook or a zip. A [`Kit`]
//! copies those into temporary folders and builds them there, with the tools on `PATH`, as a
//! [`Convention`](nqueens_external::Convention) says. A whole program runs as it is. A function gets
//! a driver, and the imports that LeetCode's files take for granted.
//!
//! This is no sandbox: compilers and programs run with the rights of the caller.

mod archive;
mod build;
mod call;
mod choice;
mod definitions;
mod error;
mod fixed_size;
mod hand_in;
mod kit;
mod language;
mod languages;
mod litter;
mod notebook;
mod recipe;
mod rejection;
mod source;
mod suggestions;

pub use archive::{ArchiveError, unzip};
pub use build::{build, build_all, build_all_for, is_hand_in_file, is_source_file};
pub use error::SourceError;
pub use hand_in::HandIn;
pub use kit::Kit;
pub use litter::is_litter;
