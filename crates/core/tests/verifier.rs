//! The verifier and the board, against naive twins.

use nqueens_core::{Attack, Board, BoardError, Diagonal, Flaw, Line, Square, first_attack, verify};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn first_pair(queens: &[Square]) -> Option<(Square, Square)> {
    let pairs = (0..queens.len()).flat_map(|b| (0..b).map(move |a| (queens[a], queens[b])));
    pairs.into_iter().find(|(a, b)| {
        let (down, across) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
        down == 0 || across == 0 || down == across
    })
}

fn placements() -> impl Strategy<Value = Vec<u32>> {
    (1..7_u32).prop_flat_map(|size| {
        prop_oneof![
            Just((0..size).collect::<Vec<_>>()).prop_shuffle(),
            prop::collection::vec(0..size, size as usize),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_verifier_names_the_pair_that_a_pairwise_check_finds(columns in placements()) {
        let queens: Vec<_> = columns.iter().enumerate().map(|(r, &c)| Square::new(r, c as usize)).collect();
        let named = verify(&Board::new(columns.len()).unwrap(), &columns).err().map(|flaw| match flaw {
            Flaw::Attack(attack) => (attack.first, attack.second),
            other => panic!("{other}"),
        });
        prop_assert_eq!(named, first_pair(&queens));
    }

    #[test]
    fn loose_queens_are_checked_alike(squares in prop::collection::vec((0..20_usize, 0..20_usize), 0..6)) {
        let queens: Vec<_> = squares.into_iter().map(|(r, c)| Square::new(r, c)).collect();
        prop_assert_eq!(first_attack(&queens).map(|a| (a.first, a.second)), first_pair(&queens));
    }
}

#[test]
fn each_flaw_is_named() -> Result<(), BoardError> {
    let board = Board::new(4)?;
    let at = Square::new;
    assert_eq!(verify(&board, &[1, 3, 0]), Err(Flaw::Queens { expected: 4, found: 3 }));
    assert_eq!(verify(&board, &[1, 4, 0, 2]), Err(Flaw::OffBoard(at(1, 4))));
    let attack = Attack { first: at(0, 1), second: at(1, 0), line: Line::Rising };
    assert_eq!(verify(&board, &[1, 0, 3, 2]), Err(Flaw::Attack(attack)));
    let fixed = board.clone().with_fixed([at(1, 0)])?;
    assert_eq!(verify(&fixed, &[1, 3, 0, 2]), Err(Flaw::FixedMissing(at(1, 0))));
    let barred = board.with_barred(Diagonal::Falling(1))?;
    assert_eq!(verify(&barred, &[1, 3, 0, 2]), Err(Flaw::Blocked(at(1, 3))));
    Ok(())
}

#[test]
fn a_board_is_symmetric_only_under_all_eight_symmetries() -> Result<(), BoardError> {
    let board = || Board::new(5);
    assert!(board()?.with_fixed([Square::new(2, 2)])?.is_symmetric());
    assert!(!board()?.with_blocked([Square::new(0, 0), Square::new(4, 4)])?.is_symmetric());
    let one_diagonal = board()?.with_barred(Diagonal::Rising(4))?;
    assert!(!one_diagonal.is_symmetric());
    assert!(one_diagonal.with_blocked((0..5).map(|i| Square::new(i, i)))?.is_symmetric());
    Ok(())
}

#[test]
fn what_is_not_on_the_board_is_refused() {
    assert!(Board::new(Board::MAX_SIZE + 1).is_err());
    assert!(Board::new(4).unwrap().with_fixed([Square::new(0, 4)]).is_err());
    assert!(Board::new(4).unwrap().with_barred(Diagonal::Rising(7)).is_err());
}
