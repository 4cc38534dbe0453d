//! Lines that the user asks us to leave out.

use regex::Regex;

use super::span::Span;

/// Takes the place of a line that is left out, which is then not even an empty line.
pub(crate) const LEFT_OUT: &str = "\0";

/// Patterns for the lines to leave out of a text. The default leaves out none.
#[derive(Clone, Debug, Default)]
pub struct Ignore(Vec<Regex>);

/// A pattern that is no regular expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{pattern:?} is no regular expression: {cause}")]
pub struct PatternError {
    pattern: String,
    cause: String,
}

impl Ignore {
    /// Leaves out each line in which one of these regular expressions finds a match.
    pub fn new(patterns: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, PatternError> {
        let compile = |pattern: &str| {
            Regex::new(pattern).map_err(|error| {
                // The lines before the last one draw the pattern again.
                let message = error.to_string();
                let cause = message.lines().last().unwrap_or_default();
                let cause = cause.trim_start_matches("error: ").to_owned();
                PatternError { pattern: pattern.to_owned(), cause }
            })
        };
        let patterns = patterns.into_iter().map(|pattern| compile(pattern.as_ref()));
        patterns.collect::<Result<_, _>>().map(Self)
    }

    /// These patterns, and the others too.
    #[must_use]
    pub fn and(&self, others: &Self) -> Self {
        Self([&self.0[..], &others.0].concat())
    }

    /// Whether it leaves out no line.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether this line is to be left out.
    #[inline]
    pub fn matches(&self, line: &str) -> bool {
        self.0.iter().any(|pattern| pattern.is_match(line))
    }
}

/// A pattern for this line and its like: its first words, or else its form. It holds no quote, so
/// that it can be pasted into a shell.
pub(crate) fn pattern_for(span: Span<'_>) -> String {
    const LONGEST: usize = 30;
    let line = span.text;
    let starts_line = span.place.column == 1;
    let is_in_words = |character: char| character.is_alphabetic() || character == ' ';
    let mut words = line.split(|character| !is_in_words(character)).map(str::trim);
    if let Some(words) = words.find(|words| words.chars().count() > 2) {
        let anchor = if starts_line && line.starts_with(words) { "^" } else { "" };
        return anchor.chars().chain(words.chars().take(LONGEST)).collect();
    }
    let mut pattern = String::from(if starts_line { "^" } else { "" });
    for character in line.chars().take(LONGEST) {
        match character {
            '\'' | '\0'..' ' | '\x7f'.. => pattern.push('.'),
            _ => pattern.push_str(&regex::escape(&character.to_string())),
        }
    }
    if line.chars().count() <= LONGEST { pattern + "$" } else { pattern }
}
