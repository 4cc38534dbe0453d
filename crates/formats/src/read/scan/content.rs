//! Asks the layouts in turn what a piece of text is.

use crate::LARGEST_GRID;
use crate::read::layouts::grid::{Row, is_rule, several_rows};
use crate::read::layouts::list::{self, HOLE, SHORTEST};
use crate::read::layouts::{chess, fen, named};
use crate::read::notation::{Expect, Subject};
use crate::read::text::Span;

/// The most digits in a `u32`, and in a placement that is written with no separators.
pub(super) const MOST_DIGITS: usize = 10;

pub(super) enum Content<'a> {
    /// They are in [`Recogniser::numbers`].
    Numbers,
    Chess(Vec<u32>),
    Named(Vec<u32>),
    Fen(&'a str),
    Row(Row),
    /// Parts that are each a row or a placement.
    Several(Vec<&'a str>),
    /// A line of a frame.
    Rule,
}

pub(super) struct Recogniser {
    pub(super) expect: Expect,
    /// Used again for each piece, since there may be millions.
    pub(super) numbers: Vec<u32>,
}

impl Recogniser {
    pub(super) fn content<'a>(&mut self, span: Span<'a>) -> Option<Content<'a>> {
        let text = span.text;
        let is_list = list::parse(text, &mut self.numbers) && !self.numbers.is_empty();
        if is_list
            && self.expect.subject == Subject::Answers
            && is_padded_number(text, &self.numbers)
        {
            self.numbers.truncate(1);
            return Some(Content::Numbers);
        } else if is_list && self.numbers.len() == 1 && text.trim().len() > MOST_DIGITS {
            // A row of 0 and 1 that starts with many zeros only looks like a small number.
            return Some(
                Row::parse(span)
                    .filter(|row| row.width() > MOST_DIGITS)
                    .map_or(Content::Numbers, Content::Row),
            );
        } else if is_list && self.can_only_be_numbers(text) {
            return Some(Content::Numbers);
        } else if !is_list
            && text.bytes().any(|byte| byte == b'=' || byte == b':')
            && let Some(numbers) = named::parse(text).filter(|numbers| numbers.len() == 2)
        {
            // The short way for a queen to a line. No other layout has those signs.
            return Some(Content::Named(numbers));
        } else if let Some(parts) = strings(text).or_else(|| several_rows(text)) {
            return Some(Content::Several(parts));
        } else if let Some(field) = fen::field(text) {
            return Some(Content::Fen(field));
        } else if let Some(list) =
            list::joined(text, self.expect.size).filter(|_| self.is_joined(is_list))
        {
            self.numbers = list;
            return Some(Content::Numbers);
        }
        let row = || {
            Row::parse(span)
                .filter(
                    |_| if is_list { self.may_be_row() } else { !list::starts_with_serial(text) },
                )
                .map(Content::Row)
        };
        is_rule(text)
            .then_some(Content::Rule)
            .or_else(|| chess::parse(text).map(Content::Chess))
            .or_else(row)
            .or(is_list.then_some(Content::Numbers))
            .or_else(|| named::parse(text).map(Content::Named))
    }

    /// The short way for the usual list.
    fn can_only_be_numbers(&self, text: &str) -> bool {
        match self.numbers[..] {
            [number] => number != HOLE || text.trim() == "-1",
            [first, second] => first != HOLE && second != HOLE,
            // Rows of 0 and 1 may stand on one line, and lists in quotes.
            _ => {
                !self.may_be_row()
                    && !text.bytes().any(|byte| matches!(byte, b'"' | b'\''))
                    && text.bytes().any(|byte| byte > b'1')
            }
        }
    }

    /// Whether the numbers have holes, or are nearly all 0. A row may have its number at each end.
    fn may_be_row(&self) -> bool {
        let numbers = &self.numbers;
        let is_binary = numbers.iter().all(|&number| number <= 1);
        let filled = numbers.iter().filter(|&&number| number != 0).count();
        let is_sparse = numbers.len() >= SHORTEST && filled <= 3 && 2 * filled <= numbers.len();
        match numbers.len() {
            length if length > LARGEST_GRID + 2 => is_binary,
            _ if numbers.contains(&HOLE) => true,
            length => {
                length >= 3
                    && self.expect.notation.base.is_none()
                    && !self.expect.notation.is_for_lists()
                    && (is_binary || is_sparse)
            }
        }
    }

    /// In a puzzle, `0 - 2 - 4 - 1` has rows with no queen.
    fn is_joined(&self, is_list: bool) -> bool {
        !is_list
            || self.expect.subject == Subject::Answers
                && self.numbers.contains(&HOLE)
                && !self.numbers.iter().all(|&number| number <= 1 || number == HOLE)
    }
}

/// Whether a spreadsheet has filled up the line of a size or a total with empty cells: `92,,,`.
fn is_padded_number(text: &str, numbers: &[u32]) -> bool {
    matches!(*numbers, [first, HOLE, ..] if (2..HOLE).contains(&first))
        && list::tokens(text).nth(1).is_none()
}

/// The strings of a list, if they hold more than a cell or a number each.
fn strings(text: &str) -> Option<Vec<&str>> {
    let parts = || text.split(['"', '\'']);
    let is_between = |part: &str| part.bytes().all(|byte| b" \t\n,;".contains(&byte));
    let strings: Vec<_> = parts().skip(1).step_by(2).collect();
    let is_long = |string: &&str| string.trim().chars().nth(1).is_some();
    let is_number = |string: &&str| list::number(string).is_some();
    let are_parts =
        strings.len() >= 2 && strings.iter().all(is_long) && !strings.iter().all(is_number);
    (are_parts && parts().step_by(2).all(is_between)).then_some(strings)
}

/// The words of a line such as `2413 3142`, if each is a placement with no separators.
pub(super) fn digit_strings(text: &str) -> Option<Vec<&str>> {
    let first = list::tokens(text)
        .next()
        .filter(|first| (SHORTEST..=MOST_DIGITS).contains(&first.len()))?;
    let digits: Vec<_> = first.chars().map(|digit| digit.to_digit(10)).collect::<Option<_>>()?;
    let are_alike =
        list::is_permutation(&digits) && list::tokens(text).all(|word| word.len() == first.len());
    are_alike.then(|| list::tokens(text).collect())
}

/// Whether the text is one number in groups of three, such as `14,200`.
pub(super) fn is_grouped_number(text: &str) -> bool {
    let mut groups = text.trim().trim_end_matches('.').split([',', '\'']);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len())
        && is_digits(first)
        && groups.clone().next().is_some()
        && groups.all(|group| group.len() == 3 && is_digits(group))
}
