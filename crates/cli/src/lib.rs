//! The `nqueens` command: arguments in, output out. It is a library so that `cargo xtask` and the
//! Python package can call it, and the only one of ours that prints.

mod commands;
mod console;
mod exit;
mod files;
mod launcher;
mod memory;
mod options;
mod player;
mod watch;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use commands::Cli;
use exit::{CommandResult, Exit, Failure};
pub use memory::CountingAllocator;

/// Runs a command line, whose first word is the program's name.
pub fn run(arguments: impl IntoIterator<Item: Into<OsString> + Clone>) -> ExitCode {
    ExitCode::from(status(arguments.into_iter().map(Into::into).collect()))
}

/// The same inside an interpreter, and returns the exit status. `script` starts the command again,
/// as `bench --show memory` and a Slurm job must.
pub fn run_hosted(script: PathBuf, arguments: Vec<OsString>) -> u8 {
    launcher::SCRIPT.get_or_init(|| script);
    let status = status(arguments);
    // Only a Rust program does this as it ends.
    drop(io::stdout().flush());
    status
}

fn status(arguments: Vec<OsString>) -> u8 {
    if arguments.get(1).is_some_and(|command| command == memory::COMMAND) {
        return memory::run(&arguments[1..]);
    }
    let outcome = Cli::read(arguments).map_or_else(explain, Cli::run);
    let exit = outcome.unwrap_or_else(|failure| {
        console::report(&failure);
        failure.exit
    });
    exit as u8
}

/// Prints help, or makes one line of clap's several.
fn explain(error: clap::Error) -> CommandResult {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        drop(error.print());
        return Ok(if error.use_stderr() { Exit::Error } else { Exit::Done });
    }
    // Clap takes a negative range or square for a flag.
    let argument = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    if argument.strip_prefix('-').is_some_and(|digits| digits.parse::<u8>().is_ok()) {
        return Err(Failure::error(format!(
            "unexpected {argument}: sizes, rows and columns cannot be negative"
        )));
    }
    let text = error.to_string();
    let is_boilerplate = |part: &&str| part.starts_with("Usage:") || part.starts_with("For more");
    let parts =
        text.trim_start_matches("error: ").split("\n\n").filter(|part| !is_boilerplate(part));
    let lines = parts.map(|part| part.lines().map(str::trim).collect::<Vec<_>>().join(" "));
    Err(Failure::error(lines.collect::<Vec<_>>().join("; ")))
}
