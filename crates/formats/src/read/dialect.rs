//! The layouts that a user can name.

use strum::{Display, EnumMessage, EnumString, VariantArray};

/// Settles what a text leaves open. A text in any other layout is then refused.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumMessage, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Dialect {
    /// Whatever the text itself settles.
    #[default]
    Auto,
    /// The column of each row, from 0.
    #[strum(to_string = "list", serialize = "tuple")]
    List,
    /// The column of each row, from 1. On a board, 0 is a row with no queen.
    List1,
    /// The row of each column, from 0.
    Columns,
    /// The row of each column, from 1.
    #[strum(to_string = "columns1", serialize = "gfg", serialize = "geeksforgeeks")]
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
    #[strum(to_string = "star-queens", serialize = "kattis")]
    StarQueens,
    /// A grid in which `*` and `x` are blocked squares.
    #[strum(to_string = "star-blocked", serialize = "cses", serialize = "uva11195")]
    StarBlocked,
    /// A grid with one character to a square, in which a space is an empty square.
    Chequered,
    /// A count is the first whole number in the text.
    FirstNumber,
    /// A count is the last whole number in the text.
    LastNumber,
    /// A grid, with whatever marks it has.
    #[strum(to_string = "grid", serialize = "board", serialize = "pepcoding")]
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
    /// A SAT solver's answer to the formula that we write: an `s` line, and `v` lines.
    Dimacs,
}
