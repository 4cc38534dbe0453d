//! A text as answers to verify.

use std::io::Read;

use nqueens_core::Board;

use super::board;
use super::choice::{Reading, Series};
use super::dialect::Dialect;
use super::error::{Noted, Notes, Result};
use super::layouts::list::HOLE;
use super::notation::{Axes, Expect, Notation, Shape, Subject};
use super::prose::{Figure, LabelKind, Meaning};
use super::queens::Queens;
use super::repeats;
use super::scan::scan;
use super::sheet::{Found, Layout, Origin, Said, Sheet};
use super::stated::Statements;
use super::steps;
use super::text::{Blocks, Ignore, Place};

/// Reads one placement or many, each with the line on which it starts.
pub fn read_placements(bytes: &[u8], dialect: Dialect) -> Result<Noted<Vec<(usize, Queens)>>> {
    let Noted { value, notes } = Placements::read(bytes, dialect, &Ignore::default())?;
    Ok(Noted { value: value.iter().collect(), notes })
}

/// The placements in a file, at four bytes a number. The text itself is never held whole.
#[derive(Debug)]
pub struct Placements {
    sheet: Sheet,
    reading: Reading,
    statements: Statements,
    /// The board of a file that gives its queens as a puzzle, with blocked squares.
    board: Option<Board>,
}

impl Placements {
    /// Reads at least one placement, leaving out the lines that `ignore` matches.
    pub fn read(input: impl Read, dialect: Dialect, ignore: &Ignore) -> Result<Noted<Self>> {
        let read = Self::with_steps(input, dialect, ignore)?;
        steps::refuse(&read.value.sheet, |index, found| read.value.is_step(index, found))?;
        Ok(read)
    }

    /// The same, but it takes those too that may be only steps on the way to an answer.
    pub fn with_steps(input: impl Read, dialect: Dialect, ignore: &Ignore) -> Result<Noted<Self>> {
        let notation = Notation::from(dialect);
        let mut text = Blocks::new(input);
        let start = text.peek()?;
        let origin = Origin::plain(Place::START);
        let mut sheet = Sheet::new();
        let mut board = None;
        if is_empty_board(&start) {
            sheet.add(origin, Layout::List, Vec::new())?;
        } else if board::states_constraints(&start) {
            let whole = text.rest()?;
            let lines = whole.lines().map(|line| if ignore.matches(line) { "" } else { line });
            let kept = lines.collect::<Vec<_>>().join("\n");
            let Noted { value, notes } = board::read_board(kept.as_bytes(), dialect, None)?;
            let queens =
                value.fixed().iter().flat_map(|queen| [queen.row as u32, queen.column as u32]);
            sheet.add(origin, Layout::Grid, queens.collect())?.size = value.size() as u32;
            sheet.notes = Notes(notes);
            board = Some(value);
        } else {
            sheet = scan(text, ignore, Expect { subject: Subject::Answers, notation, size: None })?;
            if dialect == Dialect::Auto || notation.is_for_lists() {
                sheet.take_lone_column()?;
            }
        }
        if sheet.found.is_empty() {
            return Err(sheet.nothing_found("placement"));
        }
        let statements = Statements::of(&sheet)?;
        if !notation.is_for_pairs() {
            take_lone_pairs_for_lists(&mut sheet, &statements);
        }
        let mut notes = std::mem::take(&mut sheet.notes);
        let reading = choose(&sheet, &statements, notation, &mut notes)?;
        let mut placements = Self { sheet, reading, statements, board };
        placements.drop_repeats();
        placements.note_statements(&mut notes);
        Ok(notes.on(placements))
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.sheet.found.len()
    }

    /// Each of them, with the line on which it starts.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Queens)> {
        (0..self.count()).map(|index| (self.sheet.found[index].line(), self.queens(index, None)))
    }

    /// The same as answers to `board`, which gives its size to those that are only a list of squares.
    pub fn iter_on(&self, board: &Board) -> impl Iterator<Item = (usize, Queens)> {
        (0..self.count())
            .map(|index| (self.sheet.found[index].line(), self.queens(index, Some(board))))
    }

    fn queens(&self, index: usize, board: Option<&Board>) -> Queens {
        let found = &self.sheet.found[index];
        let stated = self.statements.about(&self.sheet, index);
        let own_size = found.size as usize;
        let size = match stated.size {
            _ if self.reading.notation.shape == Shape::CountedPairs => board::CHESSBOARD,
            Some(size) => size.what.value as usize,
            None => board.filter(|_| !found.layout.has_size()).map_or(own_size, Board::size),
        };
        let queens = self.reading.queens(&self.sheet, found, size);
        match (&self.board, stated.queens) {
            (Some(board), _) => queens.on_board(board.clone()),
            (None, Some(wanted)) => {
                let board = queens.board().with_queens(wanted.what.value as usize);
                queens.on_board(board)
            }
            (None, None) => queens,
        }
    }

    /// A draft or an opening board with no queens, which is no solution and has another after it.
    fn is_step(&self, index: usize, found: &Found) -> bool {
        let is_draft = self.sheet.label(found).kind == LabelKind::Draft;
        let is_opening = index == 0 && self.sheet.numbers(found).is_empty();
        (is_draft || is_opening)
            && index + 1 < self.count()
            && !self.queens(index, None).is_solution()
    }

    fn drop_repeats(&mut self) {
        /// Comparing takes far more memory than holding, and changes only the count.
        const MOST_QUEENS: usize = 5_000_000;
        let found = &self.sheet.found;
        let queens =
            || found.iter().map(|found| self.sheet.numbers(found).len() + 16).sum::<usize>();
        if repeats::has_several_layouts(found) && queens() <= MOST_QUEENS {
            let queens: Vec<_> = self.iter().map(|(_, queens)| queens).collect();
            let mut is_repeat = repeats::find(found, &queens).into_iter();
            self.sheet.found.retain(|_| is_repeat.next() == Some(false));
        }
    }

    /// Says which line a placement is held to, where that is not its own size.
    fn note_statements(&self, notes: &mut Notes) {
        let differing = (0..self.count()).find_map(|index| {
            let stated = self.statements.about(&self.sheet, index);
            let own = u128::from(self.sheet.found[index].size);
            let queens = stated.queens.filter(|queens| {
                stated.size.is_some_and(|size| size.what.value != queens.what.value)
            });
            queens.or(stated.size.filter(|size| size.what.value != own))
        });
        if let Some(figure) = differing {
            let what =
                if figure.what.meaning == Meaning::Queens { "the number of queens" } else { "n" };
            let Said { line, what: Figure { value, .. }, .. } = figure;
            notes.add(&format!("line {} gives {what} as {value}: {line}", line.line()));
        }
    }
}

/// Whether this is how one of our formats writes the solution for n = 0.
pub(super) fn is_empty_board(text: &str) -> bool {
    let has = |part| text.starts_with('{') && text.contains(part);
    matches!(text, "\n")
        || matches!(text.trim(), "()" | "[[]]")
        || has("\"n\":0") && (has("\"solution\":[]") || has("\"solutions\":[[]]"))
}

/// Two numbers are a list for n = 2, unless the text says that they are the square of one queen.
fn take_lone_pairs_for_lists(sheet: &mut Sheet, statements: &Statements) {
    let names_squares =
        sheet.prose.iter().any(|prose| prose.template.to_lowercase().contains("row"));
    let is_counted = sheet.bare().next().is_some_and(|header| header.what.value == 1);
    for index in 0..sheet.found.len() {
        let found = &sheet.found[index];
        let is_list = || match statements.about(sheet, index).size {
            Some(size) => size.what.value == 2 && statements.header(sheet, index).is_none(),
            None => {
                let names_queen = sheet.label(found).template.to_lowercase().ends_with("queen");
                !(names_squares || is_counted || names_queen || found.origin.is_tuple)
            }
        };
        if found.layout == Layout::Pairs && found.size == 1 && is_list() {
            sheet.found[index].layout = Layout::List;
            sheet.found[index].size = 2;
        }
    }
}

/// One base for each series in the whole file, and the order of the pairs.
fn choose(
    sheet: &Sheet,
    statements: &Statements,
    mut notation: Notation,
    notes: &mut Notes,
) -> Result<Reading> {
    let is_settled = notation.base.is_some() || sheet.implied.is_some();
    let mut bases = [None; Series::ALL.len()];
    for series in Series::ALL.into_iter().filter(|_| !is_settled) {
        bases[series as usize] = base_of_all(sheet, statements, series, notes)?;
    }
    let first_pairs = sheet.found.iter().position(|found| found.layout == Layout::Pairs);
    if let Some(index) = first_pairs.filter(|_| !is_settled) {
        // Whether queens attack each other is the same either way.
        let is_counted =
            statements.header(sheet, index).is_some() && !sheet.found[index].origin.is_bracketed;
        if is_counted
            && bases[Series::Pairs as usize] == Some(0)
            && sheet.found.iter().all(|found| found.layout == Layout::Pairs)
        {
            notation.axes = Axes::Cartesian;
            notes.add("the pairs are read as `x y` from the bottom left, as at Kattis");
        } else {
            notes.add("the pairs are read as `row column`");
        }
    }
    let reading = Reading::new(sheet, notation, |series| bases[series as usize]);
    let has_stray_zero = |found: &&Found| {
        let mut from_one =
            Series::of(found.layout).iter().filter(|&&series| reading.base(series) == 1);
        from_one.any(|series| series.among(sheet.numbers(found)).any(|number| number == 0))
    };
    match sheet.found.iter().find(has_stray_zero) {
        Some(found) => Err(found.place().error("this list counts from 1, and has a 0")),
        None => Ok(reading),
    }
}

fn base_of_all(
    sheet: &Sheet,
    statements: &Statements,
    series: Series,
    notes: &mut Notes,
) -> Result<Option<u32>> {
    let mut first_to_show = [None; 2];
    let mut is_in_use = false;
    for (index, found) in sheet.found.iter().enumerate() {
        let numbers = sheet.numbers(found);
        if !Series::of(found.layout).contains(&series)
            || numbers.iter().all(|&number| number == HOLE)
        {
            continue;
        }
        is_in_use = true;
        let stated = statements.about(sheet, index).size.map(|size| size.what.value as usize);
        let shown = series
            .base_shown(numbers, found.size as usize)
            .or_else(|| series.base_shown(numbers, stated?));
        if let Some(base) = shown {
            first_to_show[base as usize].get_or_insert(found.place());
        }
    }
    match first_to_show {
        [Some(_), Some(place)] => {
            let dialects = if series == Series::Lists {
                [Dialect::List, Dialect::List1]
            } else {
                [Dialect::Pairs, Dialect::Pairs1]
            };
            Err(place.error("this list counts from 1, and another from 0").settled_by(&dialects))
        }
        [Some(_), None] => Ok(Some(0)),
        [None, Some(_)] => {
            notes.add("the numbers are read as counting from 1");
            Ok(Some(1))
        }
        [None, None] if !is_in_use => Ok(None),
        [None, None] => {
            // It is no solution either way, so only the squares in the message depend on this.
            notes.add("the numbers may count from 0 or from 1, and are read as counting from 0");
            Ok(None)
        }
    }
}
