//! Collects rows and runs of numbers until they end, and then puts them on the sheet.

use super::run::{PieceRun, RunKind, is_binary_row};
use super::{lookalike, table};
use crate::LARGEST_GRID;
use crate::read::dialect::Dialect;
use crate::read::error::{ReadError, Result};
use crate::read::expect::{Expect, Subject};
use crate::read::layouts::grid::{Marks, Row, stack};
use crate::read::layouts::list;
use crate::read::layouts::named;
use crate::read::prose::{self, LabelKind, Meaning};
use crate::read::sheet::{Introduction, Layout, LineStart, ScannedText};
use crate::read::text::{Span, pattern};

/// No grid has more rows, with a ruled line and a margin for each.
const MOST_ROWS: usize = 3 * LARGEST_GRID + 3;

#[derive(Default)]
pub(super) struct Gatherer {
    pub(super) sheet: ScannedText,
    expect: Expect,
    pub(super) run: Option<PieceRun>,
    rows: Vec<Row>,
    origins: Vec<Introduction>,
    sure_rows: usize,
    last_prose: Option<LineStart>,
    /// Whether the text has ended.
    is_at_end: bool,
}

impl Gatherer {
    pub(super) fn new(expect: Expect) -> Self {
        Self { sheet: ScannedText::new(), expect, ..Self::default() }
    }

    pub(super) fn finish(mut self) -> Result<ScannedText> {
        self.close_run()?;
        self.is_at_end = true;
        self.close_rows()?;
        Ok(self.sheet)
    }

    /// The open run of this kind, or a new one.
    pub(super) fn run(&mut self, kind: RunKind, origin: Introduction) -> Result<&mut PieceRun> {
        let goes_on =
            |run: &PieceRun| run.kind == kind && !self.is_another_step(run.origin, origin);
        if !self.run.as_ref().is_some_and(goes_on) {
            self.close_run()?;
            // Lone numbers may yet turn out to be rows of 0 and 1.
            if kind != RunKind::Lone {
                self.close_rows()?;
            }
        }
        Ok(self.run.get_or_insert_with(|| PieceRun::new(kind, origin)))
    }

    pub(super) fn has_open_pairs(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.kind == RunKind::Pairs)
    }

    /// Whether one of the two is labelled as a step of a search, and the other otherwise.
    fn is_another_step(&self, earlier: Introduction, later: Introduction) -> bool {
        let label = |origin: Introduction| &self.sheet.labels[usize::from(origin.label)];
        earlier.label != later.label
            && [earlier, later].into_iter().any(|origin| label(origin).kind == LabelKind::Draft)
    }

    pub(super) fn add_row(&mut self, row: Row, origin: Introduction) -> Result {
        let width = row.width();
        self.close_run_before(width)?;
        let follows_brackets = self.origins.last().is_some_and(|last| last.is_bracketed);
        if follows_brackets && !origin.is_bracketed && row.is_dashes() && !row.has_separators() {
            // It is a ruled line, since the rows have brackets.
            return Ok(());
        }
        let is_another_board = |last: &Introduction| {
            last.is_bracketed != origin.is_bracketed || self.is_another_step(*last, origin)
        };
        if self.origins.last().is_some_and(is_another_board) {
            self.close_rows()?;
        }
        self.sure_rows += usize::from(row.is_sure());
        self.rows.push(row);
        self.origins.push(origin);
        // A long series of grids is stacked as it comes.
        let ends_grid = self.sure_rows >= LARGEST_GRID && self.sure_rows.is_multiple_of(width);
        if ends_grid || self.rows.len() > MOST_ROWS { self.close_rows() } else { Ok(()) }
    }

    /// Takes a whole line that holds no queens.
    pub(super) fn add_prose(&mut self, line: Span<'_>) -> Result {
        let mut sentence = prose::read(line.text, self.expect.size);
        let is_bare = matches!(&sentence.figures[..], [figure] if figure.meaning == Meaning::Bare);
        let above = self.last_prose.replace(LineStart::of(line));
        let label = above.filter(|above| above.place.line + 1 == line.place.line);
        // The number under `Time:` is no total.
        if let Some(label) = label.filter(|label| is_bare && label.text.trim_end().ends_with(':')) {
            let joined = prose::read(&format!("{} {}", label.text, line.text), self.expect.size);
            let is_kept = joined.figures.last().is_some_and(|figure| figure.ends_line);
            sentence.figures.retain(|_| is_kept);
        }
        if self.sheet.damaged_row.is_none() {
            self.sheet.damaged_row = table::damaged_row(line, &sentence);
        }
        self.sheet.add_prose(line);
        self.sheet.add_sentence(line, &sentence)
    }

    pub(super) fn close(&mut self) -> Result {
        self.close_run()?;
        self.close_rows()
    }

    pub(super) fn close_run(&mut self) -> Result {
        self.close_run_before(0)
    }

    /// `next_width` is that of the row that follows, or 0.
    fn close_run_before(&mut self, next_width: usize) -> Result {
        let Some(run) = self.run.take() else { return Ok(()) };
        match run.kind {
            RunKind::Lone if !run.is_list(self.expect) => self.add_lone_numbers(&run, next_width),
            RunKind::Named if is_no_placement(&run, self.expect) => {
                run.entries.iter().try_for_each(|entry| self.add_prose(entry.text.span()))
            }
            RunKind::Pairs if self.is_smallest_grid(&run) => {
                let queens = (0..4).filter(|&square| run.numbers[square as usize] == 1);
                let queens = queens.flat_map(|square| [square / 2, square % 2]).collect();
                self.sheet.add(run.origin, Layout::Grid, queens).size = 2;
                Ok(())
            }
            _ => self.add_placements(run),
        }
    }

    fn expects_grid(&self) -> bool {
        self.expect.subject == Subject::Puzzle || self.expect.usual.is_for_grids()
    }

    /// Whether two pairs of 0 and 1 are rather a board of size 2.
    fn is_smallest_grid(&self, run: &PieceRun) -> bool {
        let (upper, lower) = run.numbers.split_at(2);
        let may_be_grid = self.expects_grid() || upper == lower;
        may_be_grid
            && !self.expect.dialect.is_for_pairs()
            && run.queens() == 2
            && run.numbers.iter().all(|&number| number <= 1)
    }

    fn add_placements(&mut self, mut run: PieceRun) -> Result {
        self.close_rows()?;
        let mut all = 0..run.numbers.len();
        let is_sized = self.expect.dialect == Dialect::SizedList && run.kind.layout().is_list();
        if run.kind == RunKind::Lone || is_sized {
            all = run.without_header_and_total(self.expect)?;
            for offset in (0..all.start).chain(all.end..run.numbers.len()) {
                // It stands on the side of the list on which it was written.
                let mut place = run.place_of(offset);
                place.column -= u32::from(offset == 0);
                self.add_prose(Span { text: &run.numbers[offset].to_string(), place })?;
            }
            let has_number = |above: &&LineStart| {
                pattern!(r"[:=]\s*\d+$").is_match(&above.text)
                    && above.line() + 1 == run.origin.place.line as usize
            };
            if let Some(label) = self.last_prose.as_ref().filter(has_number)
                && !list::is_permutation(&run.numbers[all.clone()])
                && all.len() < self.expect.size.unwrap_or(usize::MAX)
            {
                return Err(label.place.error(format!("the list may start in the line {label}")));
            } else if run.kind == RunKind::Lone {
                self.sheet.notes.add("the numbers, one to a line, are read as one list");
            }
        }
        let placements = run.placements(all, self.expect);
        let start = self.sheet.store(std::mem::take(&mut run.numbers));
        for part in placements {
            let origin = Introduction { place: run.place_of(part.start), ..run.origin };
            self.sheet.add_stored(origin, run.kind.layout(), start + part.start..start + part.end);
        }
        Ok(())
    }

    /// Takes each as prose, or as a row if it has a row of 0 and 1 of its width beside it.
    fn add_lone_numbers(&mut self, run: &PieceRun, next_width: usize) -> Result {
        let row_at = |index: usize| {
            let span = run.entries.get(index)?.text.span();
            let digits = span.text.trim_matches(|mark: char| !mark.is_ascii_digit());
            Row::of_characters(span.skip_to(digits).take(digits.len()))
        };
        let is_binary = |row: &Row| is_binary_row(row.span().text);
        for (index, entry) in run.entries.iter().enumerate() {
            let is_in_grid = |row: &Row| {
                let below = match row_at(index + 1) {
                    Some(below) if is_binary(&below) || is_binary(row) => below.width(),
                    Some(_) => 0,
                    None => next_width,
                };
                let above = self.rows.last().map_or(0, Row::width);
                // `10` is far more often a size or a total.
                let is_smallest_row = is_binary(row) && self.expects_grid();
                let is_wide = row.width() > 2 || is_smallest_row;
                is_wide && [above, below].contains(&row.width())
            };
            match row_at(index).filter(is_in_grid) {
                Some(row) => {
                    self.add_row(row, Introduction { place: entry.text.place, ..run.origin })?
                }
                None => {
                    self.close_rows()?;
                    self.add_prose(entry.text.span())?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn close_rows(&mut self) -> Result {
        if self.rows.is_empty() {
            return Ok(());
        }
        let rows = std::mem::take(&mut self.rows);
        let origins = std::mem::take(&mut self.origins);
        self.sure_rows = 0;
        let origin_of = |row: &Row| {
            let index = origins.partition_point(|origin| origin.place < row.span().place);
            origins[index.min(origins.len() - 1)]
        };
        let others = match stack(&rows, self.expect.dialect) {
            Ok(stacked) => {
                for grid in &stacked.grids {
                    self.add_grid(grid, origin_of(&grid[0]), stacked.had_side_labels)?;
                }
                stacked.others
            }
            Err(_) if are_lists(&rows) && !self.expect.usual.is_for_grids() => rows,
            Err(error) => return Err(self.prompt_in_row(&rows[0]).unwrap_or(error)),
        };
        for row in &others {
            match as_list(row) {
                Some(list) => _ = self.sheet.add(origin_of(row), Layout::List, list),
                None if pattern!(r"^[-\s_*#.,;|]*$").is_match(row.span().text) => {}
                None => {
                    match origin_of(row).is_bracketed {
                        true => lookalike::refuse_group(row.span(), self.expect.size)?,
                        false => lookalike::refuse(row.span(), self.expect.size)?,
                    }
                    self.add_prose(row.span())?;
                }
            }
        }
        Ok(())
    }

    /// The error for a grid whose first row stands at the end of the line of prose above it.
    fn prompt_in_row(&self, second: &Row) -> Option<ReadError> {
        let line = self.last_prose.as_ref();
        let line = line.filter(|line| line.place.line + 1 == second.span().place.line)?;
        let (_, end) =
            line.text.split_at_checked(line.text.len().checked_sub(second.span().text.len())?)?;
        Row::parse(line.span().skip_to(end))
            .filter(|row| row.has_queen() && row.width() == second.width())?;
        Some(line.place.error(format!("the prompt runs into the first row of the board, in {line}; end the prompt with a colon or a new line")))
    }

    fn add_grid(&mut self, grid: &[Row], origin: Introduction, has_side_labels: bool) -> Result {
        // A lone dash or star is an ornament, unless nothing else can be the board.
        let is_all_there_is = self.is_at_end && self.sheet.found.is_empty();
        let may_be_board = self.expect.size.map_or(is_all_there_is, |size| size == 1)
            && self.expect.queen_mark.is_none_or(|mark| grid[0].span().text.contains(mark));
        if grid.len() == 1 && !grid[0].has_queen() && !may_be_board {
            return Ok(());
        }
        let (dialect, notes) = (self.expect.dialect, &mut self.sheet.notes);
        let marks = match self.expect.subject {
            Subject::Answers => Marks::of_answer(grid, dialect, notes)?,
            Subject::Puzzle => Marks::of_puzzle(grid, dialect, notes)?,
        };
        if self.expect.subject == Subject::Puzzle && self.sheet.found.is_empty() {
            self.sheet.blocked = marks.blocked().collect();
        }
        self.sheet.queen_mark = marks.queen_mark();
        let queens = marks.queens().flat_map(|queen| [queen.row as u32, queen.column as u32]);
        let found = self.sheet.add(origin, Layout::Grid, queens.collect());
        found.size = grid.len() as u32;
        found.has_side_labels = has_side_labels;
        Ok(())
    }
}

/// Whether named pairs are rather a count for a size, as in `Q(8) = 92`, or numbered lines.
fn is_no_placement(run: &PieceRun, expect: Expect) -> bool {
    let largest = run.queens().max(expect.size.unwrap_or(0));
    let large = run.numbers.chunks(2).filter(|pair| pair[1] as usize > largest).count();
    let is_outright = run.entries.iter().all(|entry| named::is_outright(&entry.text.text));
    match run.queens() {
        _ if run.is_long() => false,
        _ if expect.subject == Subject::Puzzle && is_outright => false,
        1 => !is_outright && (expect.size != Some(1) || large > 0),
        queens => 2 * large > queens,
    }
}

/// The row as a list, if it has a number: `0 0 0 0`, or `1 . . .`.
fn as_list(row: &Row) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    let is_list = list::parse(row.span().text, &mut numbers);
    (is_list && numbers.len() > 1 && row.span().text.contains(|digit: char| digit.is_ascii_digit()))
        .then_some(numbers)
}

/// Whether rows that make no grid are lists, and far too few for a grid that has lost some.
fn are_lists(rows: &[Row]) -> bool {
    let lists: Vec<_> = rows.iter().filter_map(as_list).collect();
    let is_ornament = |row: &Row| !row.is_sure() && !row.span().text.contains(['.', '0']);
    let width = lists.first().map_or(0, Vec::len);
    let are_few = (1..=LARGEST_GRID).contains(&width) && 2 * lists.len() <= width;
    are_few && rows.iter().all(|row| as_list(row).is_some() || is_ornament(row))
}
