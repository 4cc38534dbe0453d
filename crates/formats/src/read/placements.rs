//! A text as answers to verify.

use nqueens_core::Board;

use super::board;
use super::choice::{Interpretation, NumberRole, Votes};
use super::dialect::Dialect;
use super::error::{Noted, Notes, ReadError, Result};
use super::expect::{Expect, Subject};
use super::prose::{LabelKind, Meaning, StatedNumber};
use super::queens::ReadQueens;
use super::repeats;
use super::scan::scan;
use super::sheet::{FoundPlacement, Introduction, Layout, ScannedText, Statement};
use super::stated::Statements;
use super::steps;
use super::text::Place;

/// The placements in a file, at four bytes a number.
#[derive(Debug)]
pub struct Placements {
    sheet: ScannedText,
    reading: Interpretation,
    statements: Statements,
    /// The board of a file that gives its queens as a puzzle, with blocked squares.
    board: Option<Board>,
}

impl Placements {
    pub(super) fn read(text: &str, dialect: Dialect) -> Result<Noted<Self>> {
        if text.starts_with("s SATISFIABLE") || text.contains("\ns SATISFIABLE") {
            let cause = "this is a SAT solver's answer; `verify --input-format dimacs` reads it";
            return Err(ReadError::new(cause));
        }
        let origin = Introduction::plain(Place::START);
        let mut sheet = ScannedText::new();
        let mut board = None;
        if is_empty_board(text) {
            sheet.add(origin, Layout::List, Vec::new());
        } else if board::states_constraints(text) {
            let Noted { value, notes } = board::read(text, dialect, None)?;
            let queens =
                value.fixed().iter().flat_map(|queen| [queen.row as u32, queen.column as u32]);
            sheet.add(origin, Layout::Grid, queens.collect()).size = value.size() as u32;
            sheet.notes = Notes(notes);
            board = Some(value);
        } else {
            sheet = scan(text, Expect::new(Subject::Answers, dialect, None))?;
            if dialect == Dialect::Auto || dialect.is_for_lists() {
                sheet.take_lone_column();
            }
        }
        if sheet.found.is_empty() {
            return Err(sheet.nothing_found("placement"));
        }
        let statements = Statements::of(&sheet)?;
        if !dialect.is_for_pairs() {
            take_lone_pairs_for_lists(&mut sheet, &statements);
        }
        let mut notes = std::mem::take(&mut sheet.notes);
        let reading = choose(&sheet, &statements, dialect, &mut notes)?;
        let mut placements = Self { sheet, reading, statements, board };
        placements.drop_repeats();
        placements.note_statements(&mut notes);
        Ok(notes.on(placements))
    }

    pub(super) fn refuse_steps(&self) -> Result {
        steps::refuse(&self.sheet, |index, found| self.is_step(index, found))
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.sheet.found.len()
    }

    /// Each of them, with the line on which it starts.
    pub fn iter(&self) -> impl Iterator<Item = (usize, ReadQueens)> {
        self.sheet.found.iter().map(|found| (found.line(), self.queens(found, None)))
    }

    /// The same as answers to `board`, which gives its size to those that are only a list of squares.
    pub fn iter_on(&self, board: &Board) -> impl Iterator<Item = (usize, ReadQueens)> {
        self.sheet.found.iter().map(|found| (found.line(), self.queens(found, Some(board))))
    }

    fn queens(&self, found: &FoundPlacement, board: Option<&Board>) -> ReadQueens {
        let stated = self.statements.about(found);
        let own_size = found.size as usize;
        let size = match stated.size {
            _ if self.reading.dialect.is_chessboard() => board::CHESSBOARD,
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
    fn is_step(&self, index: usize, found: &FoundPlacement) -> bool {
        let is_draft = self.sheet.label(found).kind == LabelKind::Draft;
        let is_opening = index == 0 && self.sheet.numbers(found).is_empty();
        (is_draft || is_opening)
            && index + 1 < self.count()
            && !self.queens(found, None).is_solution()
    }

    fn drop_repeats(&mut self) {
        /// Comparing takes far more memory than holding, and changes only the count.
        const MOST_QUEENS: usize = 5_000_000;
        let found = &self.sheet.found;
        let queens = || found.iter().map(|found| found.size as usize + 16).sum::<usize>();
        if repeats::has_several_layouts(found) && queens() <= MOST_QUEENS {
            let queens: Vec<_> = self.iter().map(|(_, queens)| queens).collect();
            let mut is_repeat = repeats::find(found, &queens).into_iter();
            self.sheet.found.retain(|_| is_repeat.next() == Some(false));
        }
    }

    /// Says which line a placement is held to, where that is not its own size.
    fn note_statements(&self, notes: &mut Notes) {
        let differing = self.sheet.found.iter().find_map(|found| {
            let stated = self.statements.about(found);
            let size = stated.size?;
            let queens = stated.queens.filter(|queens| queens.what.value != size.what.value);
            queens.or(Some(size).filter(|size| size.what.value != found.size.into()))
        });
        if let Some(Statement { line, what: StatedNumber { value, meaning, .. }, .. }) = differing {
            let what = if *meaning == Meaning::Queens { "the number of queens" } else { "n" };
            notes.add(&format!("line {} gives {what} as {value}: {line}", line.line()));
        }
    }
}

/// Whether this is how one of our formats writes the solution for n = 0.
pub(super) fn is_empty_board(text: &str) -> bool {
    let has = |part| text.starts_with('{') && text.contains(part);
    let is_json = has("\"n\":0") && (has("\"solution\":[]") || has("\"solutions\":[[]]"));
    text == "\n" || matches!(text.trim(), "()" | "[[]]") || is_json
}

/// Two numbers are a list for n = 2, unless the text says that they are the square of one queen.
fn take_lone_pairs_for_lists(sheet: &mut ScannedText, statements: &Statements) {
    let names_squares = sheet.prose.iter().any(|prose| prose.text.to_lowercase().contains("row"));
    let is_counted = sheet.bare().next().is_some_and(|header| header.what.value == 1);
    for found in &mut sheet.found {
        let stated = statements.about(found);
        let names_queen = || {
            sheet.labels[usize::from(found.origin.label)].template.to_lowercase().ends_with("queen")
        };
        let is_list = || match stated.size {
            Some(size) => size.what.value == 2 && stated.header.is_none(),
            None => !(names_squares || is_counted || names_queen() || found.origin.is_tuple),
        };
        if found.layout == Layout::Pairs && found.size == 1 && is_list() {
            (found.layout, found.size) = (Layout::List, 2);
        }
    }
}

/// One base for each series in the whole file, and the order of the pairs.
fn choose(
    sheet: &ScannedText,
    statements: &Statements,
    mut dialect: Dialect,
    notes: &mut Notes,
) -> Result<Interpretation> {
    let is_settled = dialect.base().is_some() || sheet.implied.is_some();
    let mut votes = Votes::default();
    for found in sheet.found.iter().filter(|_| !is_settled) {
        let size = statements.about(found).size.map(|size| size.what.value as usize);
        votes.count(sheet, found, size);
        if votes.is_divided() {
            use Dialect::*;
            let dialects = if found.layout.is_list() { [List, List1] } else { [Pairs, Pairs1] };
            let error = found.place().error("one list counts from 0, and another from 1");
            return Err(error.settled_by(&dialects));
        }
    }
    let bases = NumberRole::of(sheet.found[0].layout).iter().map(|&series| votes.base(series));
    match bases.max().filter(|_| !is_settled && sheet.found[0].size > 0) {
        Some(Some(1)) => notes.add("the numbers are read as counting from 1"),
        // It is no solution either way, so only the squares in the message depend on this.
        Some(None) => notes.add("the numbers may count from 0 or from 1, and are read from 0"),
        _ => {}
    }
    let is_pairs = |found: &&FoundPlacement| found.layout == Layout::Pairs;
    if let Some(first) = sheet.found.iter().find(is_pairs).filter(|_| !is_settled) {
        // Whether queens attack each other is the same either way.
        let is_counted = statements.about(first).header.is_some() && !first.origin.is_bracketed;
        if sheet.has_column_first {
            notes.add("the pairs are read as `column row`, as their header says");
        } else if is_counted
            && votes.base(NumberRole::Pairs) == Some(0)
            && sheet.found.iter().all(|found| is_pairs(&found))
        {
            dialect = Dialect::KattisQueens;
            notes.add("the pairs are read as `x y` from the bottom left, as at Kattis");
        } else {
            notes.add("the pairs are read as `row column`");
        }
    }
    let reading = Interpretation::new(sheet, dialect, |series| votes.base(series));
    let has_stray_zero = |found: &&FoundPlacement| {
        let mut from_one =
            NumberRole::of(found.layout).iter().filter(|&&series| reading.base(series) == 1);
        from_one.any(|series| series.among(sheet.numbers(found)).any(|number| number == 0))
    };
    match sheet.found.iter().find(has_stray_zero) {
        Some(found) => Err(found.place().error("this list counts from 1, and has a 0")),
        None => Ok(reading),
    }
}
