//! The plainest search that works. It finds the witness for a missing solution, and the truth
//! about boards for which nothing is published.

use std::ops::ControlFlow;

use nqueens_core::{Board, Square};

/// Visits the solutions of `board` in lexicographic order until `visit` breaks.
pub(crate) fn solutions<B>(
    board: &Board,
    visit: &mut impl FnMut(&[u32]) -> ControlFlow<B>,
) -> Option<B> {
    extend(board, &mut Vec::new(), visit).break_value()
}

pub(crate) fn count(board: &Board) -> u128 {
    let mut total = 0;
    solutions(board, &mut |_| {
        total += 1;
        ControlFlow::<()>::Continue(())
    });
    total
}

fn extend<B>(
    board: &Board,
    columns: &mut Vec<u32>,
    visit: &mut impl FnMut(&[u32]) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let row = columns.len();
    if row == board.size() {
        return visit(columns);
    }
    for column in 0..board.size() as u32 {
        let square = Square::new(row, column as usize);
        let mut above = columns.iter().rev().zip(1..);
        if above.all(|(&other, distance)| other != column && other.abs_diff(column) != distance)
            && !board.is_blocked(square)
            && board.fixed().iter().all(|&queen| queen.row != row || queen == square)
        {
            columns.push(column);
            extend(board, columns, visit)?;
            columns.pop();
        }
    }
    ControlFlow::Continue(())
}
