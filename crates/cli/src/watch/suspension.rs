//! Ctrl-Z, which must reach the programs under test too.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGTSTP;
use signal_hook::{flag, low_level};

static IS_ASKED_FOR: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the signal only raises a flag, which [`obey`] acts on.
pub(super) fn catch() -> io::Result<()> {
    flag::register(SIGTSTP, Arc::clone(&IS_ASKED_FOR)).map(drop)
}

/// If it was asked for, suspends this process with its programs, and returns when it is resumed.
pub(super) fn obey() {
    if IS_ASKED_FOR.swap(false, SeqCst) {
        nqueens_programs::while_suspended(|| drop(low_level::emulate_default_handler(SIGTSTP)));
    }
}
