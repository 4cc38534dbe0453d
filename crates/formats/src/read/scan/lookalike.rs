//! Text that no layout has taken, and that still looks like an answer. It must not pass as prose.

use crate::read::error::Result;
use crate::read::layouts::list::{self, HOLE, SHORTEST};
use crate::read::text::{Span, pattern, pattern_for, quote};

/// Whether it is nearly in one of the layouts that are not plain lists.
fn is_damaged_layout(text: &str) -> bool {
    let layouts = pattern!(
        r#"(?x) (\d[\ \]'"]*(=|:\ )\s*\d.*){3}                     # {0: 1, 1: z, 2: 0, 3: 2}
        | (\b[a-zA-Z][1-9]\d?\b\W+(\S+\W+)?){2}[a-zA-Z][1-9]\d?\b   # a2 b4 c! d3
        | ^([a-zA-Z][1-9]){2}\S{4,}$                                # a2b4c!d3
        | ^(\d+[\pL\x{fffd}--exX]\d{2,}|\d{2,}[\pL\x{fffd}--exX]\d+)$ # 24z3
        | (\dQ|Q\d).*/.*(\dQ|Q\d)                                   # 1Q2/3?/Q3/2Q1"#
    );
    layouts.is_match(text)
}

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
    } else if has_small_numbers(text, size) || has_cells(text) || is_damaged_layout(text.trim()) {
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
    let has_columns = !has_fractions && tokens().filter(|token| is_column(token)).count() >= 2;
    let is_data = has_columns || span.text.contains('Q');
    match tokens().find(|token| list::number(token).is_none()).filter(|_| is_data) {
        Some(token) => Err(span.error(token, format!("{} is no cell or number", quote(token)))),
        None => Ok(()),
    }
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
    let is_word = |token: &str| pattern!(r"\pL.*\pL|[.:=]").is_match(token);
    let has_size = pattern!(r"(^|\D\s*)\d+ x \d+($|\s*\D)").is_match(text);
    let is_half_enough = !tokens().any(is_word) && !has_size;
    let are_most_small = if is_half_enough { 2 * small >= count } else { 2 * small > count };
    let is_list = count >= SHORTEST && are_most_small;
    tokens().find(|token| list::number(token).is_none()).filter(|_| is_list)
}

/// Whether some stretch with no words, and no year, has as many small numbers as a placement.
fn has_small_numbers(text: &str, size: Option<usize>) -> bool {
    text.split(|mark: char| mark.is_alphabetic() || ".:=()".contains(mark)).any(|stretch| {
        let numbers = || {
            pattern!("[0-9]+")
                .find_iter(stretch)
                .map(|digits| digits.as_str().parse().unwrap_or(usize::MAX))
        };
        let count = numbers().count();
        let small = numbers().filter(|&number| number <= count.max(size.unwrap_or(0))).count();
        count >= SHORTEST && 2 * small > count && !numbers().any(|number| number / 100 == 20)
    })
}

/// Whether a queen stands among empty squares.
fn has_cells(text: &str) -> bool {
    let without_words = pattern!(r"\S*[\pL--Q]\S*[\pL--Q]\S*").replace_all(text, "/");
    pattern!(r"[Q♛♕._* \t|,0-]+").find_iter(&without_words).map(|row| row.as_str()).any(|row| {
        row.contains(['Q', '♛', '♕']) && row.matches(['.', '_', '-', '*', '0']).count() >= 3
    })
}
