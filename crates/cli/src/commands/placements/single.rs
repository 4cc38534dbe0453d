//! One placement, which may be huge.

use std::io::{self, BufWriter, Write};

use nqueens_core::Cancel;
use nqueens_lab::Error;

use crate::console;
use crate::exit::CommandResult;
use crate::watch::Watch;

const BUFFER_BYTES: usize = 1 << 16;

/// Gives `write` a buffer for stdout. A huge placement takes long to write, so unlike a list it is cut
/// short where the job is stopped.
pub(crate) fn until_stopped(
    watch: &Watch,
    write: impl FnOnce(BufWriter<&mut Stoppable<'_>>) -> Result<(), Error>,
) -> CommandResult<()> {
    let mut stdout = Stoppable { cancel: watch.cancel(), has_begun: false, was_stopped: false };
    let written = write(BufWriter::with_capacity(BUFFER_BYTES, &mut stdout));
    match watch.check() {
        Err(mut stop) if stdout.was_stopped => {
            if stdout.has_begun {
                // So that no script takes what is there for a placement.
                console::print("...\n")?;
                stop.message += "; the placement is cut short";
            }
            Err(stop)
        }
        _ => Ok(written?),
    }
}

/// Stdout, until the job is cancelled.
pub(crate) struct Stoppable<'a> {
    cancel: &'a Cancel,
    has_begun: bool,
    was_stopped: bool,
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.cancel.is_cancelled() {
            self.was_stopped = true;
            return Err(io::Error::other("stopped"));
        }
        self.has_begun = true;
        io::stdout().write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
