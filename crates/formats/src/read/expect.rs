//! What is known before a text is read.

use super::dialect::Dialect::{self, *};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Subject {
    /// One board, with perhaps few queens or none.
    Puzzle,
    /// Any number of placements.
    #[default]
    Answers,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Expect {
    pub(crate) subject: Subject,
    pub(crate) dialect: Dialect,
    /// The layout that the same program uses on larger boards. Others are not refused.
    pub(crate) usual: Dialect,
    pub(crate) size: Option<usize>,
    /// The mark that the same program uses for a queen on larger boards.
    pub(crate) queen_mark: Option<char>,
}

impl Expect {
    pub(crate) fn new(subject: Subject, dialect: Dialect, size: Option<usize>) -> Self {
        Self { subject, dialect, usual: dialect, size, queen_mark: None }
    }
}

/// What the two coordinates of a queen are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axes {
    RowColumn,
    ColumnRow,
    /// `x y` from the bottom left.
    Cartesian,
}

impl Axes {
    /// The row and the column for two coordinates. A row that is off the board stays so.
    pub(crate) fn square(self, first: u32, second: u32, size: usize) -> [u32; 2] {
        match self {
            Self::RowColumn => [first, second],
            Self::ColumnRow => [second, first],
            Self::Cartesian => [(size as u32).checked_sub(second + 1).unwrap_or(second), first],
        }
    }
}

impl Dialect {
    /// The number of the first row and column, unless the text is to show it.
    pub(crate) fn base(self) -> Option<u32> {
        match self {
            List | Columns | Pairs | KattisQueens | Aizu => Some(0),
            List1 | Columns1 | Pairs1 | Uva750 => Some(1),
            _ => None,
        }
    }

    pub(crate) fn axes(self) -> Axes {
        match self {
            Columns | Columns1 => Axes::ColumnRow,
            KattisQueens => Axes::Cartesian,
            _ => Axes::RowColumn,
        }
    }

    pub(crate) fn is_for_grids(self) -> bool {
        matches!(self, Grid | StarQueens | StarBlocked | Chequered | Squares)
    }

    /// Whether it says what `*` and `x` are.
    pub(crate) fn settles_stars(self) -> bool {
        matches!(self, StarQueens | StarBlocked)
    }

    pub(crate) fn is_for_lists(self) -> bool {
        matches!(self, List | List1 | Columns | Columns1 | SizedList)
    }

    pub(crate) fn is_for_pairs(self) -> bool {
        matches!(self, Pairs | Pairs1 | KattisQueens | Aizu | Uva750)
    }

    /// Whether it gives the number of queens on an 8 × 8 board, and then their pairs.
    pub(crate) fn is_chessboard(self) -> bool {
        matches!(self, Aizu | Uva750)
    }

    /// The complaint about a text that holds `found`, unless that `fits` or nothing is demanded.
    pub(crate) fn objection(self, fits: bool, found: &str) -> Option<String> {
        let is_allowed = fits || matches!(self, Auto | LastPlacement);
        (!is_allowed)
            .then(|| format!("this is {found}, which the dialect `{self}` does not describe"))
    }
}
