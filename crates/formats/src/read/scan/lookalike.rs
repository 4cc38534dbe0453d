//! Text that no layout has taken, and that still looks like an answer. It must not pass as prose.

use crate::read::error::{ReadError, Result};
use crate::read::layouts::chess;
use crate::read::layouts::list::{self, HOLE, SHORTEST};
use crate::read::text::{Span, pattern_for, quote};

/// `size` is n, if it is known.
pub(super) fn refuse(span: Span<'_>, size: Option<usize>) -> Result {
    let text = span.text;
    let line = quote(text);
    let after_label = text.rsplit([':', '=']).next().unwrap_or(text);
    let error = if text.contains(" more item") || text.trim() == "...," {
        return Err(span.place.error(format!("the list was cut short at {line}")));
    } else if let Some(slip) = slip(text, size).or_else(|| slip(after_label, size)) {
        if slip == "..." {
            return Err(span.error(slip, format!("the list was cut short: {line}")));
        }
        span.error(slip, format!("{} is no row or column number, in {line}", quote(slip)))
    } else if has_small_numbers(text, size)
        || has_assignments(text)
        || has_cells(text)
        || has_squares(text)
        || is_marred_word(text.trim())
    {
        span.place.error(format!("{line} looks like an answer, but is in no layout that we read"))
    } else {
        return Ok(());
    };
    Err(error.or_ignore(pattern_for(span)))
}

/// The same for the inside of brackets, where two whole numbers are enough to look like data.
pub(super) fn refuse_group(span: Span<'_>, size: Option<usize>) -> Result {
    refuse(span, size)?;
    let tokens = || list::tokens(span.text);
    let has_fractions = tokens().any(|token| {
        token.contains('.') && token.parse::<f64>().is_ok() && list::number(token).is_none()
    });
    let is_data = !has_fractions && tokens().filter(|token| is_column(token)).count() >= 2
        || span.text.contains('Q');
    match tokens().find(|token| list::number(token).is_none()).filter(|_| is_data) {
        Some(token) => Err(span.error(token, format!("{} is no cell or number", quote(token)))),
        None => Ok(()),
    }
}

/// The same for a line next to pairs, where one number and a slip are enough.
pub(super) fn refuse_pair(span: Span<'_>) -> Result {
    let strays = |cell: &str| cell.matches(|mark: char| !mark.is_numeric()).count();
    let is_slip = |cell: &str| strays(cell) < 2 || cell.parse::<f64>().is_ok();
    let is_marred = |(first, second): (&str, &str)| is_slip(first.trim()) && is_slip(second.trim());
    let is_pair = span.text.split_once([',', ';']).is_some_and(is_marred);
    if is_pair { Err(no_number(span).or_ignore(pattern_for(span))) } else { Ok(()) }
}

pub(super) fn no_number(span: Span<'_>) -> ReadError {
    let slip = list::tokens(span.text).find(|token| list::number(token).is_none());
    let slip = slip.unwrap_or(span.text);
    span.error(slip, format!("{} is no row or column number", quote(slip)))
}

fn is_column(token: &str) -> bool {
    list::number(token).is_some_and(|number| number != HOLE)
}

/// The first token that is no number, in a text that is mostly numbers as small as columns.
fn slip(text: &str, size: Option<usize>) -> Option<&str> {
    let tokens = || {
        list::tokens(text)
            .map(|token| token.trim_matches(['[', ']', '(', ')', '{', '}']))
            .filter(|token| !token.is_empty())
    };
    let count = tokens().count();
    let largest = count.max(size.unwrap_or(0));
    // A long list may be a part of a longer one.
    let is_small = |token: &&str| {
        is_column(token)
            && (count > 20 || list::number(token).is_some_and(|number| number as usize <= largest))
    };
    let small = tokens().filter(is_small).count();
    let is_word = |token: &str| {
        token.chars().filter(|letter| letter.is_alphabetic()).count() > 1
            || token.contains(['.', ':', '='])
            || token == "x" && has_product(text)
    };
    let is_list =
        count >= SHORTEST && (2 * small > count || 2 * small == count && !tokens().any(is_word));
    tokens().find(|token| list::number(token).is_none()).filter(|_| is_list)
}

/// Whether it has a size such as `4 x 4`.
fn has_product(text: &str) -> bool {
    let tokens: Vec<_> =
        list::tokens(text).map(|token| token.trim_matches(['(', ')', ':'])).collect();
    tokens.windows(3).any(|three| three[1] == "x" && three[0] == three[2])
}

/// Whether some stretch with no words has as many small numbers as a placement.
fn has_small_numbers(text: &str, size: Option<usize>) -> bool {
    text.split(|mark: char| mark.is_alphabetic() || ".:=()".contains(mark)).any(|stretch| {
        let numbers = || {
            stretch.split(|digit: char| !digit.is_ascii_digit()).filter(|digits| !digits.is_empty())
        };
        let count = numbers().count();
        let largest = count.max(size.unwrap_or(0));
        let small = numbers()
            .filter(|digits| digits.parse().is_ok_and(|number: usize| number <= largest))
            .count();
        let has_year = numbers().any(|digits| digits.len() == 4 && digits.starts_with("20"));
        count >= SHORTEST && 2 * small > count && !has_year
    })
}

/// Whether numbers are given to numbers, as in `{0: 1, 1: z, 2: 0, 3: 2}`.
fn has_assignments(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let is_assignment = |&(at, sign): &(usize, &str)| {
        let after = &text[at + sign.len()..];
        (sign == "=" || after.starts_with(' '))
            && text[..at].trim_end_matches([' ', ']', '\'', '"']).ends_with(is_digit)
            && after.trim_start().starts_with(is_digit)
    };
    text.match_indices([':', '=']).filter(is_assignment).count() >= 3
}

/// Whether a queen stands among empty squares.
fn has_cells(text: &str) -> bool {
    let is_in_row = |mark: char| "Q♛♕._-* \t|,0".contains(mark);
    let is_word = |word: &&str| {
        word.chars().filter(|letter| letter.is_alphabetic() && *letter != 'Q').count() > 1
    };
    let without_words: Vec<_> =
        text.split(' ').map(|word| if is_word(&word) { "/" } else { word }).collect();
    without_words.join(" ").split(|mark| !is_in_row(mark)).any(|stretch| {
        stretch.contains(['Q', '♛', '♕']) && stretch.matches(['.', '_', '-', '*', '0']).count() >= 3
    })
}

fn has_squares(text: &str) -> bool {
    let words: Vec<_> = list::tokens(text).collect();
    let squares = words.iter().filter(|word| chess::is_square(word)).count();
    let is_run = |word: &&str| {
        word.len() >= 2 * SHORTEST
            && chess::parse(&word[..word.floor_char_boundary(4)])
                .is_some_and(|numbers| numbers.len() == 4)
    };
    squares >= 3 && 2 * squares >= words.len() || words.len() == 1 && words.iter().all(is_run)
}

/// Digits with one stray letter within, such as `24z3`, or FEN with one.
fn is_marred_word(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let has_inner_letter = word
        .trim_matches(char::is_alphabetic)
        .contains(|mark: char| mark.is_alphabetic() && !"exX".contains(mark) || mark == '\u{fffd}');
    let is_digits = digits >= 3 && digits + 1 == word.chars().count() && has_inner_letter;
    let is_fen = word.matches('/').count() >= 2 && word.matches('Q').count() >= 2 && digits > 0;
    is_digits || is_fen
}
