use nqueens_core::{Board, BoardError, Diagonal, Square};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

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
