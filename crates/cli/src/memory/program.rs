//! The memory of a user's program.
//!
//! The system charges a new process with the memory of the one that started it. A benchmark may
//! hold hundreds of megabytes, so this small process starts the program in its place.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::{fs, io};

use clap::Args;

use crate::exit::{CommandResult, Failure};

/// Runs a program, and writes its peak in bytes to a file
#[derive(Args)]
pub(super) struct ProgramMeasurement {
    result: PathBuf,
    #[arg(last = true, required = true)]
    words: Vec<OsString>,
}

impl ProgramMeasurement {
    pub(super) fn run(self) -> CommandResult<u8> {
        let (status, peak) = run_for_peak(Command::new(&self.words[0]).args(&self.words[1..]))?;
        let code = status.code().ok_or(Failure::error(format!("it crashed ({status})")))?;
        fs::write(self.result, peak.to_string())?;
        Ok(code as u8)
    }
}

/// The peak is that of the program, or of the largest process that it has waited for.
#[cfg(unix)]
#[expect(unsafe_code, reason = "system calls")]
fn run_for_peak(command: &mut Command) -> io::Result<(ExitStatus, u64)> {
    use std::os::unix::process::CommandExt;

    // With a hook the child is a true copy, which is not charged with our code as well.
    // SAFETY: the hook does nothing.
    let status = unsafe { command.pre_exec(|| Ok(())) }.status()?;
    // SAFETY: `rusage` is plain numbers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the call only writes to the `rusage` that it is given.
    if unsafe { libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage) } != 0 {
        return Err(io::Error::last_os_error());
    }
    let bytes_in_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok((status, bytes_in_unit * usage.ru_maxrss as u64))
}

#[cfg(not(unix))]
fn run_for_peak(_: &mut Command) -> io::Result<(ExitStatus, u64)> {
    Err(io::ErrorKind::Unsupported.into())
}
