//! What a program's output, or a function's value, claims.

use super::error::ReadError;
use super::queens::ReadQueens;

/// One thing that a text says, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim<T> {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What it says.
    pub value: T,
}

/// The letters of a line, the index of a number in it, and how many numbers it has.
pub type NumberPosition = (String, usize, usize);

/// A number in a line of prose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Where it stands. That is the same for every n.
    pub position: NumberPosition,
    /// The number.
    pub number: u128,
}

/// All that one run of a program claims. Nothing here has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claims {
    /// The placements, in order. One that is shown twice in two layouts is here once.
    pub placements: Vec<Claim<ReadQueens>>,
    /// Each number that is given as the number of all solutions.
    pub totals: Vec<Claim<u128>>,
    /// Each number that is given as the number of solutions up to rotation and reflection.
    pub unique_totals: Vec<Claim<u128>>,
    /// Whether no word that we know says that the totals count solutions.
    pub are_totals_guessed: bool,
    /// Each line which says that there is no solution.
    pub denials: Vec<Claim<String>>,
    /// The line which says that the search gave up.
    pub gave_up: Option<Claim<String>>,
    /// The line which turns this size down, such as `n must be at least 4`.
    pub refusal: Option<Claim<String>>,
    /// The first line with a word of failure, such as `FAIL` or `Sorry`.
    pub failure: Option<Claim<String>>,
    /// The first line that looks like an error message.
    pub error_message: Option<Claim<String>>,
    /// The numbers that could be a total: all but serial numbers and timings.
    pub mentions: Vec<Claim<Mention>>,
    /// The size that it speaks of, if it speaks of just one.
    pub stated_size: Option<usize>,
    /// On a board of size 2 or 3, the first line that could be a placement, under any label.
    pub possible_placement: Option<Claim<String>>,
    /// If it has no right answer, and has words that may be one: why it cannot be read.
    pub unknown_words: Option<ReadError>,
}

impl Claims {
    /// Whether it gives a placement or a number. To deny or to give up needs no search.
    pub fn has_result(&self) -> bool {
        !(self.placements.is_empty() && self.totals.is_empty() && self.unique_totals.is_empty())
    }

    /// Whether the program printed nothing, or only prompts, headings and timings.
    pub fn is_silent(&self) -> bool {
        let says_how_it_ended = self.gave_up.is_some() || self.refusal.is_some();
        !self.has_result() && self.denials.is_empty() && !says_how_it_ended
    }

    /// The number of solutions. A program that gives no total counts by listing.
    pub fn count(&self) -> u128 {
        let unique_alone = self.unique_totals.first().filter(|_| self.placements.is_empty());
        let total = self.totals.first().or(unique_alone);
        total.map_or(self.placements.len() as u128, |total| total.value)
    }
}
