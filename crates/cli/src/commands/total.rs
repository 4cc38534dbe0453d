//! A finished count on stdout.

use nqueens_lab::{Board, Total};

use crate::console;
use crate::exit::CommandResult;

pub(super) fn print(
    count: u128,
    board: &Board,
    unique: bool,
    solver: &str,
    json: bool,
) -> CommandResult {
    let total = Total::new(count, board, unique, solver);
    if json { console::print_json(&total) } else { console::print_line(count) }
}
