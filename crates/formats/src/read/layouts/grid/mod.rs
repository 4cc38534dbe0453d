//! Grids. `split` cuts a line into the cells of a `row`, `stack` piles rows into squares, and
//! `marks` says which cells are queens.

mod cell;
mod marks;
mod ornaments;
mod queen_mark;
mod row;
mod split;
mod stack;

pub(crate) use marks::{KNOWN_MARKS, Marks, queens_in_grid};
pub(crate) use queen_mark::with_queen_mark;
pub(crate) use row::Row;
pub(crate) use split::{is_rule, several_rows};
pub(crate) use stack::stack;
