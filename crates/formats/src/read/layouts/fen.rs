//! The board field of Forsyth–Edwards notation, for any size: `1Q2/3Q/Q3/2Q1`.

use crate::read::error::Result;
use crate::read::text::{Span, quote};

/// The field, if the text starts with one. A date such as `1/2/2026` is not one.
pub(crate) fn field(text: &str) -> Option<&str> {
    let mut words =
        text.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`', ',', ';']));
    let field = words.next().filter(|field| field.contains('/'))?;
    let ranks = field.split('/').count();
    let is_plain = |byte: u8| byte == b'/' || byte.is_ascii_digit() || b"Qq".contains(&byte);
    let is_piece = |byte: u8| is_plain(byte) || b"KRBNPkrbnp".contains(&byte);
    let has_only_queens = field.contains(['Q', 'q']) && field.bytes().all(is_plain);
    let has_pieces =
        ranks >= 4 && field.bytes().all(is_piece) && field.contains(char::is_alphabetic);
    let is_empty_board = field.split('/').all(|rank| rank.parse() == Ok(ranks));
    let is_field = has_only_queens || has_pieces || is_empty_board;
    // The other five fields have no slash, so one there starts a second board.
    (is_field && !words.any(|word| word.contains('/'))).then_some(field)
}

/// The size of the board, and the row and the column of each queen.
pub(crate) fn parse(field: Span<'_>) -> Result<(u32, Vec<u32>)> {
    let mut queens = Vec::new();
    let mut first_width = None;
    for (row, rank) in (0..).zip(field.text.split(['/'])) {
        let mut column = 0_u32;
        let mut run = 0_u32;
        for (at, character) in rank.char_indices() {
            if let Some(digit) = character.to_digit(10) {
                run = run.saturating_mul(10).saturating_add(digit);
            } else if matches!(character, 'Q' | 'q') {
                column = column.saturating_add(std::mem::take(&mut run));
                queens.extend([row, column]);
                column = column.saturating_add(1);
            } else {
                let piece = quote(&character.to_string());
                return Err(field.error(&rank[at..], format!("{piece} is not a queen")));
            }
        }
        let width = column.saturating_add(run);
        let first = *first_width.get_or_insert(width);
        if width != first {
            let message = format!("this rank is {width} squares wide, and the first is {first}");
            return Err(field.error(rank, message));
        }
    }
    let ranks = field.text.matches('/').count() as u32 + 1;
    match first_width.unwrap_or(0) {
        width if width == ranks => Ok((width, queens)),
        width => {
            Err(field.place.error(format!("there are {ranks} ranks, each {width} squares wide")))
        }
    }
}
