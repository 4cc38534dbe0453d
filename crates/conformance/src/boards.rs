use nqueens_core::{Board, BoardError, Diagonal, Square};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::{oracle, published};

/// How far [`telling_seeds`] looks. It needs far fewer.
const MOST_SEEDS: u64 = 10_000;

/// A board with up to two fixed queens, some blocked squares and now and then a barred diagonal.
/// The same size and seed always give the same board, which may have no solution.
pub fn random_board(size: usize, seed: u64) -> Result<Board, BoardError> {
    let mut board = Board::new(size)?;
    if size == 0 {
        return Ok(board);
    }
    let mut random = Pcg32::new(seed, size as u64);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    if below(4) == 0 {
        let number = below(2 * size - 1);
        board =
            board.with_barred([Diagonal::Rising(number), Diagonal::Falling(number)][below(2)])?;
    }
    let (fixed, blocked) = ([0, 0, 1, 1, 2][below(5)], 1 + below(2 * size));
    let mut squares = std::iter::repeat_with(|| Square::new(below(size), below(size)));
    board.with_fixed(squares.by_ref().take(fixed))?.with_blocked(squares.take(blocked))
}

/// The seeds of four [random boards](random_board) that tell whether a program heeds its board.
/// Two have fixed queens and a solution, one loses some solutions to blocked squares alone, and one
/// has none left. No fixed queen is attacked or stands on a blocked square. It is for sizes from 4
/// to about 10.
pub fn telling_seeds(size: usize, seed: u64) -> Vec<u64> {
    let first = seed.wrapping_mul(MOST_SEEDS);
    let where_board = |is_wanted: fn(&Board, u128) -> bool| {
        (0..MOST_SEEDS).map(move |index| first.wrapping_add(index)).filter(move |&seed| {
            random_board(size, seed).is_ok_and(|board| {
                !board.contradicts_itself() && is_wanted(&board, oracle::count(&board))
            })
        })
    };
    let fixed = where_board(|board, count| !board.fixed().is_empty() && count > 0);
    let blocked = where_board(|board, count| {
        board.fixed().is_empty() && count > 0 && Some(count) < published::total(board.size())
    });
    let unsolvable = where_board(|_, count| count == 0);
    fixed.take(2).chain(blocked.take(1)).chain(unsolvable.take(1)).collect()
}

/// Squares that tell whether a program heeds one fixed queen: up to three that are part of a solution
/// and that no mirror on the main diagonal leaves in place, and one that is part of none.
pub fn telling_squares(size: usize, seed: u64) -> Vec<Square> {
    /// On a larger board every square is part of a solution.
    const LARGEST_WITH_DEAD_SQUARES: usize = 6;
    const LIVING: usize = 3;
    let mut random = Pcg32::new(seed, size as u64);
    let mut below = || random.next_u32() as usize % size.max(1);
    let is_dead = |&square: &Square| {
        let board = Board::new(size).and_then(|board| board.with_fixed([square]));
        size <= LARGEST_WITH_DEAD_SQUARES && board.is_ok_and(|board| oracle::count(&board) == 0)
    };
    let drawn: Vec<_> = (0..100 * size.min(1)).map(|_| Square::new(below(), below())).collect();
    let living = drawn
        .iter()
        .filter(|square| !is_dead(square) && (square.row != square.column || size == 1));
    let mut squares: Vec<_> =
        living.take(LIVING).chain(drawn.iter().find(|square| is_dead(square))).copied().collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}

#[test]
fn every_kind_of_telling_board_is_found() {
    for (size, seed) in (4..=8).flat_map(|size| [0, 1, u64::MAX].map(|seed| (size, seed))) {
        let has_solutions = |seed| oracle::count(&random_board(size, seed).unwrap()) > 0;
        let found: Vec<_> = telling_seeds(size, seed).into_iter().map(has_solutions).collect();
        assert_eq!(found, [true, true, true, false], "n = {size}, seed {seed}");
    }
}
