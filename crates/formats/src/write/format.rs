//! The formats, and their limits.

use std::io;

use crate::LARGEST_GRID;
use nqueens_render::board::{LARGEST_SVG, MOST_BOARDS};

/// How placements are written. The examples are the first solution for n = 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// `1 3 0 2`
    List,
    /// `2 4 1 3`
    List1,
    /// `(1, 3, 0, 2)`, as Python prints it.
    Tuple,
    /// Rows such as `. Q . .`, then an empty line.
    Board,
    /// Rows of `q` and `-` with a tab after each, then an empty line.
    Pepcoding,
    /// One JSON array of boards: `[[".Q..","...Q","Q...","..Q."]]`.
    Leetcode,
    /// `1Q2/3Q/Q3/2Q1`
    Fen,
    /// One picture of all the boards.
    Svg,
    /// `[1,3,0,2]`, with commas between placements: the inside of a JSON array.
    #[strum(to_string = "json")]
    JsonItems,
}

impl Format {
    /// The formats that users choose from.
    pub const NAMED: &[Self] = &[
        Self::List,
        Self::List1,
        Self::Tuple,
        Self::Board,
        Self::Pepcoding,
        Self::Leetcode,
        Self::Fen,
        Self::Svg,
    ];

    /// Whether the format takes boards of this size.
    pub fn admits(self, size: usize) -> Result<(), WriteError> {
        let largest = match self {
            Self::Board | Self::Pepcoding | Self::Leetcode => LARGEST_GRID,
            Self::Svg => LARGEST_SVG,
            _ => usize::MAX,
        };
        if size <= largest { Ok(()) } else { Err(WriteError::TooLarge { format: self, largest }) }
    }
}

/// Why placements cannot be written.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The board is too large for the format.
    #[error("the format `{format}` takes boards up to n = {largest}; `list` takes any")]
    TooLarge {
        /// The format.
        format: Format,
        /// Its largest size.
        largest: usize,
    },
    /// There are too many boards for one picture.
    #[error("a picture holds up to {} boards", MOST_BOARDS)]
    TooMany,
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
