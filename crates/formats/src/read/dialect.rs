//! The layouts that a user can name.

/// Settles what a text leaves open. A text in any other layout is then refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// Whatever the text itself settles.
    #[default]
    Auto,
    /// The column of each row, from 0.
    List,
    /// The column of each row, from 1. On a board, 0 is a row with no queen.
    List1,
    /// The row of each column, from 0.
    Columns,
    /// The row of each column, from 1.
    Columns1,
    /// `row column` for each queen, from 0.
    Pairs,
    /// `row column` for each queen, from 1.
    Pairs1,
    /// n, then `x y` for each queen, from 0 at the bottom left.
    KattisQueens,
    /// The number of queens, then `row column` for each, from 0, on a chessboard.
    Aizu,
    /// The number of cases (one), then `row column` of a queen, from 1, on a chessboard.
    Uva750,
    /// A grid in which `*` and `x` are queens.
    StarQueens,
    /// A grid in which `*` and `x` are blocked squares.
    StarBlocked,
    /// A grid with one character to a square, in which a space is an empty square.
    Chequered,
    /// A count is the first whole number in the text.
    FirstNumber,
    /// A count is the last whole number in the text.
    LastNumber,
    /// A grid, with whatever marks it has.
    Grid,
    /// Grids in brackets, as LeetCode has them.
    Leetcode,
    /// The board field of Forsyth–Edwards notation.
    Fen,
    /// JSON: an object, or an array of placements.
    Json,
    /// An instance of CSPLib's problem 079 or 080.
    Csplib,
    /// What MiniZinc prints: an array, or a grid.
    Minizinc,
    /// n, and then the column of each row.
    SizedList,
    /// The last placement is the answer, and those before it are steps on the way.
    LastPlacement,
    /// A whole grid on one line: its n² marks, row after row.
    Squares,
}

impl Dialect {
    /// Each dialect with its name, and then the other names that it goes by.
    pub const NAMES: &[(Self, &[&str])] = &[
        (Self::Auto, &["auto"]),
        (Self::List, &["list", "tuple"]),
        (Self::List1, &["list1"]),
        (Self::Columns, &["columns"]),
        (Self::Columns1, &["columns1", "gfg", "geeksforgeeks"]),
        (Self::Pairs, &["pairs"]),
        (Self::Pairs1, &["pairs1"]),
        (Self::KattisQueens, &["kattis-queens"]),
        (Self::Aizu, &["aizu"]),
        (Self::Uva750, &["uva750"]),
        (Self::StarQueens, &["star-queens", "kattis"]),
        (Self::StarBlocked, &["star-blocked", "cses", "uva11195"]),
        (Self::Chequered, &["chequered"]),
        (Self::FirstNumber, &["first-number"]),
        (Self::LastNumber, &["last-number"]),
        (Self::Grid, &["grid", "board", "pepcoding"]),
        (Self::Leetcode, &["leetcode"]),
        (Self::Fen, &["fen"]),
        (Self::Json, &["json"]),
        (Self::Csplib, &["csplib"]),
        (Self::Minizinc, &["minizinc"]),
        (Self::SizedList, &["sized-list"]),
        (Self::LastPlacement, &["last-placement"]),
        (Self::Squares, &["squares"]),
    ];

    /// The dialect of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, names)| names.contains(&name)).map(|&(dialect, _)| dialect)
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        Self::NAMES
            .iter()
            .find(|(dialect, _)| *dialect == self)
            .map_or("auto", |(_, names)| names[0])
    }
}
