//! A text as a puzzle: one board, with queens placed, squares blocked, or both.

mod csplib;
mod json;

use nqueens_core::Board;

use super::choice::{Interpretation, NumberRole};
use super::dialect::Dialect;
use super::error::{Noted, Notes, ReadError, Result};
use super::expect::{Expect, Subject};
use super::layouts::grid::KNOWN_MARKS;
use super::layouts::list::HOLE;
use super::prose::LabelKind;
use super::scan::scan;
use super::sheet::{FoundPlacement, Introduction, Layout, ScannedText, Statement};
use super::stated::Statements;
use super::text::{Place, Span, pattern};

/// The size of the boards at Aizu and UVa.
pub(super) const CHESSBOARD: usize = 8;

pub(super) fn read(text: &str, dialect: Dialect, size: Option<usize>) -> Result<Noted<Board>> {
    let expect_shape = |fits, found| {
        let objection = dialect.objection(fits, found);
        objection.map_or(Ok(()), |objection| Err(Place::START.error(objection)))
    };
    let whole = Span::whole(text);
    let mut notes = Notes::default();
    let (place, board) = if csplib::is_instance(text) {
        expect_shape(matches!(dialect, Dialect::Csplib | Dialect::Minizinc), "a CSPLib instance")?;
        (Place::START, csplib::read(whole)?)
    } else if let Some(object) =
        json::find(whole).filter(|object| !json::holds_placement(object.text))
    {
        expect_shape(dialect == Dialect::Json || dialect.is_for_pairs(), "JSON")?;
        (object.place, json::read(object, dialect.base(), size, &mut notes)?)
    } else {
        // No line of a puzzle can be left out.
        let without_pattern = |error| ReadError { ignore: None, ..error };
        let expect = Expect::new(Subject::Puzzle, dialect, size);
        let mut sheet = scan(text, expect).map_err(without_pattern)?;
        notes = std::mem::take(&mut sheet.notes);
        on_sheet(sheet, expect, &mut notes).map_err(without_pattern)?
    };
    match size.filter(|&size| size != board.size()) {
        Some(size) => {
            Err(place.error(format!("this board has size {}, and N is {size}", board.size())))
        }
        None => Ok(notes.on(board)),
    }
}

/// Whether a text is a puzzle with its constraints spelled out.
pub(super) fn states_constraints(text: &str) -> bool {
    const BYTES_SEARCHED: usize = 256 << 10;
    let start = &text[..text.floor_char_boundary(BYTES_SEARCHED)];
    csplib::has_lists(start)
        || json::find(Span::whole(start)).is_some_and(|object| object.text.contains("\"blocked\""))
}

fn on_sheet(mut sheet: ScannedText, expect: Expect, notes: &mut Notes) -> Result<(Place, Board)> {
    refuse_squares_in_prose(&sheet)?;
    if !expect.dialect.is_for_pairs() {
        sheet.take_lone_column();
    } else if sheet.found.is_empty() {
        // No pairs are an empty board, whose header is anywhere before the end.
        sheet.add(Introduction::plain(Place::END), Layout::Pairs, Vec::new());
    }
    let found = match sheet.found[..] {
        [found] => found,
        [] => {
            let mut error = sheet.nothing_found("board");
            error.message += &format!("; {KNOWN_MARKS}");
            return Err(error);
        }
        [_, second, ..] => {
            return Err(second.place().error("a second board starts here; give one at a time"));
        }
    };
    let place = found.place();
    if found.layout.is_pairs() && !expect.dialect.is_for_pairs() {
        use Dialect::*;
        let error = place.error("pairs may give the row or the column first, from 0 or from 1");
        return Err(error.settled_by(&[Pairs, Pairs1, Aizu, Uva750, KattisQueens]));
    }
    let size = size_of(&sheet, &found, expect)?;
    let base = base_of_list(&sheet, &found, expect.dialect, notes)?;
    if sheet.has_column_first {
        notes.add("the header puts the column first, so the pairs are read as `column row`");
    }
    let reading = Interpretation::new(&sheet, expect.dialect, |_| base);
    if found.layout.is_pairs()
        && reading.base(NumberRole::Pairs) == 1
        && sheet.numbers(&found).contains(&0)
    {
        return Err(place.error("these pairs count from 1, and have a 0"));
    }
    let queens = reading.queens(&sheet, &found, size);
    let board = Board::new(size)
        .and_then(|board| board.with_fixed(queens.squares()))
        .and_then(|board| board.with_blocked(sheet.blocked));
    Ok((place, board.map_err(|error| place.error(error.to_string()))?))
}

/// A line such as `no queen may stand on b2` is a part of the puzzle, which must not be lost.
fn refuse_squares_in_prose(sheet: &ScannedText) -> Result {
    match sheet.prose.iter().find(|line| names_squares(&line.text)) {
        Some(line) => {
            Err(line.place.error(format!("{line} names squares outside the grid; {KNOWN_MARKS}")))
        }
        None => Ok(()),
    }
}

fn names_squares(line: &str) -> bool {
    let has_square = pattern!(r"\b[a-zA-Z][1-9]\d?\b|\b\d+,\d+\b").is_match(line);
    match LabelKind::of(line) {
        LabelKind::Blocked => has_square || pattern!(r"\b\d+,?\s+\d+\b").is_match(line),
        _ => has_square && line.to_lowercase().contains("queen "),
    }
}

fn size_of(sheet: &ScannedText, found: &FoundPlacement, expect: Expect) -> Result<usize> {
    let own = found.size as usize;
    let header = sheet.bare().rfind(|figure| figure.line.place < found.place());
    let header = header.and_then(|header| usize::try_from(header.what.value).ok());
    if expect.dialect.is_chessboard() {
        let is_counted = header == Some(own) && (expect.dialect.base() == Some(0) || own == 1);
        let message = "expected the number of queens (one at UVa), and then a line for each";
        return if is_counted { Ok(CHESSBOARD) } else { Err(ReadError::new(message)) };
    }
    // In a puzzle, `3 queens` may be those that already stand.
    let statements = Statements::of(sheet)?;
    let stated = statements.about(found).size;
    let stated = stated.filter(|figure| !figure.line.text.to_lowercase().contains("queens"));
    let stated_size = stated.map(|figure| figure.what.value as usize);
    if !found.layout.has_size() {
        let message =
            format!("{} does not give the size of the board; give N", found.layout.name());
        return header.or(stated_size).or(expect.size).ok_or_else(|| ReadError::new(message));
    }
    match stated.zip(stated_size).filter(|&(_, size)| size != own) {
        Some((Statement { line, .. }, size)) => {
            Err(line.place.error(format!("{line} gives n as {size}, and the board has size {own}")))
        }
        None => Ok(own),
    }
}

/// A list with few queens seldom shows its base, and several zeros may be rows with no queen.
fn base_of_list(
    sheet: &ScannedText,
    found: &FoundPlacement,
    dialect: Dialect,
    notes: &mut Notes,
) -> Result<Option<u32>> {
    let numbers = sheet.numbers(found);
    let is_open = dialect.base().is_none() && sheet.implied.is_none();
    if !found.layout.is_list() || !is_open || numbers.iter().all(|&number| number == HOLE) {
        return Ok(None);
    }
    let zeros = numbers.iter().filter(|&&number| number == 0).count();
    match NumberRole::Lists.base_shown(numbers, numbers.len()).filter(|_| zeros <= 1) {
        Some(1) => {
            notes.add("the numbers are read as counting from 1");
            Ok(Some(1))
        }
        Some(base) => Ok(Some(base)),
        None => Err(found
            .place()
            .error("the numbers may count from 0 or from 1")
            .settled_by(&[Dialect::List, Dialect::List1])),
    }
}
