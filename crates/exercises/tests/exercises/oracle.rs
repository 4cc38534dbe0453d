//! The plainest ways to the same answers, and boards to ask them about.

use nqueens_core::{Board, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn attack(first: Square, second: Square) -> bool {
    let rows = first.row.abs_diff(second.row);
    let columns = first.column.abs_diff(second.column);
    rows == 0 || columns == 0 || rows == columns
}

pub fn queens_of(columns: &[u32]) -> impl Iterator<Item = Square> + Clone {
    columns.iter().enumerate().map(|(row, &column)| Square::new(row, column as usize))
}

/// In lexicographic order.
pub fn solutions(board: &Board) -> Vec<Vec<u32>> {
    let mut partial = vec![Vec::new()];
    for row in 0..board.size() {
        let mut longer = Vec::new();
        for columns in &partial {
            for column in 0..board.size() {
                let square = Square::new(row, column);
                let mut others = queens_of(columns).chain(board.fixed().iter().copied());
                if !board.is_blocked(square)
                    && others.all(|queen| queen == square || !attack(queen, square))
                {
                    longer.push([&columns[..], &[column as u32]].concat());
                }
            }
        }
        partial = longer;
    }
    partial
}

pub fn squares(size: usize, most: usize) -> impl Strategy<Value = Vec<Square>> {
    let square = (0..size, 0..size).prop_map(|(row, column)| Square::new(row, column));
    prop::collection::vec(square, 0..=most)
}

/// Small boards, of which some have no solution and some contradict themselves.
pub fn boards() -> impl Strategy<Value = Board> {
    (1..=9_usize).prop_flat_map(|size| {
        (squares(size, 2), squares(size, size)).prop_map(move |(fixed, blocked)| {
            Board::new(size).unwrap().with_fixed(fixed).unwrap().with_blocked(blocked).unwrap()
        })
    })
}
