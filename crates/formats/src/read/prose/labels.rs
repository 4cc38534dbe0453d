//! What the words before a placement make of it.

use super::vocabulary as vocab;
use super::words::{self, Phrase, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LabelKind {
    /// No label, or a prompt that the answer has run into.
    None,
    /// `Solution 3:`, `Queen at`, or just a serial number.
    Answer,
    /// `Candidate:`, `Generation 12:`
    Draft,
    /// `blocked`
    Blocked,
    Other,
}

impl LabelKind {
    pub(crate) fn of(label: &str) -> Self {
        let label = label.to_lowercase();
        let all = words::split(&label);
        let words = words::after_prompt(&all);
        // The nearest clause decides, as in `{"seed": 1, "solution":`.
        let is_text = |word: &Word<'_>| matches!(word, Word::Text(_));
        let nearest = words.rsplit(Word::ends_clause).find(|clause| clause.iter().any(is_text));
        let has = |is_wanted: fn(&str) -> bool| {
            nearest.is_some_and(|clause| clause.iter().any(|word| word.is(is_wanted)))
        };
        match nearest {
            None if words.len() < all.len() || words.is_empty() => Self::None,
            None => Self::Answer,
            Some(_)
                if has(vocab::is_blocking)
                    || has(vocab::is_negation)
                        && !has(vocab::is_solution)
                        && words.has_any("queen queens") =>
            {
                Self::Blocked
            }
            Some(_) if words.iter().any(|word| word.is(vocab::is_draft)) => Self::Draft,
            Some(_) if has(vocab::is_solution) || has(vocab::is_solutions) => Self::Answer,
            Some(_) if has(vocab::is_prompt) || has(vocab::is_measure) => Self::Other,
            Some(_) if has(|word| ["size", "shape", "dimensions"].contains(&word)) => Self::Other,
            Some(_) if has(vocab::is_about_queens) => Self::Answer,
            Some(_) => Self::Other,
        }
    }
}

/// The letters of a line, which stay the same from one run of a program to the next.
pub(crate) fn template(line: &str) -> String {
    const LONGEST: usize = 60;
    line.chars().filter(|letter| letter.is_alphabetic()).take(LONGEST).collect()
}
