//! Takes a text's pieces in turn, and puts what they hold on a sheet.

mod content;
mod digit_strings;
mod gather;
mod labelled;
mod lookalike;
mod run;
mod sift;
mod table;

use content::{Content, Recogniser};
use gather::Gatherer;
use run::RunKind;

use super::dialect::Dialect;
use super::error::Result;
use super::expect::{Expect, Subject};
use super::layouts::list::{HOLE, SHORTEST, is_permutation, tokens};
use super::layouts::{Layout, fen, named};
use super::prose::{self, LabelKind};
use super::sheet::{Introduction, ScannedText};
use super::text::{Delimiter, Piece, Span, cut, pattern};

pub(super) fn scan(text: &str, expect: Expect) -> Result<ScannedText> {
    let mut scanner = Scanner {
        recogniser: Recogniser { expect, numbers: Vec::new() },
        gatherer: Gatherer::new(expect),
        gap: 0,
        lead: Lead::default(),
        heading: ScannedText::NO_LABEL,
    };
    cut(text, |piece| scanner.take(piece))?;
    let mut sheet = scanner.gatherer.finish()?;
    sift::sift(&mut sheet, expect)?;
    Ok(sheet)
}

/// The last text that stood before a group.
#[derive(Default)]
struct Lead {
    text: String,
    label: u8,
    /// The last line on which it holds.
    line: u32,
}

struct Scanner {
    recogniser: Recogniser,
    gatherer: Gatherer,
    /// The empty and ruled lines since the last data.
    gap: u32,
    lead: Lead,
    /// The label for data that has none: the line above it, if that announces a draft.
    heading: u8,
}

impl Scanner {
    fn take(&mut self, piece: Piece<'_>) -> Result {
        self.gap += piece.gap;
        // Brackets may be doubled round one pair, as in `Some((0, 1))`.
        if piece.follows_closer && self.gatherer.run.as_ref().is_some_and(|run| run.queens() > 1) {
            self.gatherer.close_run()?;
        }
        match piece.frame {
            Delimiter::Line => self.line(piece),
            Delimiter::Group => self.group(piece),
            Delimiter::Lead => self.lead(piece.span),
            Delimiter::Tail => self.tail(piece.span),
        }
    }

    fn line(&mut self, piece: Piece<'_>) -> Result {
        let span = piece.span;
        let origin = Introduction {
            label: self.heading,
            is_bracketed: piece.is_nested,
            ..Introduction::plain(span.place)
        };
        let is_uva_table = self.gatherer.sheet.implied == Some(Dialect::Columns1);
        if is_uva_table && span.text.trim_start().starts_with('#') {
            return Ok(());
        } else if table::is_header(span, &mut self.gatherer.sheet)? {
            return self.gatherer.close();
        } else if let Some(content) = self.recogniser.content(span)
            && self.data(span, content, origin)?
        {
            return Ok(());
        } else if let Some(tail) = self.labelled(span, origin)? {
            return self.tail(tail);
        }
        self.gatherer.close()?;
        lookalike::refuse(span, self.recogniser.expect.size)?;
        self.heading = match LabelKind::of(span.text) {
            LabelKind::None | LabelKind::Answer => ScannedText::NO_LABEL,
            LabelKind::Other if !self.heads_squares(span.text) => ScannedText::NO_LABEL,
            kind => self.gatherer.sheet.add_label(span, kind, true),
        };
        self.note_source(span.text);
        self.gatherer.add_prose(span)
    }

    /// In a puzzle, `holes:` says what the squares below it are.
    fn heads_squares(&self, line: &str) -> bool {
        self.recogniser.expect.subject == Subject::Puzzle && line.trim_end().ends_with(':')
    }

    fn group(&mut self, piece: Piece<'_>) -> Result {
        let span = piece.span;
        let has_lead = piece.is_nested || self.lead.line == span.place.line;
        let has_label = has_lead && self.lead.label != ScannedText::NO_LABEL;
        let label = if has_label { self.lead.label } else { self.heading };
        if !has_lead {
            self.lead = Lead::default();
        }
        let is_tuple = piece.is_round && piece.is_nested;
        let origin = Introduction { place: span.place, label, is_bracketed: true, is_tuple };
        let is_row = span.text.len() >= SHORTEST && run::is_binary_row(span.text);
        match self.recogniser.content(span) {
            Some(Content::Numbers)
                if !is_row && matches!(self.recogniser.numbers[..], [only] if only != HOLE) =>
            {
                self.gatherer.close_run()?;
                let run = self.gatherer.run(RunKind::List, origin)?;
                run.extend(span, 0, &mut self.recogniser.numbers);
                Ok(())
            }
            Some(content) => self.data(span, content, origin).map(drop),
            None if span.text.eq_ignore_ascii_case("true") => {
                self.group(Piece { span: span.with_text("Q"), ..piece })
            }
            None if span.text.trim().is_empty() => self.remark(span.with_text("[]")),
            None => {
                lookalike::refuse_group(span, self.recogniser.expect.size)?;
                self.remark(span)
            }
        }
    }

    fn lead(&mut self, span: Span<'_>) -> Result {
        self.lead.line = span.place.line;
        // The same word may stand before each of a million pairs.
        if span.text == self.lead.text {
            return Ok(());
        }
        let span = self.data_among_words(span)?;
        let is_serial =
            !span.text.contains(char::is_alphabetic) && span.text.contains(['.', ')', ':']);
        if !is_serial {
            self.remark(span)?;
        }
        self.lead.label = self.gatherer.sheet.add_label(span, LabelKind::of(span.text), false);
        self.lead.text = span.text.to_owned();
        Ok(())
    }

    fn tail(&mut self, span: Span<'_>) -> Result {
        let span = self.data_among_words(span)?;
        if span.text.is_empty() { Ok(()) } else { self.remark(span) }
    }

    /// Takes any whole placements out of the text beside a group, and gives the rest.
    fn data_among_words<'a>(&mut self, mut span: Span<'a>) -> Result<Span<'a>> {
        let origin = Introduction::plain(span.place);
        let bare = span.skip_to(span.text.trim_start_matches([' ', ',', ']', ')', '}']));
        let bare =
            bare.take(bare.text.trim_end_matches([' ', ',', '[', '(', '{', ']', ')', '}']).len());
        let content = self.recogniser.content(bare).filter(|content| match content {
            Content::Numbers => self.recogniser.numbers.len() >= 3,
            Content::Chess(numbers) => numbers.len() > 2,
            Content::Named(_) => named::is_outright(bare.text),
            Content::Row(row) => row.has_queen() && row.width() >= SHORTEST,
            Content::Fen(_) | Content::Several(_) => true,
            Content::Rule => false,
        });
        if let Some(content) = content
            && self.data(bare, content, origin)?
        {
            return Ok(span.take(0));
        }
        while let Some(tail) = self.labelled(span, origin)? {
            span = tail;
        }
        Ok(span)
    }

    /// Takes a label and the data after it, and gives what is left of the line.
    fn labelled<'a>(&mut self, span: Span<'a>, origin: Introduction) -> Result<Option<Span<'a>>> {
        let Some(found) = labelled::find(span, &mut self.recogniser) else { return Ok(None) };
        if found.label.text.contains(char::is_alphabetic) {
            self.remark(found.label)?;
        } else {
            lookalike::refuse(found.label, self.recogniser.expect.size)?;
        }
        let label = match found.kind {
            LabelKind::None if origin.label != ScannedText::NO_LABEL => origin.label,
            kind => {
                // A heading holds no further than to the next label.
                self.heading = ScannedText::NO_LABEL;
                self.gatherer.sheet.add_label(found.label, kind, false)
            }
        };
        let origin = Introduction { place: found.data.place, label, ..origin };
        self.data(found.data, found.content, origin)?;
        Ok(Some(found.tail))
    }

    /// Takes words that stand beside data, and so do not end it.
    fn remark(&mut self, span: Span<'_>) -> Result {
        let size = self.recogniser.expect.size;
        lookalike::refuse(span, size)?;
        self.note_source(span.text);
        self.gatherer.sheet.add_sentence(span, &prose::read(span.text, size))
    }

    /// Takes what a layout has found, unless it turns out to be prose.
    fn data(&mut self, span: Span<'_>, content: Content<'_>, origin: Introduction) -> Result<bool> {
        let gap = std::mem::take(&mut self.gap);
        match content {
            Content::Numbers => return self.numbers(span, gap, origin),
            Content::Chess(mut numbers) => {
                self.gatherer.run(RunKind::Chess, origin)?.extend(span, gap, &mut numbers)
            }
            Content::Named(mut numbers) => {
                self.gatherer.run(RunKind::Named, origin)?.extend(span, gap, &mut numbers)
            }
            Content::Fen(field) => {
                self.gatherer.close()?;
                let (size, queens) = fen::parse(span.skip_to(field).take(field.len()))?;
                self.gatherer.sheet.add(origin, Layout::Fen, queens).size = size;
            }
            Content::Row(row) if row.is_ruler() => {}
            // A spreadsheet's empty row is a gap between pairs.
            Content::Row(row) if row.is_blank() && self.gatherer.has_open_pairs() => {
                self.gap = gap + 1
            }
            Content::Row(row) => self.gatherer.add_row(row, origin)?,
            Content::Several(parts) => self.several(span, &parts, origin)?,
            Content::Rule => self.gap = gap + 1,
        }
        Ok(true)
    }

    fn several(&mut self, mut rest: Span<'_>, parts: &[&str], origin: Introduction) -> Result {
        for part in parts {
            rest = rest.skip_to(part);
            let span = rest.take(part.len());
            match self.recogniser.content(span) {
                Some(content) => {
                    self.data(span, content, Introduction { place: span.place, ..origin })?;
                }
                None => lookalike::refuse_group(span, self.recogniser.expect.size)?,
            }
        }
        Ok(())
    }

    /// Takes the recogniser's numbers, unless they are prose.
    fn numbers(&mut self, span: Span<'_>, gap: u32, origin: Introduction) -> Result<bool> {
        let expect = self.recogniser.expect;
        let numbers = &mut self.recogniser.numbers;
        let open = self.gatherer.run.as_ref().map(|run| run.kind);
        let is_plain = !origin.is_bracketed && origin.label == self.heading;
        let is_line_of_pairs = expect.dialect.is_for_pairs() && numbers.len().is_multiple_of(2);
        let has_pairs = numbers.len() == 2 || is_line_of_pairs;
        let is_pair = has_pairs && !numbers.contains(&HOLE) && !expect.usual.is_for_lists();
        let may_be_total =
            !origin.is_bracketed && (expect.size.is_some() || open == Some(RunKind::List));
        let kind = match numbers.len() {
            _ if open == Some(RunKind::Wrapped) && is_plain => RunKind::Wrapped,
            // `2.` is a heading, or the end of a sentence.
            1 if span.text.ends_with('.') => return Ok(false),
            1 => RunKind::Lone,
            _ if is_pair && open == Some(RunKind::Pairs) => RunKind::Pairs,
            _ if may_be_total && content::is_grouped_number(span.text) => return Ok(false),
            // Placements with no separators, as in `2413 3142`.
            _ if tokens(span.text).all(is_digit_string) => {
                self.several(span, &Vec::from_iter(tokens(span.text)), origin)?;
                return Ok(true);
            }
            _ if is_pair => RunKind::Pairs,
            _ => {
                let is_uva_table = self.gatherer.sheet.implied == Some(Dialect::Columns1);
                let is_bare = !origin.is_bracketed;
                if is_uva_table || (is_bare && has_serial(span.text, numbers, expect)) {
                    numbers.remove(0);
                }
                self.gatherer.close_run()?;
                if is_bare && is_wrapped(numbers, expect) {
                    RunKind::Wrapped
                } else {
                    RunKind::List
                }
            }
        };
        self.gatherer.run(kind, origin)?.extend(span, gap, numbers);
        Ok(true)
    }

    /// Our own JSON counts from 0. UVa 750 has a table of the row of each column, from 1.
    fn note_source(&mut self, text: &str) {
        if text.contains("\"solver\":") {
            self.gatherer.sheet.implied = Some(Dialect::List);
        } else if text.trim_start().starts_with("SOLN")
            && self.recogniser.expect.subject == Subject::Answers
        {
            self.gatherer.sheet.implied = Some(Dialect::Columns1);
        }
    }
}

/// Whether the first of the numbers is none of the list: a bullet, or a serial number that one wide
/// gap sets off.
fn has_serial(line: &str, numbers: &[u32], expect: Expect) -> bool {
    let has_bullet = expect.subject == Subject::Answers
        && line.trim_start().starts_with("- ")
        && is_permutation(&numbers[1..]);
    let has_gap = pattern!(r"^\s*\d+( {4,}|\t)\s*\d+( {1,3}\d+){3,}\s*$").is_match(line);
    has_bullet || has_gap
}

/// Numbers that are too large for their own line are the start of a longer list.
fn is_wrapped(numbers: &[u32], expect: Expect) -> bool {
    let large = numbers.iter().filter(|&&number| number != HOLE && number as usize > numbers.len());
    3 * large.count() > numbers.len() && expect.size.is_none_or(|size| size > numbers.len())
}

fn is_digit_string(word: &str) -> bool {
    let digits: Option<Vec<_>> = word.chars().map(|digit| digit.to_digit(10)).collect();
    digits.is_some_and(|digits| is_permutation(&digits))
}
