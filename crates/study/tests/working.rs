//! The tables of a search, held against a plain look at every queen.

use nqueens_core::{Board, Context, Error, Square, verify};
use nqueens_study::{SearchTrace, TraceError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn attack(first: Square, second: Square) -> bool {
    let rows = first.row.abs_diff(second.row);
    let columns = first.column.abs_diff(second.column);
    rows == 0 || columns == 0 || rows == columns
}

fn pairs(columns: &[u32]) -> usize {
    let queen = |row: usize| Square::new(row, columns[row] as usize);
    let rows = (0..columns.len()).flat_map(|low| (0..low).map(move |high| (high, low)));
    rows.filter(|&(high, low)| attack(queen(high), queen(low))).count()
}

/// The cells of each line of the table, without the header.
fn lines(trace: SearchTrace<'_>, seed: u64) -> Vec<Vec<String>> {
    let working = trace.working(&Context::default().with_seed(seed)).unwrap();
    let cells =
        |line: &str| line.trim_matches('|').split('|').map(|cell| cell.trim().into()).collect();
    let markdown = working.to_markdown();
    let lines: Vec<_> =
        markdown.lines().filter(|line| line.starts_with('|')).skip(2).map(cells).collect();
    assert_eq!(working.to_latex().matches("\\\\\n").count(), lines.len() + 1);
    lines
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|mark: char| !mark.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

fn placements() -> impl Strategy<Value = Vec<u32>> {
    (4..10_u32).prop_flat_map(|size| prop::collection::vec(0..size, size as usize))
}

fn boards() -> impl Strategy<Value = Board> {
    (1..=7_usize).prop_flat_map(|size| {
        let square = move || (0..size, 0..size).prop_map(|(row, column)| Square::new(row, column));
        (prop::option::of(square()), prop::collection::vec(square(), 0..size)).prop_map(
            move |(fixed, blocked)| {
                Board::new(size).unwrap().with_fixed(fixed).unwrap().with_blocked(blocked).unwrap()
            },
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_repair_begins_at_its_start_and_each_line_follows_from_the_last(
        start in placements(),
        name in prop::sample::select(&["hill-climbing", "annealing", "min-conflicts"][..]),
        seed: u64,
    ) {
        let solver = nqueens_solvers::named(name).unwrap();
        let board = Board::new(start.len()).unwrap();
        let trace = SearchTrace::new(&*solver, &board, None).unwrap().starting_from(&start).unwrap();
        let lines = lines(trace.up_to(Some(300)), seed);
        let mut before = start.clone();
        for line in &lines {
            let [_, deed, stated, placement] = &line[..] else { panic!("{line:?}") };
            let mut expected = before.clone();
            if let [row, from, _, to, ..] = numbers(deed)[..] {
                prop_assert_eq!(before[row as usize], from);
                expected[row as usize] = to;
                if name == "hill-climbing" {
                    prop_assert_eq!(pairs(&expected), fewest_after_a_move(&before));
                }
            }
            let after = numbers(placement);
            if deed != "fresh start" {
                prop_assert_eq!(&after, if deed.contains("refused") { &before } else { &expected });
            }
            prop_assert_eq!(numbers(stated), [pairs(&after) as u32]);
            before = after;
        }
        if let Ok(solution) = solver.repair(&start, &mut Context::default().with_seed(seed)) {
            prop_assert!(verify(&board, &solution.to_vec()).is_ok());
        }
    }

    #[test]
    fn each_row_has_the_squares_that_no_queen_attacks(
        board in boards(),
        name in prop::sample::select(&["forward-checking", "forward-checking:order=fewest", "row-wise"][..]),
    ) {
        let solver = nqueens_solvers::named(name).unwrap();
        let lines = lines(SearchTrace::new(&*solver, &board, None).unwrap(), 0);
        for line in &lines {
            let [_, _, rows @ .., outcome] = &line[..] else { panic!("{line:?}") };
            let standing = rows.iter().enumerate().filter(|(_, cell)| cell.starts_with('Q'));
            let mut queens: Vec<_> = standing.map(|(row, cell)| Square::new(row, numbers(cell)[0] as usize)).collect();
            queens.extend(board.fixed());
            for (row, cell) in rows.iter().enumerate().filter(|(_, cell)| !cell.starts_with('Q')) {
                let is_safe = |&column: &u32| {
                    let square = Square::new(row, column as usize);
                    !board.is_blocked(square) && queens.iter().all(|&queen| queen == square || !attack(queen, square))
                };
                prop_assert_eq!(numbers(cell), Vec::from_iter((0..board.size() as u32).filter(is_safe)));
            }
            prop_assert_eq!(outcome == "dead end", rows.iter().any(|cell| cell == "none"));
        }
        let solutions = lines.iter().filter(|line| line.contains(&"solution".into())).count();
        prop_assert_eq!(Ok(solutions as u128), solver.count(&board, &mut Context::default()));
    }
}

fn fewest_after_a_move(columns: &[u32]) -> usize {
    let size = columns.len();
    let moved = |at: usize| {
        [&columns[..at / size], &[(at % size) as u32], &columns[at / size + 1..]].concat()
    };
    (0..size * size)
        .map(moved)
        .filter(|moved| moved != columns)
        .map(|moved| pairs(&moved))
        .min()
        .unwrap()
}

#[test]
fn a_table_can_be_stopped_and_a_limit_stops_no_later_search() {
    let solver = nqueens_solvers::named("row-wise").unwrap();
    let board = Board::new(6).unwrap();
    let trace = SearchTrace::new(&*solver, &board, None).unwrap();
    let context = Context::default();
    assert_ne!(trace.up_to(Some(5)).working(&context).unwrap(), trace.working(&context).unwrap());
    context.cancel().cancel();
    assert!(matches!(
        trace.working(&context),
        Err(TraceError::Solver { error: Error::Stopped, .. })
    ));
}
