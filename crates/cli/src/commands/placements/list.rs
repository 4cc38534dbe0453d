//! A list that is written as it is found.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use nqueens_lab::Error;

use crate::console;
use crate::exit::CommandResult;
use crate::watch::Watch;

const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

/// Buffered stdout, which two threads share.
#[derive(Clone, Copy)]
pub(crate) struct SharedStdout<'a>(&'a Mutex<BufWriter<Stdout>>);

/// Gives `write` a buffer, which a second thread sends on while the search is busy.
pub(crate) fn as_found<T>(
    watch: &Watch,
    write: impl FnOnce(SharedStdout<'_>) -> Result<T, Error>,
) -> CommandResult<T> {
    let buffer = Mutex::new(console::buffered());
    let mut out = SharedStdout(&buffer);
    let cancel = watch.cancel();
    thread::scope(|scope| {
        let (_searching, ended) = mpsc::channel::<()>();
        thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(FLUSH_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                if out.flush().is_err() {
                    // The failure comes up again when the output is closed.
                    return cancel.cancel();
                }
            }
        })?;
        write(out).map_err(|error| watch.failure(error))
    })
}

impl SharedStdout<'_> {
    fn lock(&self) -> MutexGuard<'_, BufWriter<Stdout>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for SharedStdout<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock().write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock().flush()
    }
}
