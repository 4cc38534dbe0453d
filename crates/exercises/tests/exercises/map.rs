use nqueens_core::{Board, Context};
use nqueens_exercises::{Map, Medium};
use proptest::prelude::*;

use crate::oracle::{boards, seeded, solutions};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_square_has_the_solutions_with_a_queen_on_it(board in boards()) {
        let all = solutions(&board);
        let map = Map::of(&board, &mut Context::default()).unwrap();
        prop_assert_eq!(map.count, all.len() as u64);
        for (row, figures) in map.squares.iter().enumerate() {
            for (column, &figure) in (0..).zip(figures) {
                let through = all.iter().filter(|solution| solution[row] == column).count();
                prop_assert_eq!(figure, through as u64);
            }
            prop_assert_eq!(figures.iter().sum::<u64>(), map.count);
        }
        let text = map.sheet().render(Medium::Text).unwrap();
        let figures = text.lines().skip(2).flat_map(str::split_whitespace);
        let figures: Vec<u64> = figures.map(|figure| figure.parse().unwrap()).collect();
        prop_assert_eq!(figures, map.squares.concat());
    }
}

#[test]
fn threads_change_nothing() {
    let board = Board::new(13).unwrap();
    let [alone, shared] = [1, 3]
        .map(|threads| Map::of(&board, &mut Context::default().with_threads(threads)).unwrap());
    assert_eq!((alone.count, alone.squares), (73_712, shared.squares));
}
