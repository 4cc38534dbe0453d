use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::exit::Failure;

pub(crate) fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) fn name(path: &Path) -> String {
    if is_standard(path) { "stdin".into() } else { path.display().to_string() }
}

pub(crate) fn fault(path: &Path, cause: impl Display) -> Failure {
    Failure::error(format!("{}: {cause}", name(path)))
}

/// Puts the files that fit a pattern such as `*.py` in its place, since no shell does so on Windows.
/// The name of a file is no pattern, and one that nothing fits stays, for its error.
pub(crate) fn expand(paths: &[PathBuf]) -> Vec<PathBuf> {
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let fitting = |path: &PathBuf| {
        let pattern = path.to_str().filter(|_| !path.exists());
        let found = pattern.and_then(|pattern| glob::glob_with(pattern, options).ok());
        let found: Vec<_> = found.into_iter().flatten().flatten().collect();
        if found.is_empty() { vec![path.clone()] } else { found }
    };
    paths.iter().flat_map(fitting).collect()
}
