//! How to start this command again.

use std::ffi::OsString;
use std::io;
use std::sync::OnceLock;

/// Set where this process is an interpreter, into which the command was loaded.
pub(crate) static WORDS: OnceLock<Vec<OsString>> = OnceLock::new();

/// A program, and any arguments that come before ours.
pub(crate) fn words() -> io::Result<Vec<OsString>> {
    WORDS.get().cloned().map_or_else(|| Ok(vec![std::env::current_exe()?.into()]), Ok)
}
