//! What a text claims.

use super::queens::Queens;

/// One thing that a text says, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim<T> {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What it says.
    pub value: T,
}

/// All that one run of a program claims. Nothing here has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claims {
    /// The placements, in order. One that is shown twice in two layouts is here once.
    pub placements: Vec<Claim<Queens>>,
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
}

impl Claims {
    /// Whether the program printed nothing, or only prompts, headings and timings.
    pub fn is_silent(&self) -> bool {
        *self == Self::default()
    }
}
