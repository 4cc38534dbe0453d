//! Cuts a text into pieces: its lines, and within them each innermost pair of brackets that holds
//! data. The brackets of prose, as in `Enter n (4 to 12):`, stay in their line.

use std::io::Read;

use super::brackets::{
    find, has_empty_pair, is_bracket, is_data, is_group, is_opener, may_have_markup, next_numbers,
    without_markup,
};
use super::decode::{BLOCK, Blocks};
use super::ignore::Ignore;
use super::span::{Place, Span, quote};
use crate::read::error::{ReadError, Result};

/// What bounds a piece. `Found: [1, 3, 0, 2] in 1 s` is a lead, a group and a tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    Line,
    Lead,
    Group,
    Tail,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece<'a> {
    pub(crate) span: Span<'a>,
    pub(crate) frame: Frame,
    /// The number of empty lines before it.
    pub(crate) gap: u32,
    /// Whether it carries on the piece before it, which was too long to hold at once.
    pub(crate) continues: bool,
    /// Whether it stands inside outer brackets.
    pub(crate) is_nested: bool,
    /// Whether it is a group in round brackets.
    pub(crate) is_round: bool,
    /// Whether outer brackets have closed since the last piece.
    pub(crate) follows_closer: bool,
}

/// Hands each piece of the text to `visit`.
pub(crate) fn cut(
    mut blocks: Blocks<impl Read>,
    ignore: &Ignore,
    visit: impl FnMut(Piece<'_>) -> Result,
) -> Result {
    let mut cutter = Cutter {
        visit,
        open: None,
        outer: None,
        gap: 0,
        continues: false,
        follows_closer: false,
        is_round: false,
    };
    let mut place = Place::START;
    let mut is_ignored = false;
    while let Some(block) = blocks.next_block()? {
        // Most blocks of a long text have neither, which saves a search of each line.
        let has_markup = may_have_markup(&block);
        let has_brackets = block.bytes().fold(false, |found, byte| found | is_bracket(byte));
        let cut_end = (!block.ends_with('\n')).then_some(block.len());
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', block.as_bytes()).chain(cut_end) {
            let line = Span { text: &block[start..end], place };
            let is_cut = end == block.len();
            if place.column == 1 {
                is_ignored = ignore.matches(line.text);
            }
            if is_ignored {
                // It is as if it were not there.
            } else if has_markup && may_have_markup(line.text) {
                cutter.line(line.with_text(&without_markup(line.text)), is_cut)?;
            } else if cutter.open.is_some() || has_brackets && line.text.bytes().any(is_bracket) {
                cutter.line(line, is_cut)?;
            } else {
                cutter.plain(line, Frame::Line, is_cut)?;
            }
            place = place.after(if is_cut { line.text } else { "\n" });
            start = end + 1;
        }
    }
    match cutter.outer.map(|outer| outer.place).or(cutter.open.map(|group| group.opener)) {
        Some(opener) => Err(opener.error("this bracket is never closed")),
        None => Ok(()),
    }
}

/// A group that goes on past the end of a line.
struct OpenGroup {
    opener: Place,
    text: String,
    /// Where `text` starts.
    place: Place,
    continues: bool,
}

/// The brackets around the groups.
#[derive(Clone, Copy)]
struct Outer {
    /// The outermost of them.
    place: Place,
    depth: usize,
}

struct Cutter<V> {
    visit: V,
    open: Option<OpenGroup>,
    outer: Option<Outer>,
    // What the next piece will be told.
    gap: u32,
    continues: bool,
    follows_closer: bool,
    is_round: bool,
}

impl<V: FnMut(Piece<'_>) -> Result> Cutter<V> {
    /// `is_cut` says that the line goes on in the next block.
    fn line(&mut self, mut rest: Span<'_>, is_cut: bool) -> Result {
        let mut frame = Frame::Line;
        if let Some(group) = self.open.take() {
            let Some(after) = self.carry_on(group, rest, is_cut)? else { return Ok(()) };
            if after.text.len() < rest.text.len() {
                frame = Frame::Tail;
            }
            rest = after;
        }
        let mut searched = 0;
        while let Some(opener) = find(rest.text, searched, is_opener) {
            searched = opener + 1;
            let end = find(rest.text, searched, is_bracket);
            let is_innermost = end.is_none_or(|end| !is_opener(rest.text.as_bytes()[end]));
            let is_nested = self.outer.is_some() || frame == Frame::Tail;
            if !is_innermost || !is_group(rest.text, opener, end, is_nested || is_cut) {
                continue;
            }
            self.around_groups(rest.take(opener), Frame::Lead, false)?;
            let from_opener = rest.skip(opener);
            let inside = from_opener.skip(1);
            let Some(end) = end else {
                let (opener, place) = (from_opener.place, inside.place);
                let group = OpenGroup { opener, text: String::new(), place, continues: false };
                return self.hold(group, inside.text, is_cut);
            };
            self.is_round = from_opener.text.starts_with('(');
            self.hand_over(inside.take(end - searched), Frame::Group)?;
            rest = inside.skip(end - searched + 1);
            rest = self.further_pairs(rest)?;
            searched = 0;
            frame = Frame::Tail;
        }
        self.around_groups(rest, frame, is_cut)
    }

    /// The short way for what follows a group in `(0, 1), (1, 3), …`. It gives the rest of the line.
    fn further_pairs<'a>(&mut self, mut rest: Span<'a>) -> Result<Span<'a>> {
        while let Some(inside) = next_numbers(rest.text) {
            // All of it is ASCII, so a byte is a column.
            let at =
                |offset: usize| Place { column: rest.place.column + offset as u32, ..rest.place };
            let group = Span { text: &rest.text[inside.clone()], place: at(inside.start) };
            self.hand_over(group, Frame::Group)?;
            rest = Span { text: &rest.text[inside.end + 1..], place: at(inside.end + 1) };
        }
        Ok(rest)
    }

    /// Adds the start of a line to an open group, and gives the rest if the group ends there.
    fn carry_on<'a>(
        &mut self,
        mut group: OpenGroup,
        line: Span<'a>,
        is_cut: bool,
    ) -> Result<Option<Span<'a>>> {
        let end = find(line.text, 0, is_bracket);
        let inside = &line.text[..end.unwrap_or(line.text.len())];
        let opens_another = end.is_some_and(|end| is_opener(line.text.as_bytes()[end]));
        if opens_another || !is_data(inside) {
            if group.continues || !group.text.trim().is_empty() {
                return Err(interruption(line, group.opener));
            }
            // It has turned out to be an outer bracket.
            self.open_outer(group.opener);
            return Ok(Some(line));
        }
        let Some(end) = end else { return self.hold(group, inside, is_cut).map(|()| None) };
        group.text.push_str(inside);
        self.continues = group.continues;
        self.hand_over(Span { text: &group.text, place: group.place }, Frame::Group)?;
        Ok(Some(line.skip(end + 1)))
    }

    /// Keeps a group open, and hands over its start once it is long.
    fn hold(&mut self, mut group: OpenGroup, more: &str, is_cut: bool) -> Result {
        group.text.push_str(more);
        if !is_cut {
            group.text.push('\n');
        }
        if group.text.len() >= BLOCK / 2 {
            let text = without_separator(&group.text);
            self.continues = group.continues;
            self.hand_over(Span { text, place: group.place }, Frame::Group)?;
            group.place = group.place.after(&group.text);
            group.text.clear();
            group.continues = true;
        }
        self.open = Some(group);
        Ok(())
    }

    /// Takes the text outside the groups, and counts its brackets.
    fn around_groups(&mut self, span: Span<'_>, frame: Frame, is_cut: bool) -> Result {
        if frame != Frame::Line && span.text.bytes().all(|byte| byte == b',' || byte == b' ') {
            return Ok(());
        }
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
        if frame != Frame::Line {
            self.close_outer(std::mem::take(&mut closers));
        }
        let says_something = |character: char| character.is_alphanumeric() || !character.is_ascii();
        let is_punctuation = frame != Frame::Line
            || span.text.bytes().all(|byte| is_bracket(byte) || b" \t,;".contains(&byte));
        if !is_punctuation || span.text.contains(says_something) || has_empty_pair(span.text) {
            self.plain(span, frame, is_cut)?;
        }
        self.close_outer(closers);
        // Prose may leave a bracket open, as a sad face does.
        if frame == Frame::Lead || is_cut || span.text.trim_end().ends_with('{') {
            let first = unclosed.first().map(|&at| span.skip(at).place);
            for place in std::iter::repeat_n(first, unclosed.len()).flatten() {
                self.open_outer(place);
            }
        }
        Ok(())
    }

    fn plain(&mut self, mut span: Span<'_>, frame: Frame, is_cut: bool) -> Result {
        if is_cut {
            span.text = without_separator(span.text);
        }
        if span.text.bytes().all(|byte| byte == b' ') {
            self.gap += u32::from(span.place.column == 1);
        } else {
            self.hand_over(span, frame)?;
        }
        self.continues = is_cut && frame == Frame::Line;
        Ok(())
    }

    fn hand_over(&mut self, span: Span<'_>, frame: Frame) -> Result {
        use std::mem::take;
        let gap = take(&mut self.gap);
        let continues = take(&mut self.continues);
        let follows_closer = take(&mut self.follows_closer);
        let is_round = take(&mut self.is_round);
        let is_nested = self.outer.is_some();
        (self.visit)(Piece { span, frame, gap, continues, is_nested, is_round, follows_closer })
    }

    fn open_outer(&mut self, place: Place) {
        self.outer.get_or_insert(Outer { place, depth: 0 }).depth += 1;
    }

    fn close_outer(&mut self, closers: usize) {
        if let Some(outer) = self.outer.take_if(|_| closers > 0) {
            self.outer =
                (outer.depth > closers).then(|| Outer { depth: outer.depth - closers, ..outer });
            self.follows_closer = true;
        }
    }
}

/// The text without the separator at which it was cut.
fn without_separator(text: &str) -> &str {
    let text = text.trim_end_matches([' ', '\n']);
    text.strip_suffix([',', ';', '\t', '/']).unwrap_or(text)
}

fn interruption(line: Span<'_>, opener: Place) -> ReadError {
    let what = quote(line.text);
    line.place.error(match line.text.trim_start().starts_with("...") {
        true => format!("the list was cut short at {what}"),
        false => format!("{what} stands in the brackets that open on line {}", opener.line),
    })
}
