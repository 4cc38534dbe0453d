use std::io;

use nqueens_judge::NotTriedReason;

use crate::source::file::LARGEST_SOURCE;
use crate::source::hand_in::{DEEPEST, LARGEST_HAND_IN, MOST_FILES};
use crate::source::languages;

/// Why a hand-in cannot be tried. Its code may be right.
#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    /// Its name does not end like that of a source file in one of the languages.
    #[error("it is no source file in {}", languages::names(&[]))]
    Language,
    /// It cannot be read.
    #[error("it cannot be read: {0}")]
    Read(#[from] io::Error),
    /// It is far too large for a source file.
    #[error("it has more than {} MB", LARGEST_SOURCE >> 20)]
    TooLarge,
    /// It has only the method that counts, and the task is another.
    #[error("it has only {0}, which counts")]
    OnlyCounts(&'static str),
    /// This machine cannot build it.
    #[error("{0}")]
    Build(String),
    /// None of its files is a source file in one of the languages.
    #[error("it has no source file in {0}")]
    NoSource(String),
    /// It has too many files, or too many bytes in all.
    #[error("it has more than {MOST_FILES} files or {} MB", LARGEST_HAND_IN >> 20)]
    TooMuch,
    /// The zip of this name is damaged or locked.
    #[error("{0} cannot be read as a zip: {1}")]
    Zip(String, io::Error),
    /// An entry of its zip has `..` in its path.
    #[error("an entry of its zip would lead outside its folder")]
    Escapes,
    /// Its folders or its zips lie too deep within each other.
    #[error("it has folders more than {DEEPEST} deep, or zips within zips within zips")]
    TooDeep,
    /// The notebook of this name cannot be read, for this reason.
    #[error("{0} is no notebook that we can read: {1}")]
    Notebook(String, String),
}

impl From<SourceError> for NotTriedReason {
    fn from(error: SourceError) -> Self {
        let hint = match error {
            SourceError::OnlyCounts(_) => Some("give --task count"),
            SourceError::NoSource(_) => Some("--command runs any other language"),
            _ => None,
        };
        Self { cause: error.to_string(), hint }
    }
}
