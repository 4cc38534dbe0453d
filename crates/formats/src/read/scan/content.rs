//! Asks the layouts in turn what a piece of text is.

use crate::LARGEST_GRID;
use crate::read::expect::{Expect, Subject};
use crate::read::layouts::grid::{Row, is_rule, several_rows};
use crate::read::layouts::list::{self, HOLE, SHORTEST};
use crate::read::layouts::{chess, fen, named};
use crate::read::text::{Span, pattern};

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
        // A spreadsheet fills up the line of a size or a total with empty cells: `92,,,`.
        let is_padded = || pattern!(r"^([2-9]|\d\d+)[,;\t]{2,}$").is_match(text);
        if is_list && self.expect.subject == Subject::Answers && is_padded() {
            self.numbers.truncate(1);
            return Some(Content::Numbers);
        } else if is_list && self.numbers.len() == 1 && text.trim().len() > MOST_DIGITS {
            // A row of 0 and 1 that starts with many zeros only looks like a small number.
            let row = Row::parse(span).filter(|row| row.width() > MOST_DIGITS);
            return Some(row.map_or(Content::Numbers, Content::Row));
        } else if is_list && self.can_only_be_numbers(text) {
            return Some(Content::Numbers);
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
        let may_be_row = if is_list { self.may_be_row() } else { !list::starts_with_serial(text) };
        let row = || Row::parse(span).filter(|_| may_be_row).map(Content::Row);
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
        let expects_numbers =
            self.expect.dialect.base().is_some() || self.expect.usual.is_for_lists();
        match numbers.len() {
            length if length > LARGEST_GRID + 2 => is_binary,
            _ if numbers.contains(&HOLE) => true,
            length => length >= 3 && !expects_numbers && (is_binary || is_sparse),
        }
    }

    /// In a puzzle, `0 - 2 - 4 - 1` has rows with no queen.
    fn is_joined(&self, is_list: bool) -> bool {
        let has_dashes = self.numbers.contains(&HOLE)
            && self.numbers.iter().any(|number| (2..HOLE).contains(number));
        !is_list || (has_dashes && self.expect.subject == Subject::Answers)
    }
}

/// The strings of a list, if they hold more than a cell each.
fn strings(text: &str) -> Option<Vec<&str>> {
    let is_list = pattern!(r#"^[\s,;]*(["'][^"']{2,}["'][\s,;]*){2,}$"#).is_match(text);
    let strings = || text.split(['"', '\'']).skip(1).step_by(2);
    let is_cell = |string: &str| {
        string.trim().len() < 2 || list::number(string).is_some_and(|number| number < 100)
    };
    (is_list && !strings().all(is_cell)).then(|| strings().collect())
}

/// Whether the text is one number in groups of three, such as `14,200`.
pub(super) fn is_grouped_number(text: &str) -> bool {
    pattern!(r"^\s*\d{1,3}([,']\d{3})+\.?\s*$").is_match(text)
}
