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
fn counts_lead_to_the_solution_that_the_list_has_at_that_rank() {
    let board = Board::new(15).unwrap().with_blocked([Square::new(0, 6)]).unwrap();
    let context = |seed, threads| Context::default().with_seed(seed).with_threads(threads);
    for seed in 0..3 {
        // For one rank, its two million solutions are counted. For three, they are all listed.
        let listed = Sample::draw(&board, 3, &context(seed, 2)).unwrap().solutions;
        assert_eq!(Sample::draw(&board, 1, &context(seed, 1)).unwrap().solutions, listed[..1]);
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
        (18, vec![9, 11, 0, 4, 17, 12, 10, 13, 5, 2, 15, 7, 3, 1, 8, 14, 16, 6]),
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
