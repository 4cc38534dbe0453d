//! JSON objects: those that `nqueens --json` prints, and boards. Bare arrays need nothing special.

use nqueens_core::{Board, Square};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::sheet::{Reader, Shape, Sheet};
use super::text::Source;
use super::{Dialect, ReadError, pieces};

#[derive(Deserialize)]
struct Object<'a> {
    #[serde(alias = "size")]
    n: Option<usize>,
    #[serde(
        borrow,
        alias = "solutions",
        alias = "placement",
        alias = "board",
        alias = "columns",
        alias = "q"
    )]
    solution: Option<&'a RawValue>,
    #[serde(borrow, alias = "fixed")]
    queens: Option<&'a RawValue>,
    blocked: Option<Vec<(usize, usize)>>,
    #[serde(borrow)]
    count: Option<&'a RawValue>,
    #[serde(borrow)]
    solver: Option<&'a RawValue>,
}

/// The text from its object on, if it has one.
pub(super) fn find(text: &str) -> Option<&str> {
    let object = &text[text.find('{')?..];
    object[1..].trim_start().starts_with('"').then_some(object)
}

pub(super) fn read<'a>(reader: &mut Reader<'a>, text: &'a str) -> Result<Sheet<'a>, ReadError> {
    let source = reader.source;
    let object: Object<'a> = parse(source, text)?;
    let mut sheet = Sheet::default();
    if let Some(count) = object.count {
        let number = count.get().trim_matches('"').parse();
        sheet.count =
            Some(number.map_err(|_| source.error(count.get(), "the count is no whole number"))?);
    }
    if let Some(placements) = object.solution {
        // Our own documents name their solver, and count from 0.
        if object.solver.is_some() && reader.dialect == Dialect::Auto {
            reader.dialect = Dialect::List;
        }
        reader.size = reader.size.or(object.n);
        let pieces = pieces::cut_part(source, placements.get(), reader.size)?;
        sheet = Sheet { count: sheet.count, ..reader.read_pieces(pieces)? };
    }
    let queens = object.queens.filter(|_| object.solver.is_none());
    if queens.is_some() || object.blocked.is_some() {
        let unknown = parse::<serde_json::Map<_, _>>(source, text)?
            .into_iter()
            .map(|(key, _)| key)
            .find(|key| {
                !["n", "size", "queens", "fixed", "blocked", "version", "name", "title"]
                    .contains(&key.as_str())
            });
        if let Some(key) = unknown {
            return Err(source.error(
                text,
                format!("a board has the keys `n`, `queens` and `blocked`, and not {key:?}"),
            ));
        }
        let size =
            object.n.or(reader.size).ok_or_else(|| source.error(text, "the board has no `n`"))?;
        let base = reader.dialect.base().unwrap_or(0) as usize;
        let squares = |pairs: Vec<(usize, usize)>| {
            pairs
                .into_iter()
                .map(|(row, column)| Square::new(row.wrapping_sub(base), column.wrapping_sub(base)))
        };
        let queens = queens.map_or(Ok(Vec::new()), |queens| parse(source, queens.get()))?;
        let board = Board::new(size)
            .and_then(|board| board.with_fixed(squares(queens)))
            .and_then(|board| board.with_blocked(squares(object.blocked.unwrap_or_default())));
        if reader.dialect == Dialect::Auto {
            reader.note("the pairs are read as `[row, column]`, from 0");
        }
        sheet.shapes.push((
            text,
            Shape::Board(Box::new(board.map_err(|error| source.error(text, error.to_string()))?)),
        ));
    }
    Ok(sheet)
}

fn parse<'a, T: Deserialize<'a>>(source: Source<'_>, text: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| {
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or(&message);
        source.error(
            line.get(error.column().saturating_sub(1)..).unwrap_or(line),
            format!("bad JSON: {cause}"),
        )
    })
}
