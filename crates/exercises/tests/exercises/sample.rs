use nqueens_core::{Board, Context, Dice, Error, Square, verify};
use nqueens_exercises::{ExerciseError, Sample};
use proptest::prelude::*;

use crate::oracle::{boards, seeded, solutions};

fn draw(board: &Board, count: usize, seed: u64) -> Vec<Vec<u32>> {
    Sample::draw(board, count, &Context::default().with_seed(seed)).unwrap().solutions
}

/// What a seed means: each throw of its dice is a place in the sorted list.
fn by_the_list(board: &Board, count: usize, seed: u64) -> Vec<Vec<u32>> {
    let all = solutions(board);
    let mut dice = Dice::new(seed);
    let count = if all.is_empty() { 0 } else { count };
    (0..count).map(|_| all[dice.evenly_below(all.len() as u64) as usize].clone()).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_sample_is_drawn_from_the_full_list(board in boards(), count in 0..20_usize, seed: u64) {
        prop_assert_eq!(draw(&board, count, seed), by_the_list(&board, count, seed));
    }
}

#[test]
fn a_board_that_is_too_large_to_list_gives_the_same_on_any_number_of_threads() {
    let board = Board::new(13).unwrap().with_blocked([Square::new(0, 6), Square::new(4, 2)]);
    let board = board.unwrap();
    let expected = by_the_list(&board, 40, 5);
    for (count, threads) in [(1, 1), (3, 2), (40, 3)] {
        let context = Context::default().with_seed(5).with_threads(threads);
        assert_eq!(Sample::draw(&board, count, &context).unwrap().solutions, expected[..count]);
    }
}

#[test]
fn every_solution_comes_equally_often() {
    const EACH: usize = 200;
    let chessboard = Board::new(8).unwrap();
    let own = Board::new(9).unwrap().with_fixed([Square::new(4, 4)]).unwrap();
    // For 91 and for 39 degrees of freedom, 1 fair sample in 500 falls outside.
    for (board, total, fair) in [(chessboard, 92, 54..139), (own, 40, 17..73)] {
        let all = solutions(&board);
        assert_eq!(all.len(), total);
        let mut times = vec![0_usize; total];
        for solution in draw(&board, EACH * total, 1) {
            times[all.binary_search(&solution).unwrap()] += 1;
        }
        let squares: usize = times.iter().map(|times| times.abs_diff(EACH).pow(2)).sum();
        assert!(fair.contains(&(squares / EACH)), "χ² is {}", squares / EACH);
    }
}

#[test]
fn a_seed_gives_these_solutions_in_every_release() {
    for (size, first) in [
        (8, vec![4, 7, 3, 0, 6, 1, 5, 2]),
        (16, vec![10, 3, 9, 6, 4, 1, 14, 11, 7, 15, 2, 12, 5, 0, 8, 13]),
        (17, vec![3, 0, 9, 14, 8, 5, 15, 1, 6, 11, 16, 2, 13, 10, 4, 7, 12]),
    ] {
        let board = Board::new(size).unwrap();
        assert_eq!(draw(&board, 1, 7), [&first[..]]);
        verify(&board, &first).unwrap();
    }
}

#[test]
fn a_sample_is_refused_past_its_limits_and_can_be_stopped() {
    let context = Context::default();
    let draw = |size, count| Sample::draw(&Board::new(size).unwrap(), count, &context);
    assert!(matches!(draw(25, 1), Err(ExerciseError::Limit(_))));
    assert!(matches!(draw(8, usize::MAX), Err(ExerciseError::Limit(_))));
    context.cancel().cancel();
    for size in [16, 24] {
        assert!(matches!(draw(size, 1), Err(ExerciseError::Search { error: Error::Stopped, .. })));
    }
}
