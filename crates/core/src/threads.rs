//! Sharing work among threads. Where no thread can be started, the caller does it all.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

/// Runs `work` on up to so many threads at once, the caller's among them, and gives their results.
pub fn on_threads<R: Send>(threads: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let helpers: Vec<_> = (1..threads).map_while(start).collect();
        let own = work();
        let theirs = helpers.into_iter().map(|helper| helper.join());
        theirs
            .map(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
            .chain([own])
            .collect()
    })
}

/// Does `job` for each item, up to `threads` at once, and gives the results in the items' order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    job: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let do_next = || {
        let index = next.fetch_add(1, Relaxed);
        Some((index, job(items.get(index)?)))
    };
    let shares =
        on_threads(threads.min(items.len()), || Vec::from_iter(std::iter::from_fn(do_next)));
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
