//! Finds the data in a line that also has words, as in `Solution 2: 2 0 3 1 (valid)`.

use super::content::{Content, Recogniser, is_grouped_number};
use super::run::is_binary_row;
use crate::read::expect::Subject;
use crate::read::layouts::list::{self, SHORTEST};
use crate::read::layouts::named;
use crate::read::prose::LabelKind;
use crate::read::text::{Span, pattern};

/// A line in its three parts. The label or the tail may be empty.
pub(super) struct Labelled<'a> {
    pub(super) label: Span<'a>,
    pub(super) kind: LabelKind,
    pub(super) data: Span<'a>,
    pub(super) content: Content<'a>,
    pub(super) tail: Span<'a>,
}

/// A place where data may start.
#[derive(Clone, Copy)]
struct DataStart {
    offset: usize,
    /// Whether a sign such as `:` marks it. After a mere word, the data must look like an answer.
    is_marked: bool,
}

pub(super) fn find<'a>(line: Span<'a>, recogniser: &mut Recogniser) -> Option<Labelled<'a>> {
    for start in starts(line.text) {
        let rest = line.skip(start.offset);
        let before_words = Some(end_before_words(rest.text)).filter(|&end| end < rest.text.len());
        let whole = Some(rest.text.len()).filter(|_| start.offset > 0);
        for end in [whole, before_words].into_iter().flatten() {
            let data = rest.take(end);
            if data.text.trim().is_empty() {
                continue;
            }
            let Some(content) = recogniser.content(data) else { continue };
            let label = line.take(start.offset);
            let kind = LabelKind::of(label.text);
            let labelled = Labelled { label, kind, data, content, tail: rest.skip(end) };
            if labelled.is_convincing(start.is_marked, recogniser) {
                return Some(labelled);
            }
        }
    }
    None
}

impl Labelled<'_> {
    /// Whether the data is more than a part of a sentence.
    fn is_convincing(&self, is_marked: bool, recogniser: &Recogniser) -> bool {
        let size = recogniser.expect.size;
        let ends_line = self.tail.text.is_empty();
        let is_set_off = is_marked && ends_line;
        let is_about_queens = self.kind != LabelKind::Other;
        // A spreadsheet pads `n = 4` with empty cells, and the `x` of `1 3 0 x` is no remark.
        let is_padded_number = pattern!(r"^\s*\d+[,;]+\s*$").is_match(self.data.text);
        let ends_in_slip = pattern!(r"(?i)^[\s,;]*(\pL|n/?an?)\s*$").is_match(self.tail.text);
        match &self.content {
            Content::Numbers if is_grouped_number(self.data.text) || ends_in_slip => false,
            Content::Numbers | Content::Row(_) if is_padded_number => false,
            Content::Numbers => match recogniser.numbers.len() {
                1 => {
                    let is_row = is_binary_row(self.data.text)
                        && self.data.text.trim().len() >= size.unwrap_or(SHORTEST).min(SHORTEST);
                    let is_labelled_row = is_about_queens && is_row;
                    is_set_off && (self.kind == LabelKind::None || is_labelled_row)
                }
                2 => is_set_off && is_about_queens,
                _ if is_set_off => true,
                ..SHORTEST => false,
                _ if is_marked && !self.label.text.is_empty() => true,
                length => size.map_or_else(
                    || list::is_permutation(&recogniser.numbers),
                    |size| size == length,
                ),
            },
            Content::Row(row) if row.is_lone_queen() => ends_line && size == Some(1),
            Content::Row(row) if row.width() < 3 => {
                let is_announced = is_marked && self.kind == LabelKind::Answer && row.has_queen();
                let fits =
                    size.map_or(is_announced && row.width() == 1, |size| size == row.width());
                let is_labelled = is_marked && is_about_queens;
                ends_line && fits && (row.has_queen() || is_labelled)
            }
            Content::Row(row) if is_set_off => {
                row.is_sure() || recogniser.expect.subject == Subject::Puzzle
            }
            Content::Row(row) => {
                row.has_queen() && size.map_or(row.width() >= SHORTEST, |size| size == row.width())
            }
            Content::Chess(numbers) => {
                numbers.len() >= 2 * SHORTEST || (ends_line && is_about_queens)
            }
            Content::Named(numbers) => {
                let has_several =
                    numbers.len() > 2 || self.data.text.trim_start().starts_with(['[', '{']);
                (ends_line && named::is_outright(self.data.text)) || (is_set_off && has_several)
            }
            Content::Fen(_) | Content::Several(_) => true,
            Content::Rule => false,
        }
    }
}

/// A letter that no cell is written with.
fn is_foreign(letter: char) -> bool {
    letter.is_alphabetic() && !"QqXxOo".contains(letter)
}

/// The start of the line, the end of each word and each label, and the end of a serial number
/// after any of those. The marked ones come first.
fn starts(line: &str) -> Vec<DataStart> {
    /// Of a longer line, only this many are tried from each end.
    const MOST: usize = 12;
    let mut starts = vec![DataStart { offset: 0, is_marked: true }];
    for (at, character) in line.char_indices() {
        let offset = at + character.len_utf8();
        let rest = &line[offset..];
        let ends_word = || {
            let goes_on =
                rest.chars().take_while(|next| next.is_alphabetic()).take(40).any(is_foreign);
            // A letter before a digit is a chess square.
            !goes_on
                && ("nN".contains(character)
                    || line[..at].ends_with(char::is_alphabetic)
                    || !rest.starts_with(|next: char| next.is_ascii_digit()))
        };
        let is_bullet = at == 0 && "#*•".contains(character) && rest.starts_with(' ');
        if ":=?>)]→".contains(character) || is_bullet {
            starts.push(DataStart { offset, is_marked: true });
        } else if is_foreign(character) && ends_word() {
            starts.push(DataStart { offset, is_marked: false });
        }
    }
    if starts.len() > 2 * MOST {
        starts.drain(MOST..starts.len() - MOST);
    }
    let with_serial = |start: DataStart| [Some(start), after_serial(line, start.offset)];
    let mut starts: Vec<_> = starts.into_iter().flat_map(with_serial).flatten().collect();
    starts.sort_by_key(|start| !start.is_marked);
    starts
}

/// The end of `2.`, of `#2 -`, or of the 2 in `Solution 2`, if one stands at `offset`.
fn after_serial(line: &str, offset: usize) -> Option<DataStart> {
    let serial = pattern!(r"^([ #.]*)\d+(\.[ \t]| - )?").captures(&line[offset..])?;
    let is_announced =
        pattern!(r"(?i)(solution|no\.?|#) *$").is_match(&line[..offset + serial[1].len()]);
    let is_marked = serial.get(2).is_some();
    (is_marked || is_announced).then(|| DataStart { offset: offset + serial[0].len(), is_marked })
}

/// Where the text ends if its first word, and the signs that lead up to it, are left off.
fn end_before_words(text: &str) -> usize {
    let first_letter = text.find(is_foreign).unwrap_or(text.len());
    let before = text[..first_letter].trim_end_matches(char::is_alphabetic);
    let end = before.trim_end_matches(|sign| " \t([<>=/:,;".contains(sign));
    // A dash, a hash or a full stop is a cell in a row, but punctuation after a list.
    let is_list = end.bytes().any(|byte| (b'2'..=b'9').contains(&byte));
    let end = end.strip_suffix("<-").or(end.strip_suffix("<--")).unwrap_or(end);
    if is_list { end.trim_end_matches(|sign| " \t-#.*!".contains(sign)) } else { end }.len()
}
