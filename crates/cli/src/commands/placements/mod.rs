//! Placements on stdout, for `all`, `one`, `sample` and `judge`.

mod list;
mod single;

use nqueens_formats::Format;

pub(super) use list::as_found;
pub(super) use single::until_stopped;

use crate::console;
use crate::exit::{CommandResult, Exit, Failure};

/// The format that was asked for, or else a grid on a terminal that is wide enough, or else a list.
/// `None` is JSON.
pub(super) fn format(
    asked: Option<Format>,
    json: bool,
    size: usize,
) -> CommandResult<Option<Format>> {
    let fits = || console::terminal_size().is_some_and(|(columns, _)| 2 * size <= columns + 1);
    let format = match asked {
        _ if json => return Ok(None),
        Some(format) => format,
        None if fits() => Format::Board,
        None => Format::List,
    };
    Ok(format.admits(size).map(|()| Some(format))?)
}

pub(super) fn outcome(is_solved: bool) -> CommandResult {
    if is_solved { Ok(Exit::Done) } else { Err(Failure::new(Exit::No, "there is no solution")) }
}

/// Writes placements that are at hand.
pub(super) fn write(
    out: impl std::io::Write,
    format: Format,
    size: usize,
    placements: impl IntoIterator<Item: IntoIterator<Item = u32>>,
) -> Result<(), nqueens_lab::Error> {
    let mut output = nqueens_formats::Writer::new(out, format, size)?;
    placements.into_iter().try_for_each(|columns| output.write(columns))?;
    Ok(output.finish()?.flush()?)
}
