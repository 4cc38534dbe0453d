//! Cuts a text into pieces: its lines, and within them each innermost pair of brackets that holds
//! data. The brackets of prose, as in `Enter n (4 to 12):`, stay in their line.

use super::brackets::{find, has_empty_pair, is_bracket, is_data, is_group, is_opener};
use super::ignore::LEFT_OUT;
use super::span::{Place, Span, quote};
use crate::read::error::{ReadError, Result};

/// Bounds the time and the memory that a text of very short lines takes.
const MOST_PIECES: usize = 20_000_000;

/// What bounds a piece. `Found: [1, 3, 0, 2] in 1 s` is a lead, a group and a tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delimiter {
    Line,
    Lead,
    Group,
    Tail,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece<'a> {
    pub(crate) span: Span<'a>,
    pub(crate) frame: Delimiter,
    /// The number of empty lines before it.
    pub(crate) gap: u32,
    /// Whether it stands inside outer brackets.
    pub(crate) is_nested: bool,
    /// Whether it is a group in round brackets.
    pub(crate) is_round: bool,
    /// Whether outer brackets have closed since the last piece.
    pub(crate) follows_closer: bool,
}

/// Hands each piece of the text to `visit`.
pub(crate) fn cut(text: &str, visit: impl FnMut(Piece<'_>) -> Result) -> Result {
    if memchr::memchr_iter(b'\n', text.as_bytes()).count() > MOST_PIECES {
        return Err(too_many_pieces());
    }
    let mut cutter = Cutter { visit, open: Vec::new(), pieces: 0, gap: 0, follows_closer: false };
    let mut rest = Span::whole(text);
    while !rest.text.is_empty() {
        rest = cutter.line(rest)?;
    }
    match cutter.open.first() {
        Some(opener) => Err(opener.error("this bracket is never closed")),
        None => Ok(()),
    }
}

struct Cutter<V> {
    visit: V,
    /// The outer brackets that are still open.
    open: Vec<Place>,
    pieces: usize,
    gap: u32,
    follows_closer: bool,
}

impl<V: FnMut(Piece<'_>) -> Result> Cutter<V> {
    /// Takes the first line of `rest`, with any lines that its groups run on to, and returns what
    /// follows.
    fn line<'a>(&mut self, mut rest: Span<'a>) -> Result<Span<'a>> {
        let mut frame = Delimiter::Line;
        let mut line = first_line(rest.text);
        let mut searched = 0;
        while let Some(opener) = find(line, searched, is_opener) {
            searched = opener + 1;
            let end = find(line, searched, is_bracket);
            let is_innermost = end.is_none_or(|end| !is_opener(line.as_bytes()[end]));
            let is_nested = !self.open.is_empty() || frame == Delimiter::Tail;
            if !is_innermost || !is_group(line, opener, end, is_nested) {
                continue;
            }
            self.outside_groups(rest.take(opener), Delimiter::Lead)?;
            let from_opener = rest.skip(opener);
            let inside = from_opener.skip(1);
            let length = match end {
                Some(end) => end - searched,
                None if let Some(length) = length_over_lines(inside)? => length,
                None => {
                    self.open.push(from_opener.place);
                    return Ok(inside.after_line(line.len() - searched));
                }
            };
            self.hand_over(
                inside.take(length),
                Delimiter::Group,
                from_opener.text.starts_with('('),
            )?;
            rest = inside.skip(length + 1);
            line = end.map_or_else(|| first_line(rest.text), |end| &line[end + 1..]);
            searched = 0;
            frame = Delimiter::Tail;
        }
        if line != LEFT_OUT {
            self.outside_groups(rest.take(line.len()), frame)?;
        }
        Ok(rest.after_line(line.len()))
    }

    /// Takes the text before, between or after groups, and counts its brackets.
    fn outside_groups(&mut self, span: Span<'_>, frame: Delimiter) -> Result {
        let mut unclosed = Vec::new();
        let mut closers = 0;
        for (at, byte) in span.text.bytes().enumerate().filter(|&(_, byte)| is_bracket(byte)) {
            if is_opener(byte) {
                unclosed.push(at);
            } else if unclosed.pop().is_none() {
                closers += 1;
            }
        }
        // In a line with no groups, what the brackets close on comes first.
        if frame != Delimiter::Line {
            self.close(std::mem::take(&mut closers));
        }
        let is_word_part = |character: char| character.is_alphanumeric() || !character.is_ascii();
        let is_structure = |byte| is_bracket(byte) || b" \t,;".contains(&byte);
        let has_brackets = || span.text.bytes().any(is_bracket);
        let is_punctuation =
            frame != Delimiter::Line || span.text.bytes().all(is_structure) && has_brackets();
        if span.text.bytes().all(|byte| byte == b' ') {
            self.gap += u32::from(frame == Delimiter::Line);
        } else if !is_punctuation || span.text.contains(is_word_part) || has_empty_pair(span.text) {
            self.hand_over(span, frame, false)?;
        }
        self.close(closers);
        // Prose may leave a bracket open, as a sad face does.
        if let Some(&first) = unclosed.first()
            && (frame == Delimiter::Lead || span.text.trim_end().ends_with('{'))
        {
            self.open.extend(std::iter::repeat_n(span.skip(first).place, unclosed.len()));
        }
        Ok(())
    }

    fn hand_over(&mut self, span: Span<'_>, frame: Delimiter, is_round: bool) -> Result {
        self.pieces += usize::from(matches!(frame, Delimiter::Line | Delimiter::Group));
        if self.pieces > MOST_PIECES {
            return Err(too_many_pieces());
        }
        let gap = std::mem::take(&mut self.gap);
        let follows_closer = std::mem::take(&mut self.follows_closer);
        let is_nested = !self.open.is_empty();
        (self.visit)(Piece { span, frame, gap, is_nested, is_round, follows_closer })
    }

    fn close(&mut self, closers: usize) {
        self.follows_closer |= closers > 0 && !self.open.is_empty();
        self.open.truncate(self.open.len().saturating_sub(closers));
    }
}

fn first_line(text: &str) -> &str {
    &text[..memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())]
}

/// The length of a group that goes on past its line. `None` if it turns out to be an outer bracket.
fn length_over_lines(inside: Span<'_>) -> Result<Option<usize>> {
    let Some(end) = find(inside.text, 0, is_bracket) else { return Ok(None) };
    let lines = &inside.text[..end];
    let opens_another = is_opener(inside.text.as_bytes()[end]);
    let last_line = || lines.rsplit('\n').next().filter(|_| opens_another);
    let Some(other) = lines.split('\n').find(|line| !is_data(line)).or_else(last_line) else {
        return Ok(Some(end));
    };
    let other = inside.skip_to(other);
    let data = &lines[..inside.text.len() - other.text.len()];
    if data.lines().all(|line| line.trim().is_empty() || line == LEFT_OUT) {
        return Ok(None);
    }
    let what = quote(first_line(other.text));
    Err(other.place.error(match other.text.trim_start().starts_with("...") {
        true => format!("the list was cut short at {what}"),
        false => format!("{what} stands in the brackets that open on line {}", inside.place.line),
    }))
}

fn too_many_pieces() -> ReadError {
    ReadError::new(format!("there are more than {MOST_PIECES} lines and lists"))
}
