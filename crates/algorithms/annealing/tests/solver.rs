//! The conformance suite. The published figures are held in `crates/solvers/tests/textbook.rs`.

use nqueens_annealing::Annealing;
use nqueens_core::{Board, Context, Solver};

nqueens_conformance::conformance_tests!(Annealing::default());

#[test]
fn a_seed_gives_this_board_in_every_release() {
    let board = Board::new(12).unwrap();
    let found = Annealing::default().one(&board, &mut Context::default().with_seed(7)).unwrap();
    assert_eq!(found.unwrap().to_vec(), [3, 7, 4, 1, 9, 2, 5, 11, 8, 10, 0, 6]);
}
