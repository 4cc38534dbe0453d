use std::fmt;

/// A square. Rows and columns count from 0, from the top left. Squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counts down from the top.
    pub row: usize,
    /// Counts from the left.
    pub column: usize,
}

impl Square {
    /// The square in that row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Whether the two share a row, a column or a diagonal.
    #[inline]
    pub fn attacks(self, other: Self) -> bool {
        let (down, across) = (self.row.abs_diff(other.row), self.column.abs_diff(other.column));
        down == 0 || across == 0 || down == across
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// A line along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// `─`
    Row,
    /// `│`
    Column,
    /// `╲`: row − column is the same along it.
    Falling,
    /// `╱`: row + column is the same along it.
    Rising,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Falling => "falling diagonal",
            Self::Rising => "rising diagonal",
        })
    }
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The queen that came first.
    pub first: Square,
    /// The queen that came later.
    pub second: Square,
    /// The line that they share.
    pub line: Line,
}

impl Attack {
    /// The attack between queens on these squares, if they share a line.
    pub fn between(first: Square, second: Square) -> Option<Self> {
        let line = if first.row == second.row {
            Line::Row
        } else if first.column == second.column {
            Line::Column
        } else if first.row + second.column == second.row + first.column {
            Line::Falling
        } else if first.row + first.column == second.row + second.column {
            Line::Rising
        } else {
            return None;
        };
        Some(Self { first, second, line })
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, second, line } = self;
        write!(f, "the queens at {first} and {second} attack each other along a {line}")
    }
}
