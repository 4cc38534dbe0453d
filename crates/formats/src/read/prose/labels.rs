//! What the words before a placement make of it.

use super::vocabulary::*;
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
        let has_text = |clause: &&[Word<'_>]| clause.iter().any(Word::is_text);
        let follows_prompt = words.len() < all.len();
        let Some(nearest) = words.rsplit(Word::ends_clause).find(has_text) else {
            return if follows_prompt || words.is_empty() { Self::None } else { Self::Answer };
        };
        let has = |wanted| nearest.has(wanted);
        let denies_queens = has(NEGATIONS) && !has(SOLUTION) && words.has("queen queens");
        let is_aside = has(PROMPTS) || has(MEASURES) || has("size shape dimensions");
        if has(BLOCKING) || denies_queens {
            Self::Blocked
        } else if words.has(DRAFTS) {
            Self::Draft
        } else if has(SOLUTION) || has(SOLUTIONS) || has(ABOUT_QUEENS) && !is_aside {
            Self::Answer
        } else {
            Self::Other
        }
    }
}

/// The letters of a line, which stay the same from one run of a program to the next.
pub(crate) fn template(line: &str) -> String {
    const LONGEST: usize = 60;
    line.chars().filter(|letter| letter.is_alphabetic()).take(LONGEST).collect()
}
