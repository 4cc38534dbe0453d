//! The signals that ask a job to stop.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// A handler cannot be taken back, so while nobody listens it ends the process, as the signal would.
static NOBODY_LISTENS: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static LISTENERS: AtomicUsize = AtomicUsize::new(0);

/// While it lives, the signals that it catches only raise a flag.
pub(super) struct Signals {
    have_come: Arc<AtomicBool>,
}

impl Signals {
    /// Catches Ctrl-C and SIGTERM, even if they were ignored, so that no program inherits that.
    pub(super) fn catch() -> io::Result<Self> {
        LISTENERS.fetch_add(1, SeqCst);
        NOBODY_LISTENS.store(false, SeqCst);
        let signals = Self { have_come: Arc::default() };
        signals.also_catch(SIGINT)?;
        signals.also_catch(SIGTERM)?;
        Ok(signals)
    }

    pub(super) fn also_catch(&self, signal: i32) -> io::Result<()> {
        flag::register(signal, Arc::clone(&self.have_come))?;
        flag::register_conditional_default(signal, Arc::clone(&NOBODY_LISTENS)).map(drop)
    }

    /// Catches what would leave a program under test running, or lose its status.
    #[cfg(unix)]
    pub(super) fn guard_programs(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGCHLD, SIGHUP, SIGQUIT, SIGTSTP};

        // A signal that is ignored stays so: that is how `nohup` works.
        for signal in [SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal)) {
            self.also_catch(signal)?;
        }
        if !is_ignored(SIGTSTP) {
            super::suspension::catch()?;
            flag::register_conditional_default(SIGTSTP, Arc::clone(&NOBODY_LISTENS))?;
        }
        // But while this one is ignored, the system keeps no child's status.
        if is_ignored(SIGCHLD) {
            flag::register(SIGCHLD, Arc::default())?;
        }
        Ok(())
    }

    pub(super) fn have_come(&self) -> bool {
        self.have_come.load(SeqCst)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        // Signals often come in twos, and the second must not cut short the report of the first.
        if LISTENERS.fetch_sub(1, SeqCst) == 1 && !self.have_come() {
            NOBODY_LISTENS.store(true, SeqCst);
        }
    }
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call says what a signal does now")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
