//! How a command ends.

use std::fmt::Display;
use std::io;

use nqueens_formats::{ReadError, WriteError};
use nqueens_lab::Error;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    No = 1,
    Error = 2,
    Undecided = 3,
    Interrupted = 130,
}

/// An early end, and its line for stderr.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) exit: Exit,
    pub(crate) message: String,
}

pub(crate) type CommandResult<T = Exit> = Result<T, Failure>;

impl Failure {
    pub(crate) fn new(exit: Exit, message: impl Display) -> Self {
        Self { exit, message: message.to_string() }
    }

    /// Bad usage, bad input or an I/O error.
    pub(crate) fn error(message: impl Display) -> Self {
        Self::new(Exit::Error, message)
    }

    pub(crate) fn of_solver(name: &str, error: impl Into<nqueens_core::Error>) -> Self {
        Error::of_solver(name, error).into()
    }

    /// The status for one of the library's errors, and its message in terms of our flags.
    fn of_lab(error: Error) -> Self {
        match error {
            Error::GaveUp(_) | Error::Stopped => Self::new(Exit::Undecided, error),
            Error::TooFewPuzzles(_) => Self::new(Exit::No, error),
            Error::BadOption { .. } => Self::error(format!("--{error}")),
            Error::Refused { solver, reason, instead: Some(other), .. } => {
                Self::error(format!("{solver} {reason}; try -s {other}"))
            }
            Error::Read(error) => Self::error(with_remedy(&error, "--input-format")),
            Error::Write(WriteError::Io(error)) => Self::of_stdout(error),
            Error::Write(error @ WriteError::TooMany) => {
                Self::error(format!("{error}; give --limit"))
            }
            error => Self::error(error),
        }
    }

    /// A reader that has closed the pipe has all that it wants.
    pub(crate) fn of_stdout(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::new(Exit::Done, ""),
            _ => Self::error(format!("cannot write the output: {error}")),
        }
    }
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let error: Box<dyn std::error::Error> = Box::new(error);
        error.downcast().map_or_else(Self::error, |error| Self::of_lab(*error))
    }
}

/// A reader's error, with the flag that would settle it. `format_flag` names this file's layout.
pub(crate) fn with_remedy(error: &ReadError, format_flag: &str) -> String {
    let layouts = Vec::from_iter(error.dialects.iter().map(ToString::to_string)).join(" or ");
    match &error.ignore {
        Some(pattern) => format!("{error}; settle it with --ignore '{pattern}'"),
        None if layouts.is_empty() => error.to_string(),
        None => format!("{error}; settle it with {format_flag} {layouts}"),
    }
}
