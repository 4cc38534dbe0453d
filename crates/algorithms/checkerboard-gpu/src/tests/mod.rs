//! The kernel on the CPU, held against `checkerboard`. The tests that need a card are in `tests/`.

mod races;
mod refusals;
mod tasks;

use nqueens_checkerboard::Division;
use nqueens_core::Board;

fn division(size: usize) -> Division {
    Division::new(&Board::new(size).unwrap()).unwrap()
}
