//! Files that the user names. `-` is stdin or stdout.

mod input;
mod names;
mod output;

pub(crate) use input::*;
pub(crate) use names::{expand, fault, is_standard};
pub(crate) use output::{Paths, write};
