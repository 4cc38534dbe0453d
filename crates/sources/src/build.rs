//! From paths to programs.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nqueens_core::{Cancel, Progress, Task};
use nqueens_external::{BuildError, Convention, Duty, Program};
use rayon::prelude::*;

use crate::error::SourceError;
use crate::hand_in::HandIn;
use crate::kit::Kit;
use crate::languages;

/// Whether the file is named like a source file that we can build.
pub fn is_source_file(path: &Path) -> bool {
    languages::of(&path.to_string_lossy(), "").is_some()
}

/// Whether it is named like that, like a notebook or like a zip.
pub fn is_hand_in_file(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    is_source_file(path)
        || ending.eq_ignore_ascii_case("ipynb")
        || ending.eq_ignore_ascii_case("zip")
}

/// Builds the [hand-in](HandIn::open) at this path for this task, and names it by its path. One that
/// does not compile gives a [broken](Program::broken) program.
///
/// The program gets n on stdin, and as its first argument too if its code looks at its arguments.
pub fn build(path: &Path, task: Task, cancel: &Cancel) -> Result<Program, SourceError> {
    Kit::new(HandIn::open(path)?, cancel)?.program(task.into(), &Convention::default())
}

/// [Builds](build) each hand-in, up to `threads` at once.
pub fn build_all(
    paths: &[PathBuf],
    task: Task,
    threads: usize,
    cancel: &Cancel,
    progress: &Progress,
) -> Vec<Result<Program, SourceError>> {
    build_all_for(paths, task.into(), &Convention::default(), threads, cancel, progress)
}

/// The same for any duty, and as a convention says.
pub fn build_all_for(
    paths: &[PathBuf],
    duty: Duty,
    convention: &Convention,
    threads: usize,
    cancel: &Cancel,
    progress: &Progress,
) -> Vec<Result<Program, SourceError>> {
    let done = AtomicUsize::new(0);
    let build = |path: &PathBuf| {
        cancel.check().map_err(|_| SourceError::Build(BuildError::Stopped))?;
        let built = HandIn::open(path)
            .and_then(|hand_in| Kit::new(hand_in, cancel)?.program(duty, convention));
        progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / paths.len() as f64);
        built
    };
    match rayon::ThreadPoolBuilder::new().num_threads(threads.min(paths.len()).max(1)).build() {
        Ok(pool) => pool.install(|| paths.par_iter().with_max_len(1).map(build).collect()),
        Err(_) => paths.iter().map(build).collect(),
    }
}
