//! The layouts in which people write queens. Each parser takes one piece of text, and says what it
//! holds or that it is not of its kind. None knows another, or what stands around the piece.

pub(super) mod chess;
pub(super) mod fen;
pub(super) mod grid;
pub(super) mod list;
pub(super) mod named;

/// How a placement is written, and so what its numbers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layout {
    /// A number for each row.
    List,
    /// The same with no separators: `2413`.
    Digits,
    /// Two numbers for each queen.
    Pairs,
    /// The same with names, so that each of the two may have its own base.
    Named,
    /// A file and a rank for each queen.
    Chess,
    /// A row and a column for each queen, from 0.
    Grid,
    /// Likewise.
    Fen,
}

impl Layout {
    pub(super) fn is_list(self) -> bool {
        matches!(self, Self::List | Self::Digits)
    }

    pub(super) fn is_pairs(self) -> bool {
        matches!(self, Self::Pairs | Self::Named)
    }

    /// Whether it shows the whole board, and so its size.
    pub(super) fn is_picture(self) -> bool {
        matches!(self, Self::Grid | Self::Fen)
    }

    /// Whether it gives the size of its board, as a list of squares does not.
    pub(super) fn has_size(self) -> bool {
        self.is_list() || self.is_picture()
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::List | Self::Digits => "a list of numbers",
            Self::Pairs | Self::Named => "a list of pairs",
            Self::Chess => "a list of chess squares",
            Self::Grid => "a grid",
            Self::Fen => "FEN",
        }
    }
}
