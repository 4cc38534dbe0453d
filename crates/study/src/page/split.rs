//! Examples of what `checkerboard` relies on. A *split* says which rows and columns go to the queens
//! on light squares. Within one split, every light half goes with every dark half.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use nqueens_bitmask::Bitmask;
use nqueens_core::{Board, Context, Solver, Square};
use serde::Serialize;

use super::error::PageError;

/// One solution from each split that is shown. The first is the worked example of `checkerboard`'s
/// lesson, and the others were picked because their splits are rich.
const EXAMPLES: [&[u32]; 3] = [
    &[3, 8, 6, 11, 0, 2, 7, 5, 10, 1, 9, 4],
    &[0, 2, 4, 8, 10, 12, 14, 6, 1, 3, 13, 15, 9, 11, 5, 7],
    &[0, 2, 4, 1, 9, 11, 17, 15, 18, 12, 14, 6, 19, 7, 5, 3, 13, 16, 10, 8],
];

/// The queens of one colour, as rows and columns.
type Half = Vec<[usize; 2]>;

#[derive(Default, Serialize)]
pub(super) struct Split {
    n: usize,
    light: BTreeSet<Half>,
    dark: BTreeSet<Half>,
}

pub(super) fn splits() -> Result<Vec<Split>, PageError> {
    EXAMPLES.into_iter().map(split_of).collect()
}

/// Finds every solution with the same split, by blocking the squares that the split rules out.
fn split_of(solution: &[u32]) -> Result<Split, PageError> {
    let size = solution.len();
    let (light, _) = halves(solution);
    let is_open = |Square { row, column }| {
        let row_is_light = light.iter().any(|queen| queen[0] == row);
        let column_is_light = light.iter().any(|queen| queen[1] == column);
        row_is_light == is_light(row, column) && column_is_light == is_light(row, column)
    };
    let squares = (0..size * size).map(|number| Square::new(number / size, number % size));
    let board = Board::new(size)?.with_blocked(squares.filter(|&square| !is_open(square)))?;
    let mut split = Split { n: size, ..Split::default() };
    Bitmask.all(&board, &mut Context::default(), &mut |columns| {
        let (light, dark) = halves(columns);
        split.light.insert(light);
        split.dark.insert(dark);
        ControlFlow::Continue(())
    })?;
    Ok(split)
}

fn is_light(row: usize, column: usize) -> bool {
    (row + column).is_multiple_of(2)
}

fn halves(solution: &[u32]) -> (Half, Half) {
    let queens = solution.iter().enumerate().map(|(row, &column)| [row, column as usize]);
    queens.partition(|&[row, column]| is_light(row, column))
}
