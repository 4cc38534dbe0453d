use std::io;

use nqueens_external::BuildError;

use crate::archive::ArchiveError;
use crate::hand_in::{LARGEST_HAND_IN, MOST_FILES};
use crate::languages;
use crate::source::LARGEST_SOURCE;

/// Why a hand-in cannot be tried. Its code may be right.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SourceError {
    /// Its name does not end like that of a source file in one of the languages.
    #[error("it is no source file in {}", languages::names())]
    Language,
    /// It cannot be read.
    #[error("it cannot be read: {0}")]
    Read(#[from] io::Error),
    /// It is far too large for a source file.
    #[error("it has more than {} MB", LARGEST_SOURCE >> 20)]
    TooLarge,
    /// It has only the method that counts, and the task is another.
    #[error("it has only {0}, which counts; give --task count")]
    OnlyCounts(&'static str),
    /// This machine cannot build it.
    #[error(transparent)]
    Build(BuildError),
    /// None of its files is a source file in one of the languages.
    #[error("it has no source file in {}; --command runs any other", languages::names())]
    NoSource,
    /// It has too many files, or too many bytes in all.
    #[error("it has more than {MOST_FILES} files or {} MB", LARGEST_HAND_IN >> 20)]
    TooMuch,
    /// It is a zip that we do not unpack, or has one.
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    /// The notebook of this name cannot be read, for this reason.
    #[error("{0} is no notebook that we can read: {1}")]
    Notebook(String, String),
}
