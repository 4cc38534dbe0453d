use std::collections::BTreeSet;

use nqueens_core::{Board, Context, Error, Square};
use nqueens_exercises::{Clues, ExerciseError, Hint, Medium, Puzzle, Puzzles};
use nqueens_formats::{Dialect, Reader};
use proptest::prelude::*;

use crate::oracle::{attack, queens_of, seeded, solutions};

fn make(size: usize, clues: Clues, count: usize, seed: u64) -> Result<Puzzles, ExerciseError> {
    Puzzles::make(size, clues, 1..=count, &Context::default().with_seed(seed))
}

fn every_square(size: usize) -> impl Iterator<Item = Square> + Clone {
    (0..size * size).map(move |number| Square::new(number / size, number % size))
}

fn clues_of(board: &Board) -> Vec<Square> {
    let is_clue = |square: &Square| board.is_blocked(*square) || board.fixed().contains(square);
    every_square(board.size()).filter(is_clue).collect()
}

/// Those of `all` the solutions that fit the clues.
fn fitting<'a>(all: &'a [Vec<u32>], clues: Clues, squares: &[Square]) -> Vec<&'a Vec<u32>> {
    let fits = |solution: &&Vec<u32>| {
        let has_queen = |square: &Square| solution[square.row] as usize == square.column;
        squares.iter().all(|square| has_queen(square) == (clues == Clues::Queens))
    };
    all.iter().filter(fits).collect()
}

fn is_puzzle(all: &[Vec<u32>], clues: Clues, squares: &[Square]) -> bool {
    let without = |index| [&squares[..index], &squares[index + 1..]].concat();
    fitting(all, clues, squares).len() == 1
        && (0..squares.len()).all(|index| fitting(all, clues, &without(index)).len() > 1)
}

/// The least of the eight images.
fn class_of(squares: &[Square], size: usize) -> BTreeSet<Square> {
    let mut image = BTreeSet::from_iter(squares.iter().copied());
    let mut images = Vec::new();
    for _ in 0..4 {
        image = image.iter().map(|at| Square::new(at.column, size - 1 - at.row)).collect();
        images.push(image.iter().map(|at| Square::new(at.column, at.row)).collect());
        images.push(image.clone());
    }
    images.into_iter().min().unwrap()
}

/// The queens that forward checking places below these, filling the row with fewest squares first.
fn effort(board: &Board, queens: &[Square]) -> u64 {
    let safe = |row| -> Vec<_> {
        let squares = (0..board.size()).map(|column| Square::new(row, column));
        let is_safe = |&at: &Square| queens.iter().all(|&queen| !attack(queen, at));
        squares.filter(is_safe).filter(|&at| !board.is_blocked(at)).collect()
    };
    let open = (0..board.size()).filter(|&row| queens.iter().all(|queen| queen.row != row));
    let tightest = open.map(safe).min_by_key(Vec::len).unwrap_or_default();
    tightest.into_iter().map(|queen| 1 + effort(board, &[queens, &[queen]].concat())).sum()
}

fn kinds() -> impl Strategy<Value = (usize, Clues)> {
    prop_oneof![
        (7..=11_usize).prop_map(|size| (size, Clues::Queens)),
        (5..=10_usize).prop_map(|size| (size, Clues::Blocks)),
    ]
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn each_has_one_solution_no_spare_clue_and_no_twin((size, clues) in kinds(), seed: u64) {
        let all = solutions(&Board::new(size).unwrap());
        let mut classes = BTreeSet::new();
        for Puzzle { board, solution, effort: stated, .. } in make(size, clues, 8, seed).unwrap().puzzles {
            let squares = clues_of(&board);
            prop_assert!(is_puzzle(&all, clues, &squares));
            prop_assert_eq!(solutions(&board), [solution]);
            prop_assert!(classes.insert(class_of(&squares, size)));
            prop_assert_eq!(stated, effort(&board, board.fixed()));
        }
    }

    #[test]
    fn a_puzzle_is_the_same_alone_and_reads_back((size, clues) in kinds(), seed: u64) {
        let context = Context::default().with_seed(seed).with_threads(2);
        let alone = Puzzles::make(size, clues, 3..=3, &context).unwrap();
        prop_assert_eq!(&alone.puzzles[..], &make(size, clues, 5, seed).unwrap().puzzles[2..3]);
        let json = serde_json::to_value(&alone).unwrap()["puzzles"][0]["board"].to_string();
        for text in [json, alone.sheet().render(Medium::Text).unwrap()] {
            let read = Reader::from(Dialect::Auto).board(text.as_bytes(), None).unwrap();
            prop_assert_eq!(&read.value, &alone.puzzles[0].board);
        }
    }
}

/// Tries every set of clues that fits a solution, up to the most that a puzzle could need.
fn count_by_trying(size: usize, clues: Clues) -> usize {
    let all = solutions(&Board::new(size).unwrap());
    let mut classes = BTreeSet::new();
    for solution in &all {
        let is_clue =
            |at: &Square| queens_of(solution).any(|queen| queen == *at) == (clues == Clues::Queens);
        let mut sets = vec![Vec::new()];
        for square in every_square(size).filter(is_clue) {
            let is_open = |set: &&Vec<Square>| {
                fitting(&all, clues, &[&set[..], &[square]].concat()).len()
                    < fitting(&all, clues, set).len()
            };
            let longer: Vec<_> =
                sets.iter().filter(is_open).map(|set| [&set[..], &[square]].concat()).collect();
            sets.extend(longer);
        }
        let puzzles = sets.iter().filter(|set| is_puzzle(&all, clues, set));
        classes.extend(puzzles.map(|set| class_of(set, size)));
    }
    classes.len()
}

#[test]
fn when_there_are_too_few_it_says_how_many_and_can_make_them_all() {
    for (clues, sizes) in [(Clues::Queens, 1..=8), (Clues::Blocks, 1..=6)] {
        for size in sizes {
            let puzzles = count_by_trying(size, clues);
            let too_few = ExerciseError::TooFewPuzzles { size, clues, puzzles };
            assert_eq!(make(size, clues, puzzles + 1, 0), Err(too_few));
            assert_eq!(make(size, clues, puzzles, 0).unwrap().puzzles.len(), puzzles);
        }
    }
}

#[test]
fn the_smallest_boards_whose_puzzles_are_made_one_by_one_have_enough() {
    for (size, clues) in [(11, Clues::Queens), (7, Clues::Blocks)] {
        assert_eq!(make(size, clues, Puzzles::MOST, 0).unwrap().puzzles.len(), Puzzles::MOST);
    }
}

#[test]
fn the_students_of_a_class_get_different_solutions() {
    let puzzles = make(8, Clues::Queens, 30, 0).unwrap().puzzles;
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(|puzzle| &puzzle.solution)).len(), 30);
}

#[test]
fn a_seed_gives_these_puzzles_in_every_release() {
    for (size, clues, expected) in [
        (8, Clues::Queens, "[3, 31, 53] 12"),
        (16, Clues::Queens, "[25, 47, 60, 84, 142, 170, 251] 33"),
        (5, Clues::Blocks, "[4, 5, 9, 10, 16, 20] 10"),
        (8, Clues::Blocks, "[7, 20, 23, 33, 34, 35, 39, 40, 46, 47, 54, 58, 60] 161"),
    ] {
        let puzzle = &make(size, clues, 2, 7).unwrap().puzzles[1];
        let numbers: Vec<_> =
            clues_of(&puzzle.board).iter().map(|at| at.row * size + at.column).collect();
        assert_eq!(format!("{numbers:?} {}", puzzle.effort), expected);
    }
}

#[test]
fn puzzles_are_refused_past_their_limits_and_can_be_stopped() {
    let too_large = make(Clues::Blocks.largest() + 1, Clues::Blocks, 1, 0);
    assert!(matches!(too_large, Err(ExerciseError::Limit(_))));
    assert!(matches!(make(12, Clues::Queens, Puzzles::MOST + 1, 0), Err(ExerciseError::Limit(_))));
    let context = Context::default();
    context.cancel().cancel();
    for size in [8, 20] {
        let stopped = Puzzles::make(size, Clues::Queens, 1..=1, &context);
        assert!(matches!(stopped, Err(ExerciseError::Search { error: Error::Stopped, .. })));
    }
}

#[test]
fn hints_name_a_wrong_queen_and_lead_to_the_solution() {
    for (&clues, seed) in
        Clues::EVERY.iter().flat_map(|clues| (0..5).map(move |seed| (clues, seed)))
    {
        let Puzzle { board, solution, .. } = make(8, clues, 1, seed).unwrap().puzzles.remove(0);
        let hint = |placed: &[Square]| Hint::new(&board, placed, &Context::default()).unwrap();
        let wrong = Square::new(0, (solution[0] as usize + 1) % 8);
        assert_eq!(hint(&[wrong]), Some(Hint::Misplaced { queens: vec![wrong] }));

        let mut queens = board.fixed().to_vec();
        while let Some(Hint::Narrowest { safe, answer, .. }) = hint(&queens) {
            let is_safe = |&at: &Square| {
                !board.is_blocked(at) && queens.iter().all(|&queen| !attack(queen, at))
            };
            let open: Vec<_> = every_square(8).filter(is_safe).collect();
            let in_row = |row| open.iter().filter(|at| at.row == row).count();
            assert!(safe.contains(&answer) && safe.iter().all(is_safe));
            assert!(open.iter().all(|at| in_row(at.row) >= safe.len()));
            queens.push(answer);
        }
        queens.sort_unstable();
        assert_eq!(queens, Vec::from_iter(queens_of(&solution)));
    }
}
