//! What a reader gives back: a value with notes, or the reason why there is none.

use std::fmt;

use super::dialect::Dialect;

/// What was read, and what a user should know about how it was understood.
#[derive(Clone, Debug)]
pub struct Noted<T> {
    /// What was read.
    pub value: T,
    /// Each choice that the text left open, as a sentence.
    pub notes: Vec<String>,
}

/// Notes, each of them once.
#[derive(Debug, Default)]
pub(super) struct Notes(pub(super) Vec<String>);

impl Notes {
    pub(super) fn add(&mut self, note: &str) {
        if !self.0.iter().any(|known| known == note) {
            self.0.push(note.into());
        }
    }

    pub(super) fn on<T>(self, value: T) -> Noted<T> {
        Noted { value, notes: self.0 }
    }
}

/// Why a text cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// The line and the column, from 1, if the fault has a place.
    pub place: Option<(usize, usize)>,
    /// The cause.
    pub message: String,
    /// If the text can mean several things, the dialects that would settle it.
    pub dialects: Vec<Dialect>,
    /// If the line may be no part of the answer, a regular expression that leaves it out.
    pub ignore: Option<String>,
}

pub(super) type Result<T = (), E = ReadError> = std::result::Result<T, E>;

impl ReadError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { place: None, message: message.into(), dialects: Vec::new(), ignore: None }
    }

    pub(super) fn settled_by(self, dialects: &[Dialect]) -> Self {
        Self { dialects: dialects.to_vec(), ..self }
    }

    pub(super) fn or_ignore(self, pattern: String) -> Self {
        Self { ignore: Some(pattern), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}
