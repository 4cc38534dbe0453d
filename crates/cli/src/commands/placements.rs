//! Placements on stdout, for `all`, `one` and `judge`.

use std::io::{BufWriter, Stdout, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use nqueens_core::{Cancel, Error, Visit};
use nqueens_formats::{Format, WriteError, Writer};

use crate::console;
use crate::exit::{Failure, Outcome};

const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

pub(super) type Output = Writer<BufWriter<Stdout>>;

/// The format that was asked for, or else a grid on a terminal that is wide enough, or else a list.
pub(super) fn format(asked: Option<Format>, json: bool, size: usize) -> Outcome<Format> {
    let fits = || console::terminal_size().is_some_and(|(columns, _)| 2 * size <= columns + 1);
    let format = match asked {
        _ if json => Format::JsonItems,
        Some(format) => format,
        None if fits() => Format::Board,
        None => Format::List,
    };
    Ok(format.admits(size).map(|()| format)?)
}

pub(super) fn failure(error: impl Into<WriteError>) -> Failure {
    match error.into() {
        WriteError::Io(error) => Failure::of_stdout(error),
        error @ WriteError::TooMany => Failure::error(format!("{error}; give --limit")),
        error => error.into(),
    }
}

/// Writes what `search` finds, up to `limit`. Returns how the search ended.
///
/// Output is buffered, so a second thread sends it on while the search is busy. The lock keeps
/// that from happening inside a placement.
pub(super) fn stream(
    output: &mut Output,
    limit: Option<u64>,
    cancel: &Cancel,
    search: impl FnOnce(&mut Visit<'_>) -> Result<(), Error>,
) -> Outcome<Result<(), Error>> {
    if limit == Some(0) {
        return Ok(Ok(()));
    }
    let (output, (searching, ended)) = (Mutex::new(output), mpsc::channel::<()>());
    let lock = || output.lock().unwrap_or_else(PoisonError::into_inner);
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(FLUSH_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                if lock().output().flush().is_err() {
                    // The failure comes up again when the output is closed.
                    return cancel.cancel();
                }
            }
        });
        let mut written = Ok(());
        let end = search(&mut |columns| {
            let mut output = lock();
            written = output.write(columns.iter().copied());
            let is_enough = limit.is_some_and(|limit| output.written() >= limit.into());
            if written.is_err() || is_enough {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        drop(searching);
        written.map(|()| end).map_err(failure)
    })
}

/// Closes the output, with `ending` after it.
pub(super) fn finish(output: Output, ending: &str) -> Outcome<()> {
    let mut out = output.finish().map_err(failure)?;
    out.write_all(ending.as_bytes()).and_then(|()| out.flush()).map_err(failure)
}
