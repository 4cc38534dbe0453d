//! What is known before a text is read. The reader asks these parts, and never the dialect.

use super::dialect::Dialect;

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

/// The layout that is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Any,
    List,
    /// n, and then a list.
    SizedList,
    Pairs,
    /// The number of queens on a chessboard, and then their pairs.
    CountedPairs,
    Grid,
    /// A grid in which a space is a square.
    Chequered,
    /// A grid on one line.
    Squares,
    Leetcode,
    Fen,
    Json,
    Csplib,
    Minizinc,
}

/// What the two coordinates of a queen are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axes {
    RowColumn,
    ColumnRow,
    /// `x y` from the bottom left.
    Cartesian,
}

/// What `*` and `x` are in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stars {
    Queens,
    Blocked,
}

/// Which of several things in a text is its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Every,
    LastPlacement,
    FirstNumber,
    LastNumber,
}

/// `None` leaves a question to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notation {
    /// The dialect, if it admits no other layout than `shape`.
    pub(crate) demanded_by: Option<Dialect>,
    pub(crate) shape: Shape,
    /// The number of the first row and column.
    pub(crate) base: Option<u32>,
    pub(crate) axes: Axes,
    pub(crate) stars: Option<Stars>,
    pub(crate) pick: Pick,
}

impl From<Dialect> for Notation {
    fn from(dialect: Dialect) -> Self {
        use {Axes::*, Dialect::*};
        let picking = |pick| Self { pick, ..Self::OPEN };
        let only = |shape| Self { demanded_by: Some(dialect), shape, ..Self::OPEN };
        let numbers = |shape, base, axes| Self { base: Some(base), axes, ..only(shape) };
        match dialect {
            Auto => Self::OPEN,
            List => numbers(Shape::List, 0, RowColumn),
            List1 => numbers(Shape::List, 1, RowColumn),
            Columns => numbers(Shape::List, 0, ColumnRow),
            Columns1 => numbers(Shape::List, 1, ColumnRow),
            Pairs => numbers(Shape::Pairs, 0, RowColumn),
            Pairs1 => numbers(Shape::Pairs, 1, RowColumn),
            KattisQueens => numbers(Shape::Pairs, 0, Cartesian),
            Aizu => numbers(Shape::CountedPairs, 0, RowColumn),
            Uva750 => numbers(Shape::CountedPairs, 1, RowColumn),
            StarQueens => Self { stars: Some(Stars::Queens), ..only(Shape::Grid) },
            StarBlocked => Self { stars: Some(Stars::Blocked), ..only(Shape::Grid) },
            FirstNumber => Self { pick: Pick::FirstNumber, ..only(Shape::Any) },
            LastNumber => Self { pick: Pick::LastNumber, ..only(Shape::Any) },
            LastPlacement => picking(Pick::LastPlacement),
            SizedList => only(Shape::SizedList),
            Grid => only(Shape::Grid),
            Chequered => only(Shape::Chequered),
            Squares => only(Shape::Squares),
            Leetcode => only(Shape::Leetcode),
            Fen => only(Shape::Fen),
            Json => only(Shape::Json),
            Csplib => only(Shape::Csplib),
            Minizinc => only(Shape::Minizinc),
        }
    }
}

impl Notation {
    const OPEN: Self = Self {
        demanded_by: None,
        shape: Shape::Any,
        base: None,
        axes: Axes::RowColumn,
        stars: None,
        pick: Pick::Every,
    };

    pub(crate) fn is_for_grids(self) -> bool {
        matches!(self.shape, Shape::Grid | Shape::Chequered | Shape::Squares)
    }

    pub(crate) fn is_for_lists(self) -> bool {
        matches!(self.shape, Shape::List | Shape::SizedList)
    }

    pub(crate) fn is_for_pairs(self) -> bool {
        matches!(self.shape, Shape::Pairs | Shape::CountedPairs)
    }

    /// The complaint about a text that holds `found`, unless that `fits` or nothing is demanded.
    pub(crate) fn objection(self, fits: bool, found: &str) -> Option<String> {
        let dialect = self.demanded_by.filter(|_| !fits)?.name();
        Some(format!("this is {found}, which the dialect `{dialect}` does not describe"))
    }
}
