//! The board field of Forsyth–Edwards notation, for any size.

use nqueens_core::Square;

use super::ReadError;
use super::cells::characters;
use super::text::{Source, quote};

/// The field, if the text starts with one. A date such as `1/2/2026` is not one.
pub(super) fn field(text: &str) -> Option<&str> {
    let field = text.split_whitespace().next()?.trim_matches(['"', '\'', ',', ';']);
    let ranks = field.split('/').count();
    let is_empty_board = || field.split('/').all(|rank| rank.parse() == Ok(ranks));
    let is_plain = |byte: u8| byte == b'/' || byte.is_ascii_digit() || b"Qq".contains(&byte);
    let has_pieces =
        ranks >= 4 && field.bytes().all(|byte| is_plain(byte) || b"KRBNPkrbnp".contains(&byte));
    let has_queens = field.contains(['Q', 'q']) && field.bytes().all(is_plain);
    (ranks >= 2 && (has_queens || has_pieces || is_empty_board())).then_some(field)
}

/// The size, and the queens.
pub(super) fn read(source: Source<'_>, field: &str) -> Result<(usize, Vec<Square>), ReadError> {
    let size = field.split('/').count();
    let mut queens = Vec::new();
    for (row, rank) in field.split('/').enumerate() {
        let (mut column, mut run) = (0_usize, 0_usize);
        for character in characters(rank) {
            if let Ok(digit) = character.parse::<usize>() {
                run = run.saturating_mul(10).saturating_add(digit);
            } else if matches!(character, "Q" | "q") {
                column = column.saturating_add(std::mem::take(&mut run));
                queens.push(Square::new(row, column));
                column = column.saturating_add(1);
            } else {
                return Err(source.error(character, format!("{} is not a queen", quote(character))));
            }
        }
        if column.saturating_add(run) != size {
            return Err(source.error(
                rank,
                format!("this rank is not {size} squares wide, and there are {size} ranks"),
            ));
        }
    }
    Ok((size, queens))
}
