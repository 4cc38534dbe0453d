//! Programs run in process groups of their own, which the terminal's Ctrl-Z does not reach.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

static GROUPS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// The leaders of the groups that run now. While this is held, none is suspended.
pub(crate) fn groups() -> MutexGuard<'static, BTreeSet<u32>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Suspends every running program while `pause` runs, and counts that time against none of them.
#[cfg(unix)]
pub fn while_suspended(pause: impl FnOnce()) {
    use nqueens_conformance::Stopwatch;
    use rustix::process::{Pid, Signal, kill_process_group};

    let groups = groups();
    let send = |signal| {
        for group in groups.iter().filter_map(|leader| Pid::from_raw(leader.cast_signed())) {
            let _ = kill_process_group(group, signal);
        }
    };
    Stopwatch::hold_all(|| {
        send(Signal::STOP);
        pause();
        send(Signal::CONT);
    });
}
