//! Boards with fixed queens and blocked squares, on every code path that this CPU can run.

use std::time::Duration;

use nqueens_bitmask::Bitmask;
use nqueens_checkerboard::{Checkerboard, Division, Simd};
use nqueens_conformance::published;
use nqueens_core::{
    Board, Cancel, Context, Diagonal, Error, Solver, Square, Symmetry, Unsupported,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn paths() -> impl Iterator<Item = Checkerboard> {
    Simd::available().map(|simd| Checkerboard::with_simd(simd).unwrap())
}

fn count(solver: impl Solver, board: &Board) -> u128 {
    solver.count(board, &mut Context::default().with_threads(2)).unwrap()
}

fn squares(
    size: usize,
    count: impl Into<prop::collection::SizeRange>,
) -> impl Strategy<Value = Vec<Square>> {
    let square = (0..size, 0..size).prop_map(|(row, column)| Square::new(row, column));
    prop::collection::vec(square, count)
}

/// From one block to nearly full, with a few queens that may clash, and perhaps a barred diagonal.
fn small_boards() -> impl Strategy<Value = Board> {
    (1..=12_usize).prop_flat_map(|size| {
        let fixed = prop_oneof![squares(size, 0), squares(size, 1..4)];
        let blocked = prop_oneof![squares(size, 0..9), squares(size, 0..=size * size)];
        let barred = prop::option::weighted(0.2, 0..2 * size - 1);
        (fixed, blocked, barred).prop_map(move |(fixed, blocked, barred)| {
            let board = Board::new(size).unwrap().with_fixed(fixed).unwrap();
            let board = board.with_blocked(blocked).unwrap();
            barred
                .into_iter()
                .fold(board, |board, sum| board.with_barred(Diagonal::Rising(sum)).unwrap())
        })
    })
}

/// Up to the largest size, with most of the queens of one solution fixed.
fn completions() -> impl Strategy<Value = Board> {
    (14..=32_usize, 0..=14_usize).prop_flat_map(|(size, left_out)| {
        let kept = prop::sample::subsequence(a_solution(size), size - left_out);
        (kept, squares(size, 0..size)).prop_map(move |(fixed, blocked)| {
            Board::new(size).unwrap().with_fixed(fixed).unwrap().with_blocked(blocked).unwrap()
        })
    })
}

/// The solution by knight's moves: every other column, and then the rest.
fn a_solution(size: usize) -> Vec<Square> {
    let evens = (1..size).step_by(2);
    let odds = (0..size).step_by(2);
    let mut columns: Vec<_> = evens.chain(odds).collect();
    let half = size / 2;
    if size % 6 == 2 {
        columns.swap(half, half + 1);
        columns[half + 2..].rotate_left(1);
    } else if size % 6 == 3 {
        columns[..half].rotate_left(1);
        columns[half..].rotate_left(2);
    }
    let queens: Vec<_> = (0..size).map(|row| Square::new(row, columns[row])).collect();
    assert_eq!(nqueens_core::first_attack(&queens), None);
    queens
}

/// Boards that every symmetry leaves as they are.
fn symmetric_boards() -> impl Strategy<Value = Board> {
    (1..=13_usize).prop_flat_map(|size| {
        (squares(size, 0..3), any::<bool>()).prop_map(move |(blocked, has_queen)| {
            let images =
                |square| Symmetry::ALL.into_iter().map(move |turn| turn.square(square, size));
            let centre = (has_queen && size % 2 == 1).then_some(Square::new(size / 2, size / 2));
            let board = Board::new(size).unwrap().with_fixed(centre).unwrap();
            board.with_blocked(blocked.into_iter().flat_map(images)).unwrap()
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_path_agrees_with_bitmask(board in prop_oneof![2 => small_boards(), 1 => completions()]) {
        let expected = count(Bitmask, &board);
        for solver in paths() {
            prop_assert_eq!(count(solver, &board), expected, "{:?}", solver);
        }
    }

    #[test]
    fn classes_agree_with_bitmask(board in symmetric_boards()) {
        let classes = |solver: &dyn Solver| solver.count_unique(&board, &mut Context::default()).unwrap();
        prop_assert_eq!(classes(&Checkerboard::default()), classes(&Bitmask));
    }
}

#[test]
fn the_squares_of_the_first_row_add_up_to_the_total() {
    const SIZE: usize = 18;
    let fixed = |column| Board::new(SIZE).unwrap().with_fixed([Square::new(0, column)]).unwrap();
    // The right half is the mirror image of the left.
    let left: u128 =
        (0..SIZE / 2).map(|column| count(Checkerboard::default(), &fixed(column))).sum();
    assert_eq!(Some(2 * left), published::total(SIZE));
}

/// Few blocks are taken away from the plain board, and many are counted outright. The two ways
/// must leave the same gap as a queen fixed on the block that tells them apart.
#[test]
fn each_block_costs_the_solutions_that_used_it() {
    let mut board = Board::new(13).unwrap();
    for (index, solver) in Vec::from_iter(paths()).into_iter().cycle().take(8).enumerate() {
        let square = Square::new(index * 7 % 13, index * 4 % 13);
        let using = count(solver, &board.clone().with_fixed([square]).unwrap());
        let before = count(solver, &board);
        board = board.with_blocked([square]).unwrap();
        assert_eq!(count(solver, &board), before - using, "with {} blocks", index + 1);
    }
}

#[test]
fn a_division_is_for_plain_boards_alone() {
    let board = Board::new(8).unwrap().with_blocked([Square::new(0, 0)]).unwrap();
    let refusal = Some(Error::Unsupported(Unsupported::Constraints));
    assert_eq!(Division::new(&board).err(), refusal);
    assert_eq!(nqueens_checkerboard::Division::new(&board).err(), refusal);
}

#[test]
fn an_estimate_covers_every_term() {
    let estimate = |board: &Board| {
        let budget = Duration::from_secs(600);
        nqueens_checkerboard::TimeEstimate::new(
            &Checkerboard::default(),
            board,
            budget,
            &Cancel::default(),
        )
        .unwrap()
    };
    let plain = Board::new(10).unwrap();
    let square = [Square::new(2, 3)];
    let fixed = estimate(&plain.clone().with_fixed(square).unwrap());
    let blocked = estimate(&plain.clone().with_blocked(square).unwrap());
    assert_eq!(blocked.units, estimate(&plain).units + fixed.units);
    assert_eq!(blocked.samples as u64, blocked.units);
    assert!(blocked.seconds > 0.0);

    let hopeless = plain.with_fixed(square).unwrap().with_blocked(square).unwrap();
    assert_eq!(estimate(&hopeless).units, 0);
}
