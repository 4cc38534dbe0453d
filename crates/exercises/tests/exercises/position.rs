use std::collections::BTreeSet;

use nqueens_core::{Board, Square};
use nqueens_exercises::{ExerciseError, Medium, Position, Positions};
use nqueens_formats::Reader;
use proptest::prelude::*;

use crate::oracle::{attack, boards, queens_of, seeded, solutions, squares};

fn pairs(queens: &[Square]) -> Vec<(Square, Square)> {
    let every = queens.iter().flat_map(|&first| queens.iter().map(move |&second| (first, second)));
    every.filter(|&(first, second)| first < second && attack(first, second)).collect()
}

fn placements() -> impl Strategy<Value = Vec<u32>> {
    (1..12_u32).prop_flat_map(|size| prop::collection::vec(0..size, size as usize))
}

fn read(text: &str) -> Vec<Position> {
    Positions::read(text.as_bytes(), &Reader::default(), None).unwrap().positions
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_queens_have_the_pairs_that_a_look_at_each_finds(
        board in boards(),
        queens in squares(10, 25),
    ) {
        let position = Position::new(&board, queens.clone()).unwrap();
        let mut on_board = Vec::from_iter(BTreeSet::from_iter(queens));
        on_board.retain(|queen| queen.row < board.size() && queen.column < board.size());
        let expected = pairs(&on_board);
        let listed: Vec<_> = position.attacks.iter().map(|pair| (pair.first, pair.second)).collect();
        prop_assert_eq!((position.pairs, &listed), (expected.len() as u64, &expected));

        let attacked: BTreeSet<_> = expected.iter().flat_map(|&(one, other)| [one, other]).collect();
        let text = position.sheet().render(Medium::Text).unwrap();
        let grid: String = text.lines().skip(3).take(board.size()).collect();
        prop_assert_eq!(grid.matches('Q').count(), on_board.len());
        prop_assert_eq!(grid.matches("(Q)").count(), attacked.len());
        let svg = position.sheet().render(Medium::Svg).unwrap();
        prop_assert_eq!(svg.matches("class=\"queen\"").count(), on_board.len());
        prop_assert_eq!(svg.matches("stroke=\"#e23a2e\"").count(), expected.len());
    }

    #[test]
    fn only_the_solutions_of_a_board_are_valid(board in boards()) {
        let own = solutions(&board);
        for columns in solutions(&Board::new(board.size()).unwrap()).iter().take(40) {
            let position = Position::new(&board, queens_of(columns)).unwrap();
            prop_assert_eq!(position.valid, own.contains(columns));
        }
    }

    #[test]
    fn a_move_leaves_the_pairs_of_the_board_that_it_makes(columns in placements()) {
        let moves = Position::of_placement(&columns).unwrap().with_moves().unwrap().moves.unwrap();
        let mut tried = Vec::new();
        for (row, figures) in moves.pairs_after.iter().enumerate() {
            for (column, &figure) in figures.iter().enumerate() {
                let mut moved = columns.clone();
                moved[row] = column as u32;
                let left = pairs(&Vec::from_iter(queens_of(&moved))).len() as u64;
                prop_assert_eq!(figure, (moved != columns).then_some(left));
                tried.extend(figure.map(|left| (left, Square::new(row, column))));
            }
        }
        prop_assert_eq!(moves.best_pairs, tried.iter().map(|&(left, _)| left).min());
        tried.retain(|&(left, _)| Some(left) == moves.best_pairs);
        prop_assert_eq!(moves.best_moves, Vec::from_iter(tried.iter().map(|&(_, to)| to)));
    }
}

#[test]
fn a_fixed_queen_does_not_move_and_no_queen_moves_to_a_blocked_square() {
    let board = Board::new(3).unwrap().with_fixed([Square::new(0, 0)]).unwrap();
    let board = board.with_blocked([Square::new(1, 2)]).unwrap();
    let position = Position::new(&board, queens_of(&[0, 0, 0])).unwrap().with_moves().unwrap();
    let expected = [[None, None, None], [None, Some(3), None], [None, Some(2), Some(2)]];
    assert_eq!(position.moves.unwrap().pairs_after, expected);
    let gap = Position::new(&board, [Square::new(0, 0), Square::new(2, 1)]).unwrap();
    assert_eq!(gap.with_moves(), Err(ExerciseError::NoPlacement { row: 1, queens: 0 }));
}

#[test]
fn a_board_full_of_queens_is_counted_in_full_and_listed_in_part() {
    let size = 300_u64;
    let queens = (0..size * size).map(|at| Square::new((at / size) as usize, (at % size) as usize));
    let position = Position::new(&Board::new(size as usize).unwrap(), queens).unwrap();
    // OEIS A144945.
    assert_eq!(position.pairs, size * (size - 1) * (5 * size - 1) / 3);
    assert_eq!(position.attacks.len(), Position::MOST_ATTACKS);
}

#[test]
fn whatever_a_text_holds_is_drawn() {
    for (text, rows) in [
        ("1 9 0 2", ".Q.. .... Q... ..Q."),
        ("1 . . 2", ".Q.. .... .... ..Q."),
        ("QQ.\n...\n.Q.\n", "QQ. ... .Q."),
        ("Q.#\n...\n..Q\n", "Q.# ... ..Q"),
        (".#..\n...#\n#...\n..#.\n", ".#.. ...# #... ..#."),
        (".*..\n...*\n*...\n..*.\n", ".Q.. ...Q Q... ..Q."),
        ("*..\n...\n...\n", "#.. ... ..."),
        ("Puzzle 1\n#..\n...\n...\n\nPuzzle 2\n...\nQ..\n..#\n", "#.. ... ... ... Q.. ..#"),
        ("Initial board:\n0 0 0\nFinal board:\n0 2 1\n", "Q.. Q.. Q.. Q.. ..Q .Q."),
        ("a1 d4", "...Q .... .... Q..."),
        ("n = 2;", ".. .."),
        (r#"{"n": 2, "queens": [[0, 1]], "blocked": [[1, 1]]}"#, ".Q .#"),
    ] {
        let drawn = Position::sheet_of(&read(text)).render(Medium::Text).unwrap();
        let grid =
            drawn.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
        let marks = |line: &str| line.chars().filter(|mark| "Q#.".contains(*mark)).collect();
        let grid: Vec<String> = grid.map(marks).filter(|row: &String| !row.is_empty()).collect();
        assert_eq!(grid.join(" "), rows, "{text}");
    }
}
