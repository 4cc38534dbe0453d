//! Cuts a text into pieces: its lines, but inside brackets each innermost group or string.

use super::cells::{self, Cell};
use super::text::{Source, quote};
use super::{ReadError, fen, numbers};

/// Bounds the memory of a text with very short lines.
const MOST_PIECES: usize = 20_000_000;
const OPENERS: [char; 3] = ['[', '(', '{'];

pub(super) struct Piece<'a> {
    /// The whole line, or the inside of the brackets.
    pub(super) whole: &'a str,
    /// The same without a label such as `Solution 3:`.
    pub(super) data: &'a str,
    pub(super) bracketed: bool,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    /// Cells. A row of 0 and 1 may yet turn out to be numbers.
    Row(Vec<Cell>),
    Numbers(Vec<u32>),
    ChessSquares(Vec<(usize, usize)>),
    Fen,
    Text,
}

impl Piece<'_> {
    pub(super) fn is_labelled(&self) -> bool {
        self.data.len() != self.whole.len()
    }
}

pub(super) fn cut<'a>(
    source: Source<'a>,
    size: Option<usize>,
) -> Result<Vec<Piece<'a>>, ReadError> {
    cut_part(source, source.0, size)
}

pub(super) fn cut_part<'a>(
    source: Source<'a>,
    mut rest: &'a str,
    size: Option<usize>,
) -> Result<Vec<Piece<'a>>, ReadError> {
    let mut pieces = Vec::new();
    let mut line_end = 0;
    while !rest.is_empty() {
        // One line may hold many brackets, so its end is looked for just once.
        if line_end <= source.offset(rest) {
            line_end = source.offset(rest) + rest.find('\n').unwrap_or(rest.len());
        }
        let line = &rest[..line_end - source.offset(rest)];
        if let Some((start, end)) = find_brackets(source, line, rest)? {
            if rest[..start].contains(char::is_alphabetic) {
                pieces.push(Piece {
                    whole: &rest[..start],
                    data: &rest[..start],
                    bracketed: false,
                    kind: Kind::Text,
                });
            }
            cut_groups(source, &rest[start..end], &mut pieces)?;
            rest = rest[end..].trim_start_matches([' ', '\t', ',', ';', '.']);
        } else {
            if !line.trim_matches(' ').is_empty() && !cells::is_rule(line) {
                pieces.push(piece_of_line(line, size));
            }
            rest = rest.get(line.len() + 1..).unwrap_or_default();
        }
        if pieces.len() > MOST_PIECES {
            return Err(ReadError::new(format!(
                "there are more than {MOST_PIECES} lines and lists"
            )));
        }
    }
    Ok(pieces)
}

/// Where in `rest` the first brackets of its first line start and end, if they hold only data.
fn find_brackets(
    source: Source<'_>,
    line: &str,
    rest: &str,
) -> Result<Option<(usize, usize)>, ReadError> {
    let mut from = 0;
    'search: while let Some(start) =
        line.bytes().skip(from).position(|byte| OPENERS.contains(&byte.into()))
    {
        let start = from + start;
        let (mut depth, mut closed_any) = (0, false);
        for (offset, character) in rest[start..].char_indices() {
            let at = start + offset;
            match character {
                '0'..='9' | ' ' | ',' | '\n' | '\t' | ';' | '"' | '\'' | '/' => {}
                '[' | '(' | '{' => depth += 1,
                ']' | ')' | '}' if depth == 1 => {
                    // Prose has its asides, such as "(8 x 8)"; data follows a label or nothing.
                    let is_aside = line[..start].trim_end().ends_with(char::is_alphabetic)
                        && rest[start..].starts_with('(')
                        && !closed_any
                        && numbers::list(&rest[start + 1..at]).is_none_or(|list| list.len() < 3);
                    return Ok((!is_aside).then_some((start, at + 1)));
                }
                ']' | ')' | '}' => (depth, closed_any) = (depth - 1, true),
                _ if "nulNoe".contains(character)
                    || cells::cell(character.encode_utf8(&mut [0; 4])).is_some() => {}
                _ if at > line.len()
                    && numbers::tokens(&line[start + 1..])
                        .all(|token| !token.contains(char::is_alphabetic))
                    || closed_any =>
                {
                    return Err(
                        source.error(&rest[at..], format!("{character:?} is no cell or number"))
                    );
                }
                _ if at >= line.len() || from > 0 => break 'search,
                _ => {
                    from = at;
                    continue 'search;
                }
            }
        }
        return Err(source.error(&rest[start..], "this bracket is never closed"));
    }
    Ok(None)
}

fn cut_groups<'a>(
    source: Source<'a>,
    text: &'a str,
    pieces: &mut Vec<Piece<'a>>,
) -> Result<(), ReadError> {
    let (mut from, mut after_opener) = (0, false);
    for (at, bracket) in text.match_indices(['[', '(', '{', ']', ')', '}']) {
        let (inside, opens) = (&text[from..at], bracket.starts_with(OPENERS));
        if after_opener && !opens {
            // Strings of several cells are rows or whole boards; strings of one are cells.
            let strings = || inside.split(['"', '\'']).skip(1).step_by(2);
            let is_long = |string: &str| string.chars().nth(1).is_some();
            let group = |whole| Piece {
                whole,
                data: whole,
                bracketed: true,
                kind: kind_of(whole).unwrap_or(Kind::Text),
            };
            if inside.contains(['"', '\'']) && strings().all(is_long) {
                pieces.extend(strings().map(group));
            } else {
                pieces.push(group(inside));
            }
        // MiniZinc writes `array1d(1..4, [2, 4, 1, 3])`.
        } else if let Some(stray) = numbers::tokens(inside).find(|token| !token.starts_with("1.."))
        {
            return Err(
                source.error(stray, format!("{} stands outside the inner brackets", quote(stray)))
            );
        }
        (from, after_opener) = (at + 1, opens);
    }
    Ok(())
}

fn piece_of_line(whole: &str, size: Option<usize>) -> Piece<'_> {
    let piece = |data, kind| Piece { whole, data, bracketed: false, kind };
    if let Some(kind) = kind_of(whole) {
        return piece(whole, kind);
    }
    let after_serial = whole.trim_start().trim_start_matches(|digit: char| digit.is_ascii_digit());
    // A row with a slip in it, such as `. ? . .`, has no label.
    let is_label =
        |&end: &usize| cells::row(&whole[..end]).is_none() || whole[end..].starts_with(':');
    let after_label =
        whole.rfind([':', '=', '?', '>']).filter(is_label).map(|end| &whole[end + 1..]);
    let data = after_label
        .or(after_serial.strip_prefix(". "))
        .or(after_serial.strip_prefix(") "))
        .unwrap_or(whole);
    if let Some(kind) = kind_of(data).filter(|_| numbers::tokens(data).next().is_some()) {
        return piece(data, kind);
    }
    // A prompt that ends in a word runs into the first line of the answer.
    let after_words = whole
        .rfind(|letter: char| letter.is_alphabetic() && !"QqXx".contains(letter))
        .and_then(|last| whole[last..].split_once(' ').map(|(_, after)| after));
    let fits = |length: usize| Some(length) == size && length > 2;
    match after_words.and_then(|data| Some((data, kind_of(data)?))) {
        Some((data, Kind::Row(cells)))
            if fits(cells.len())
                && cells.iter().filter(|&&cell| cell == Cell::Queen).count() == 1 =>
        {
            piece(data, Kind::Row(cells))
        }
        Some((data, Kind::Numbers(list))) if fits(list.len()) => piece(data, Kind::Numbers(list)),
        _ => piece(data, Kind::Text),
    }
}

fn kind_of(text: &str) -> Option<Kind> {
    let row = || cells::row(text).map(Kind::Row);
    let list = || numbers::list(text).map(Kind::Numbers);
    let fen = || fen::field(text).map(|_| Kind::Fen);
    // A digit above 1 is no cell, and saves cutting up a list of millions.
    let may_be_row = !text.bytes().any(|byte| (b'2'..=b'9').contains(&byte)) && text.trim() != "-1";
    may_be_row
        .then(row)
        .flatten()
        .or_else(list)
        .or_else(fen)
        .or_else(|| numbers::chess_squares(text).map(Kind::ChessSquares))
}
