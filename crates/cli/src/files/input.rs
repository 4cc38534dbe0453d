use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use nqueens_compare::Report;
use nqueens_formats::{LARGEST_INPUT, Noted, ReadError};
use nqueens_lab::{Board, Error};

use super::names::{fault, is_standard, name};
use crate::console;
use crate::exit::{CommandResult, Failure, with_remedy};

/// A file that is too large is refused before any of it is read.
fn open(path: &Path) -> CommandResult<Box<dyn Read>> {
    if is_standard(path) {
        Ok(Box::new(io::stdin()))
    } else if path.metadata().is_ok_and(|file| file.len() > LARGEST_INPUT as u64) {
        Err(too_long(path))
    } else {
        Ok(Box::new(File::open(path).map_err(|error| fault(path, error))?))
    }
}

fn too_long(path: &Path) -> Failure {
    fault(path, format!("the input is above the limit of {} MiB", LARGEST_INPUT >> 20))
}

pub(crate) fn read(path: &Path) -> CommandResult<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut input = open(path)?.take(LARGEST_INPUT as u64 + 1);
    input.read_to_end(&mut bytes).map_err(|error| fault(path, error))?;
    if bytes.len() > LARGEST_INPUT { Err(too_long(path)) } else { Ok(bytes) }
}

/// The board that was read from a file. `format_flag` is the flag that names its layout.
pub(crate) fn board_in(
    path: &Path,
    read: Result<Noted<Board>, ReadError>,
    format_flag: &str,
) -> CommandResult<Board> {
    // No flag leaves out lines of a board.
    let explain = |error| with_remedy(&ReadError { ignore: None, ..error }, format_flag);
    let read = read.map_err(|error| fault(path, explain(error)))?;
    say_notes(path, &read.notes);
    Ok(read.value)
}

/// Gives a file to a reader that takes it as it comes.
pub(crate) fn stream_to<T>(
    path: &Path,
    reader: impl FnOnce(Box<dyn Read>) -> Result<Noted<T>, ReadError>,
) -> CommandResult<T> {
    let read = reader(open(path)?).map_err(|error| unreadable(path, error.into()))?;
    say_notes(path, &read.notes);
    Ok(read.value)
}

/// A reader's error, with the file and the flag that would settle it.
pub(crate) fn unreadable(path: &Path, error: Error) -> Failure {
    fault(path, Failure::from(error).message)
}

pub(crate) fn say_notes(path: &Path, notes: &[String]) {
    notes.iter().for_each(|note| console::say(format!("note: {}: {note}", name(path))));
}

pub(crate) fn read_report(path: &Path) -> CommandResult<Report> {
    Report::from_json(&encoding_rs::UTF_8.decode(&read(path)?).0)
        .map_err(|error| fault(path, error))
}
