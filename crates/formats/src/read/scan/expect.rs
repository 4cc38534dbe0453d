//! What is known before a text is read.

use crate::read::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// One board, with perhaps few queens or none.
    Puzzle,
    /// Any number of placements.
    Answers,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Expect {
    pub(crate) subject: Subject,
    pub(crate) notation: Notation,
    pub(crate) size: Option<usize>,
}
