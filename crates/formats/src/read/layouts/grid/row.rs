//! A piece of text as a row of a grid.

use super::cell::{BLANK, BLOCKED, Cell, QUEEN, ZERO};
use super::split::{padded_cell, split};
use crate::read::text::{Place, Span};

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(super) cells: Vec<Cell>,
    /// How many cells have been taken off its left as a margin.
    margin: usize,
    text: String,
    place: Place,
}

impl Row {
    /// The row, if the text holds only cells.
    pub(crate) fn parse(span: Span<'_>) -> Option<Self> {
        /// No row of the largest grid is longer, however its cells are written.
        const LONGEST: usize = 64 * crate::LARGEST_GRID;
        let tokens = split(Some(span.text).filter(|text| text.len() <= LONGEST)?)?;
        let cells = tokens.into_iter().map(padded_cell).collect::<Option<Vec<_>>>()?;
        if cells.is_empty() || is_formula(&cells) {
            return None;
        }
        let mut row = Self { cells, margin: 0, text: span.text.to_owned(), place: span.place };
        // Where empty squares have a mark, blanks at the ends are margins.
        if row.cells.iter().any(|cell| cell.is_visibly_empty()) {
            row.keep(row.filled());
        }
        Some(row)
    }

    /// The row with one character to a square.
    pub(crate) fn of_characters(span: Span<'_>) -> Option<Self> {
        let cells = span.text.trim_end().chars().map(Cell::of).collect::<Option<_>>()?;
        Some(Self { cells, margin: 0, text: span.text.to_owned(), place: span.place })
    }

    /// A row that has no text to point at.
    pub(super) fn of_cells(cells: Vec<Cell>) -> Self {
        Self { cells, margin: 0, text: String::new(), place: Place::START }
    }

    pub(crate) fn span(&self) -> Span<'_> {
        Span { text: &self.text, place: self.place }
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether it can be nothing but a row of a board, unlike `-----` or `:-)`.
    pub(crate) fn is_sure(&self) -> bool {
        let count = |wanted: Cell| self.cells.iter().filter(|&&cell| cell == wanted).count();
        let is_punctuation = |cell: &Cell| matches!(cell, Cell::Mark('!' | '?'));
        let has_odd_one_out = self.width() >= 3
            && self.cells[..2].iter().any(|&cell| count(cell) == self.width() - 1)
            && !self.cells.iter().any(is_punctuation);
        let has_blocked = self.cells.iter().any(|&cell| cell == BLOCKED || cell.is_disputed());
        let has_empty = count(Cell::Mark('.')) + count(ZERO) > 0;
        self.has_queen() || has_odd_one_out || (has_blocked && has_empty)
    }

    pub(crate) fn has_queen(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_queen())
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.filled().is_empty()
    }

    pub(crate) fn is_dashes(&self) -> bool {
        self.sole_mark() == Some(Cell::Mark('-'))
    }

    /// Whether it is a queen with a tab at her side, as in a tabbed grid for n = 1.
    pub(crate) fn is_lone_queen(&self) -> bool {
        self.width() <= 3 && self.text.contains('\t') && self.filled().len() == 1
    }

    /// Whether it is the letters above or below a board: `a b c d`.
    pub(crate) fn is_ruler(&self) -> bool {
        let letters = || self.cells.iter().filter(|&&cell| cell != BLANK);
        let runs_from = |first: char| {
            letters().zip(first..).all(|(&cell, letter)| Some(cell) == Cell::of(letter))
        };
        letters().count() >= 2 && (runs_from('a') || runs_from('A'))
    }

    /// The one mark that it has, if it has no other.
    pub(super) fn sole_mark(&self) -> Option<Cell> {
        self.cells.first().copied().filter(|first| self.cells.iter().all(|cell| cell == first))
    }

    pub(crate) fn has_separators(&self) -> bool {
        self.text.trim().chars().count() > self.width()
    }

    /// The cells from the first to the last that is not blank.
    pub(super) fn filled(&self) -> std::ops::Range<usize> {
        let end = self.cells.iter().rposition(|&cell| cell != BLANK).map_or(0, |last| last + 1);
        self.cells[..end].iter().take_while(|&&cell| cell == BLANK).count()..end
    }

    pub(super) fn keep(&mut self, cells: std::ops::Range<usize>) {
        self.cells.truncate(cells.end);
        self.cells.drain(..cells.start);
        self.margin += cells.start;
    }

    /// The place of a cell, or of the row's end if it has no such cell.
    pub(super) fn place_of(&self, column: usize) -> Place {
        let tokens =
            split(&self.text).unwrap_or_else(|| self.text.split_inclusive(|_| true).collect());
        let token = tokens.get(self.margin + column).copied();
        let end = &self.text[self.text.trim_end().len()..];
        self.span().skip_to(token.map_or(end, str::trim_start)).place
    }
}

/// Whether the cells are rather something like `n = 4` or `8 x 8`, or a list of numbers.
fn is_formula(cells: &[Cell]) -> bool {
    let numbers = || cells.iter().filter(|cell| matches!(cell, Cell::Number(_)));
    let large = numbers().filter(|cell| !cell.is_known()).count();
    let is_short = cells.len() <= 3 && !cells.contains(&ZERO);
    let suits_numbers = |cell: &Cell| match *cell {
        Cell::Number(_) | QUEEN | Cell::Mark('.' | '_' | ' ') => true,
        Cell::Mark(mark) => !is_short && !"?nN".contains(mark),
    };
    let is_stray_letter =
        |cell: &Cell| !cell.is_known() && matches!(cell, Cell::Mark(mark) if mark.is_alphabetic());
    let has_slip = large > 0 && cells.contains(&ZERO) && cells.iter().any(is_stray_letter);
    let has_stray_mark = numbers().next().is_some() && !cells.iter().all(suits_numbers);
    // A row has at most its number at either end.
    large > 2 || has_slip || has_stray_mark
}
