//! Stacks rows into square grids.

use nqueens_core::Square;

use super::cells::{self, Cell};
use super::pieces::{Kind, Piece};
use super::sheet::{Purpose, Reader, Shape};
use super::text::{Source, quote};
use super::{Dialect, ReadError, numbers};
use crate::LARGEST_GRID;

pub(super) struct Grid {
    rows: Vec<Vec<Cell>>,
}

type Row<'a> = (&'a str, Vec<Cell>);

impl Grid {
    fn squares(&self, wanted: impl Fn(Cell) -> bool + Copy) -> Vec<Square> {
        let in_row = |(row, cells): (usize, &Vec<Cell>)| {
            (0..cells.len())
                .filter(|&column| wanted(cells[column]))
                .map(|column| Square::new(row, column))
                .collect::<Vec<_>>()
        };
        self.rows.iter().enumerate().flat_map(in_row).collect()
    }

    fn has(&self, cell: Cell) -> bool {
        self.rows.iter().any(|row| row.contains(&cell))
    }
}

fn cells_of<'a>(piece: &'a Piece<'_>) -> &'a [Cell] {
    if let Kind::Row(cells) = &piece.kind { cells } else { &[] }
}

/// Takes the grids out of `pieces`. Rows that make no grid but can be read as numbers or as
/// decoration stay behind as that; any other is an error.
pub(super) fn take<'a>(
    reader: &Reader<'a>,
    pieces: &mut [Piece<'a>],
) -> Result<Vec<(&'a str, Grid)>, ReadError> {
    let mut grids = Vec::new();
    let mut start = 0;
    while start < pieces.len() {
        let end = start
            + pieces[start..].iter().take_while(|piece| matches!(piece.kind, Kind::Row(_))).count();
        if end > start {
            let neighbours = [pieces.get(end), start.checked_sub(1).map(|before| &pieces[before])];
            let neighbours: Vec<_> =
                neighbours.into_iter().flatten().map(|piece| piece.data).collect();
            stack_run(reader, &mut pieces[start..end], &neighbours, &mut grids)?;
        }
        start = end + 1;
    }
    Ok(grids)
}

fn stack_run<'a>(
    reader: &Reader<'a>,
    run: &mut [Piece<'a>],
    neighbours: &[&str],
    grids: &mut Vec<(&'a str, Grid)>,
) -> Result<(), ReadError> {
    let marks_empty =
        run.iter().map(cells_of).any(|cells| cells.contains(&Cell::Empty) && cells.len() > 1);
    let only = |piece: &Piece<'_>, cell| cells_of(piece).iter().all(|&other| other == cell);
    let dash_is_empty =
        run.iter().any(|piece| cells_of(piece).contains(&Cell::Dash) && !only(piece, Cell::Dash));
    let has_others = run.iter().any(|piece| !only(piece, Cell::Dash) && !only(piece, Cell::Blank));
    let is_square = |count: usize| run.iter().all(|piece| cells_of(piece).len() == count);
    let has_letter = run.iter().any(|piece| piece.data.contains(char::is_alphabetic));
    let keeps_all = is_square(run.len());
    let width = commonest(
        run.iter()
            .filter(|piece| !has_others || !only(piece, Cell::Dash))
            .map(|piece| cells_of(piece).len()),
    );
    let is_decoration = |piece: &Piece<'_>| {
        let cells = cells_of(piece);
        let is_dashes = only(piece, Cell::Dash) && (!dash_is_empty || cells.len() != width);
        let is_margin = only(piece, Cell::Blank)
            && (marks_empty || dash_is_empty || !has_others || cells.len() != width);
        let is_banner = cells.len() > width + 2
            && cells.iter().all(|&cell| cell == cells[0] && cell != Cell::Queen);
        let digits = piece.data.trim().trim_start_matches('#');
        let is_lone_number = (cells.len() != width || width == 1 && has_letter)
            && digits.parse::<u64>().is_ok()
            && (digits == "0" || !digits.starts_with('0'));
        !keeps_all && (is_dashes || is_margin || is_banner || is_lone_number)
    };
    let rows: Vec<Row<'a>> = run
        .iter()
        .filter(|piece| !is_decoration(piece))
        .map(|piece| (piece.data, cells_of(piece).to_vec()))
        .collect();
    let all_numbers = rows
        .iter()
        .all(|(text, _)| !text.contains(['.', '_', '-']) && numbers::list(text).is_some());
    // Lines of 0 and 1 are a grid only if they stack, and two of two may as well be lists.
    let prefers_numbers =
        reader.dialect.is_for_lists() || reader.dialect.is_for_pairs() || width < 2;
    let stacked = match reader.dialect {
        Dialect::Chequered => chequered(&rows, false)
            .ok_or_else(|| reader.source.error(run[0].data, "these rows make no square grid")),
        _ => chequered(&rows, true).map_or_else(|| stack(reader.source, &rows, neighbours), Ok),
    };
    let is_lists =
        all_numbers && (prefers_numbers || stacked.is_err() && (rows.len() == 1 || width < 3));
    let is_list_with_holes = stacked.is_err()
        && rows.len() == 1
        && rows[0].0.contains(['0', '1'])
        && numbers::list(rows[0].0).is_some();
    let kept: Vec<_> = run.iter().map(|piece| !is_decoration(piece)).collect();
    for (piece, kept) in run.iter_mut().zip(kept) {
        let list = numbers::list(piece.data)
            .filter(|list| !kept && list.len() == 1 || kept && (is_lists || is_list_with_holes));
        piece.kind = list.map_or(Kind::Row(Vec::new()), Kind::Numbers);
    }
    if !is_lists && !is_list_with_holes {
        grids.extend(stacked?);
    }
    Ok(())
}

fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let mut widths: Vec<_> = widths.collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}

fn stack<'a>(
    source: Source<'_>,
    mut rows: &[Row<'a>],
    neighbours: &[&str],
) -> Result<Vec<(&'a str, Grid)>, ReadError> {
    let mut grids = Vec::new();
    while let Some((first, cells)) = rows.first() {
        let width = commonest(rows.iter().take(cells.len().max(3)).map(|(_, cells)| cells.len()));
        let fits = |size: usize| {
            rows.get(..size).is_some_and(|rows| rows.iter().all(|(_, cells)| cells.len() == size))
        };
        let size = if cells.len() > 1 && fits(cells.len()) { cells.len() } else { width };
        if size > LARGEST_GRID {
            return Err(
                source.error(first, format!("a grid may be up to {LARGEST_GRID} squares wide"))
            );
        }
        if let Some((text, cells)) = rows.iter().take(size).find(|(_, cells)| cells.len() != size) {
            let place = cells::split(text).nth(size).unwrap_or(&text[text.trim_end().len()..]);
            return Err(source.error(
                place,
                format!("this row has {} squares, and the others have {size}", cells.len()),
            ));
        }
        if rows.len() < size {
            let unknown =
                neighbours.iter().filter(|text| cells::split(text).count().abs_diff(size) <= 1);
            let unknown = unknown
                .filter_map(|text| cells::split(text).find(|token| cells::cell(token).is_none()))
                .next();
            return Err(match unknown {
                Some(token) => source.error(
                    token.trim_start(),
                    format!("{} is no queen, empty square or blocked square", quote(token)),
                ),
                None => source.error(
                    first,
                    format!("this grid is {size} squares wide, and its height is {}", rows.len()),
                ),
            });
        }
        grids.push((
            *first,
            Grid { rows: rows[..size].iter().map(|(_, cells)| cells.clone()).collect() },
        ));
        rows = &rows[size..];
    }
    Ok(grids)
}

/// Reads the rows as one grid with a character to a square. With `strictly`, dots and spaces must
/// alternate as on a chessboard, which no slip in another layout makes them do.
fn chequered<'a>(rows: &[Row<'a>], strictly: bool) -> Option<Vec<(&'a str, Grid)>> {
    let (size, first) = (rows.len(), rows.first()?.0);
    let mut grid = Grid { rows: Vec::new() };
    for (text, _) in rows.iter().take_while(|_| size <= LARGEST_GRID) {
        let mut cells: Vec<_> =
            cells::characters(text.trim_end()).map(cells::cell).collect::<Option<_>>()?;
        (cells.len() <= size).then(|| cells.resize(size, Cell::Blank))?;
        grid.rows.push(cells);
    }
    let colours = |cell| {
        grid.squares(|other| other == cell)
            .into_iter()
            .map(move |square| (square.row + square.column + usize::from(cell == Cell::Blank)) % 2)
    };
    let colours: Vec<_> = colours(Cell::Empty).chain(colours(Cell::Blank)).collect();
    let alternates = grid.has(Cell::Empty)
        && grid.has(Cell::Blank)
        && colours.iter().all(|&colour| colour == colours[0]);
    (grid.rows.len() == size && (alternates || !strictly)).then(|| vec![(first, grid)])
}

/// Decides what `*` and `x` mean, and gives the grid's squares.
pub(super) fn shape(reader: &mut Reader<'_>, at: &str, grid: &Grid) -> Result<Shape, ReadError> {
    let (star, cross) = (grid.has(Cell::Star), grid.has(Cell::Cross));
    let are_queens = match reader.dialect {
        Dialect::StarQueens => true,
        Dialect::StarBlocked => false,
        _ if !star && !cross => false,
        _ if grid.has(Cell::Queen) => {
            if cross {
                reader.note("the grid has queens of its own, so `x` is read as a blocked square");
            }
            false
        }
        _ if cross || grid.has(Cell::Blocked) => {
            let message =
                format!("`{}` may be a queen or a blocked square", if cross { 'x' } else { '*' });
            return Err(reader
                .source
                .error(at, message)
                .settled_by(&[Dialect::StarQueens, Dialect::StarBlocked]));
        }
        _ if reader.purpose == Purpose::Board => {
            reader.note("`*` is read as a blocked square, as at CSES; the dialect `star-queens` reads it as a queen");
            false
        }
        _ => {
            reader.note("`*` is read as a queen, as at Kattis");
            true
        }
    };
    let is_mark = |cell| matches!(cell, Cell::Star | Cell::Cross);
    Ok(Shape::Squares {
        size: grid.rows.len(),
        queens: grid.squares(|cell| cell == Cell::Queen || are_queens && is_mark(cell)),
        blocked: grid.squares(|cell| cell == Cell::Blocked || !are_queens && is_mark(cell)),
    })
}
