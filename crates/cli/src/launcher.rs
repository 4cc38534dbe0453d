//! How to start this command again.

use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

/// The script that has loaded the command, where this process is an interpreter.
pub(crate) static SCRIPT: OnceLock<PathBuf> = OnceLock::new();

pub(crate) fn program() -> io::Result<PathBuf> {
    SCRIPT.get().cloned().map_or_else(std::env::current_exe, Ok)
}
