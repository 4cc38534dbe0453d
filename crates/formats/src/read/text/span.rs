//! Places in a text.

use crate::read::error::ReadError;

/// A line and a column, from 1. The limit on the input keeps both within a `u32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) line: u32,
    pub(crate) column: u32,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };
    pub(crate) const END: Self = Self { line: u32::MAX, column: 1 };

    /// Where one stands after reading `text` from here.
    pub(crate) fn after(self, text: &str) -> Self {
        let (earlier, last_line) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
        let breaks = earlier.matches('\n').count() as u32;
        let column = if breaks == 0 { self.column } else { 1 };
        Self { line: self.line + breaks, column: column + last_line.chars().count() as u32 }
    }

    pub(crate) fn error(self, message: impl Into<String>) -> ReadError {
        let place = Some((self.line as usize, self.column as usize));
        ReadError { place, ..ReadError::new(message) }
    }
}

/// Some text, and the place at which it starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    pub(crate) text: &'a str,
    pub(crate) place: Place,
}

impl<'a> Span<'a> {
    pub(crate) fn whole(text: &'a str) -> Self {
        Self { text, place: Place::START }
    }

    /// The first `length` bytes.
    pub(crate) fn take(self, length: usize) -> Self {
        Self { text: &self.text[..length], ..self }
    }

    /// Another text at the same place.
    pub(crate) fn with_text(self, text: &str) -> Span<'_> {
        Span { text, place: self.place }
    }

    /// All but the first `length` bytes.
    pub(crate) fn skip(self, length: usize) -> Self {
        let (skipped, text) = self.text.split_at(length);
        Self { text, place: self.place.after(skipped) }
    }

    /// What follows a line of this many bytes.
    pub(crate) fn after_line(self, length: usize) -> Self {
        let place = Place { line: self.place.line + 1, column: 1 };
        Self { text: self.text.get(length + 1..).unwrap_or_default(), place }
    }

    /// All from `part` on, which is a slice of this text.
    pub(crate) fn skip_to(self, part: &str) -> Self {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.skip(if self.text.is_char_boundary(offset) { offset } else { 0 })
    }

    /// An error at the start of `part`, which is a slice of this text.
    pub(crate) fn error(self, part: &str, message: impl Into<String>) -> ReadError {
        self.skip_to(part).place.error(message)
    }
}

/// The start of a user's text, quoted so that it stays text on a terminal.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut characters = text.trim().chars();
    let start: String = characters.by_ref().take(LONGEST).collect();
    let cut = if characters.next().is_some() { "…" } else { "" };
    format!("{start:?}{cut}")
}
