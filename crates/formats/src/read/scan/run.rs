//! Numbers that come a few at a time, such as a pair to a line, and make one placement or several.

use std::ops::Range;

use crate::read::dialect::Dialect;
use crate::read::error::Result;
use crate::read::expect::{Expect, Subject};
use crate::read::layouts::list::{self, HOLE, SHORTEST};
use crate::read::queens::ReadQueens;
use crate::read::sheet::{Introduction, Layout, LineStart, append};
use crate::read::text::{Place, Span};

/// Only so many pieces of a run are remembered. A longer one can be nothing but queens.
const MOST_ENTRIES: usize = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RunKind {
    /// One number to a line: a list, or else sizes, totals and the like.
    Lone,
    /// A list on one line or in one pair of brackets.
    List,
    /// A list on several lines.
    Wrapped,
    Pairs,
    Named,
    Chess,
}

impl RunKind {
    pub(super) fn layout(self) -> Layout {
        match self {
            Self::Lone | Self::List | Self::Wrapped => Layout::List,
            Self::Pairs => Layout::Pairs,
            Self::Named => Layout::Named,
            Self::Chess => Layout::Chess,
        }
    }

    /// How many numbers make a queen.
    fn stride(self) -> usize {
        if self.layout().is_list() { 1 } else { 2 }
    }
}

/// One piece of a run.
pub(super) struct RunEntry {
    /// How many numbers come before it.
    offset: usize,
    pub(super) text: LineStart,
}

pub(super) struct PieceRun {
    pub(super) kind: RunKind,
    pub(super) origin: Introduction,
    pub(super) numbers: Vec<u32>,
    pub(super) entries: Vec<RunEntry>,
    /// Where the text suggests that a new placement starts.
    breaks: Vec<usize>,
    last_gap: u32,
    last_line: u32,
    /// How many numbers come before the last line.
    line_offset: usize,
}

impl PieceRun {
    pub(super) fn new(kind: RunKind, origin: Introduction) -> Self {
        Self {
            kind,
            origin,
            numbers: Vec::new(),
            entries: Vec::new(),
            breaks: Vec::new(),
            last_gap: u32::MAX,
            last_line: origin.place.line,
            line_offset: 0,
        }
    }

    /// `gap` is the number of empty or ruled lines before the piece.
    pub(super) fn extend(&mut self, span: Span<'_>, gap: u32, numbers: &mut Vec<u32>) {
        let offset = self.numbers.len();
        if span.place.line != self.last_line {
            let had_several = self.kind.stride() == 2 && offset - self.line_offset > 2;
            if gap > self.last_gap || had_several {
                self.breaks.push(offset);
            }
            self.last_gap = gap;
            self.last_line = span.place.line;
            self.line_offset = offset;
        }
        if self.entries.len() < MOST_ENTRIES && self.kind != RunKind::List {
            self.entries.push(RunEntry { offset, text: LineStart::of(span) });
        }
        append(&mut self.numbers, numbers);
    }

    pub(super) fn queens(&self) -> usize {
        self.numbers.len() / self.kind.stride()
    }

    /// Whether it is too long for anything but queens.
    pub(super) fn is_long(&self) -> bool {
        self.entries.len() == MOST_ENTRIES
    }

    /// Where the piece that holds this number starts.
    pub(super) fn place_of(&self, offset: usize) -> Place {
        let after = self.entries.partition_point(|entry| entry.offset <= offset);
        after.checked_sub(1).map_or(self.origin.place, |index| self.entries[index].text.place)
    }

    /// Whether numbers on lines of their own are a list. Most must be as small as columns.
    pub(super) fn is_list(&self, expect: Expect) -> bool {
        let count = self.numbers.len();
        let largest = expect.size.unwrap_or(count);
        let is_small = |&&number: &&u32| number == HOLE || number as usize <= largest;
        let small = self.numbers.iter().filter(is_small).count();
        let binary = self.entries.iter().filter(|entry| is_binary_row(&entry.text.text)).count();
        let is_long_enough = match (expect.subject, expect.size) {
            (Subject::Answers, Some(size)) => size >= SHORTEST && count >= size,
            _ => count >= 3,
        };
        let are_columns = is_long_enough && 2 * small > count && 2 * binary <= count;
        self.is_long() || (are_columns && !expect.dialect.is_for_pairs())
    }

    /// The numbers of a list without the n before them or the total after them.
    pub(super) fn without_header_and_total(&self, expect: Expect) -> Result<Range<usize>> {
        /// A longer list does not start with its own length by chance.
        const LONGEST_IN_DOUBT: usize = 64;
        let count = self.numbers.len();
        let first = self.numbers[0] as usize;
        let last = self.numbers[count - 1] as usize;
        let in_doubt = || {
            let error = self.origin.place.error("the first number may be n, or the first column");
            Err(error.settled_by(&[Dialect::SizedList, Dialect::List, Dialect::List1]))
        };
        if expect.dialect == Dialect::SizedList {
            return Ok(1..count);
        } else if expect.subject == Subject::Puzzle {
            return Ok(0..count);
        }
        let is_open = !expect.dialect.is_for_lists();
        let Some(size) = expect.size.filter(|&size| size > 0) else {
            // With n in front, a list that counts from 0 may be a whole list too.
            return match is_open && first + 1 == count && list::is_permutation(&self.numbers[1..]) {
                true if count > LONGEST_IN_DOUBT => Ok(1..count),
                true if !ReadQueens::in_columns(self.numbers.clone()).is_solution() => in_doubt(),
                _ => Ok(0..count),
            };
        };
        let is_total = |number: usize| number == count / size && number >= 2;
        match count % size {
            1 if is_total(last) => Ok(0..count - 1),
            1 if is_total(first) => Ok(1..count),
            1 if first == size && is_open => in_doubt(),
            2 if first == size && is_total(last) => Ok(1..count - 1),
            _ => Ok(0..count),
        }
    }

    /// Cuts these of its numbers into placements: where the text has breaks, and then by size.
    pub(super) fn placements(&self, all: Range<usize>, expect: Expect) -> Vec<Range<usize>> {
        let stride = self.kind.stride();
        let is_whole = |part: &Range<usize>| self.span_of(part) * stride == part.len();
        if self.kind == RunKind::List || expect.subject == Subject::Puzzle || is_whole(&all) {
            return vec![all];
        }
        let mut placements = Vec::new();
        for part in cut_at(all, self.breaks.iter().copied()) {
            let size = expect.size.unwrap_or_else(|| self.span_of(&part));
            let smallest = if expect.size.is_some() { 1 } else { SHORTEST };
            if is_whole(&part) || size < smallest {
                placements.push(part);
            } else if part.len().is_multiple_of(size * stride) {
                placements
                    .extend(part.step_by(size * stride).map(|start| start..start + size * stride));
            } else if self.kind == RunKind::Wrapped && !self.is_long() {
                // The lines were no parts of one list after all.
                placements.extend(cut_at(part, self.entries.iter().map(|entry| entry.offset)));
            } else {
                placements.push(part);
            }
        }
        placements
    }

    /// The size of the smallest board that has all these rows, or columns of a list.
    fn span_of(&self, part: &Range<usize>) -> usize {
        let mut largest = 0;
        let mut has_zero = false;
        for &number in self.numbers[part.clone()].iter().step_by(self.kind.stride()) {
            largest = largest.max(if number == HOLE { 0 } else { number });
            has_zero |= number == 0;
        }
        largest as usize + usize::from(has_zero)
    }
}

fn cut_at(all: Range<usize>, offsets: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = all.start;
    for end in offsets.filter(|offset| (all.start + 1..all.end).contains(offset)).chain([all.end]) {
        parts.push(start..end);
        start = end;
    }
    parts
}

pub(super) fn is_binary_row(text: &str) -> bool {
    let text = text.trim_matches([' ', '\t', ',', ';', '"', '\'', '|']);
    text.len() >= 2 && text.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}
