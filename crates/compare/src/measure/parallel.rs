use rayon::prelude::*;

/// Does `job` for each item, up to `threads` at once, and returns the results in the items' order.
/// Where no threads can be started, it does them one after the other.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    job: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let threads = threads.min(items.len());
    match (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build()) {
        Some(Ok(pool)) => pool.install(|| items.par_iter().with_max_len(1).map(&job).collect()),
        _ => items.iter().map(job).collect(),
    }
}
