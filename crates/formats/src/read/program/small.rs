//! On a board of size 2 or 3 a placement is too short to be known by its shape. So this asks only
//! whether a line could be one.

use super::habits::OutputConventions;
use crate::read::claims::Claim;
use crate::read::layouts::chess;
use crate::read::prose;
use crate::read::sheet::Layout;
use crate::read::text::pattern;

/// The first line that has n small numbers in a row, or at which n queens or squares are reached.
pub(super) fn possible_placement(
    text: &str,
    size: usize,
    habits: &OutputConventions,
) -> Option<Claim<String>> {
    let words = pattern!(r"[\p{Latin}\d]+|[♛♕👑]");
    let is_queen =
        |word: &str| ["Q", "q", "♛", "♕", "👑"].contains(&word) || chess::is_square(word);
    let is_placement = |numbers: &[u128]| {
        let is_echo = numbers.iter().all(|&number| number == size as u128);
        let is_empty_row = !habits.counts_from_zero() && numbers.iter().all(|&number| number == 0);
        numbers.iter().all(|&number| number <= size as u128) && !is_echo && !is_empty_row
    };
    let splits_digits = habits.layouts.contains(&Layout::Digits).then_some(size);
    let mut queens = 0;
    let (line, found) = (1..).zip(text.lines()).find(|(_, line)| {
        queens += words.find_iter(line).filter(|word| is_queen(word.as_str())).count();
        let rows = prose::rows_of_numbers(line, splits_digits);
        queens >= size || rows.iter().flat_map(|row| row.windows(size)).any(is_placement)
    })?;
    Some(Claim { line, value: found.trim().into() })
}
