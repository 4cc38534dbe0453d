//! A puzzle in JSON: `{"n": 4, "queens": [[0, 1]], "blocked": [[2, 2]]}`.

use std::collections::BTreeMap;

use nqueens_core::{Board, Square};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::read::error::{Notes, Result};
use crate::read::text::{Span, pattern};

#[derive(Deserialize)]
struct PuzzleDocument<'a> {
    #[serde(alias = "size")]
    n: Option<usize>,
    /// Their squares, or how many there are to be.
    #[serde(borrow)]
    queens: Option<&'a RawValue>,
    #[serde(default)]
    fixed: Vec<[usize; 2]>,
    #[serde(default)]
    blocked: Vec<[usize; 2]>,
}

const KEYS: [&str; 8] = ["n", "size", "queens", "fixed", "blocked", "version", "name", "title"];

/// The text from its object on, if it has one.
pub(super) fn find(text: Span<'_>) -> Option<Span<'_>> {
    // It may stand in a Markdown fence.
    let object = text.text[text.text.find('{')?..].trim_end().trim_end_matches('`');
    let has_key = object[1..].trim_start().starts_with('"') && object.contains(':');
    has_key.then(|| text.skip_to(object).take(object.len()))
}

/// Whether the object holds a grid or a list, and no constraints beside it.
pub(super) fn holds_placement(object: &str) -> bool {
    pattern!(r#""(solutions?|placement|board|columns|q)""#).is_match(object)
        && !pattern!(r#""(blocked|fixed)""#).is_match(object)
}

pub(super) fn read(
    object: Span<'_>,
    base: Option<u32>,
    size: Option<usize>,
    notes: &mut Notes,
) -> Result<Board> {
    let keys: BTreeMap<String, &RawValue> = parse(object)?;
    if let Some((key, value)) = keys.iter().find(|(key, _)| !KEYS.contains(&key.as_str())) {
        let message = format!("a board has the keys `n`, `queens` and `blocked`, and not {key:?}");
        return Err(object.error(value.get(), message));
    }
    let mut puzzle: PuzzleDocument<'_> = parse(object)?;
    let size = puzzle.n.or(size).ok_or_else(|| object.place.error("the board has no `n`"))?;
    let mut queens = size;
    if let Some(value) = puzzle.queens.map(RawValue::get) {
        let value = object.skip_to(value).take(value.len());
        match value.text.starts_with('[') {
            true => puzzle.fixed.extend(parse::<Vec<[usize; 2]>>(value)?),
            false => queens = parse(value)?,
        }
    }
    let is_open = base.is_none();
    let base = base.unwrap_or(0) as usize;
    if puzzle.fixed.iter().chain(&puzzle.blocked).flatten().any(|&number| number < base) {
        return Err(object.place.error("these pairs count from 1, and have a 0"));
    } else if is_open && !(puzzle.fixed.is_empty() && puzzle.blocked.is_empty()) {
        notes.add("the pairs are read as `[row, column]`, from 0");
    }
    let square = |[row, column]: [usize; 2]| Square::new(row - base, column - base);
    Board::new(size)
        .and_then(|board| {
            board.with_queens(queens).with_fixed(puzzle.fixed.into_iter().map(square))
        })
        .and_then(|board| board.with_blocked(puzzle.blocked.into_iter().map(square)))
        .map_err(|error| object.place.error(error.to_string()))
}

fn parse<'a, T: Deserialize<'a>>(json: Span<'a>) -> Result<T> {
    serde_json::from_str(json.text).map_err(|error| {
        let line = json.text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(json.text);
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or(&message);
        json.error(
            line.get(error.column().saturating_sub(1)..).unwrap_or(line),
            format!("bad JSON: {cause}"),
        )
    })
}
