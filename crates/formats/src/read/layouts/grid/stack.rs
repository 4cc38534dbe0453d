//! Piles rows that follow one another into square grids.

use super::cell::{BLANK, Cell, QUEEN};
use super::ornaments::{commonest, sort_out};
use super::row::Row;
use crate::LARGEST_GRID;
use crate::read::dialect::Dialect;
use crate::read::error::Result;

/// What some rows come to.
#[derive(Default)]
pub(crate) struct Stacked {
    /// Each has as many rows as its rows have cells.
    pub(crate) grids: Vec<Vec<Row>>,
    /// Whether the rows had numbers or letters at their side, which are gone now.
    pub(crate) had_side_labels: bool,
    /// Rows that are no part of a board: ruled lines, margins and ornaments.
    pub(crate) others: Vec<Row>,
}

/// Any row that may be part of a board ends up in a grid, or else is an error.
pub(crate) fn stack(rows: &[Row], dialect: Dialect) -> Result<Stacked> {
    let mut stacked = Stacked::default();
    let mut rows = match dialect {
        Dialect::Chequered => by_character(rows)
            .ok_or_else(|| rows[0].span().place.error("these rows make no square grid"))?,
        _ => sort_out(rows.to_vec(), &mut stacked.others),
    };
    // MATLAB writes a whole board on one line.
    let queens_in = |line: &Row| line.cells.iter().filter(|cell| cell.is_queen()).count();
    let has_whole_board = |line: &Row| line.width() >= 16 && queens_in(line).pow(2) == line.width();
    if dialect == Dialect::Squares || matches!(&rows[..], [line] if has_whole_board(line)) {
        rows = rows.iter().map(fold).collect::<Result<Vec<_>>>()?.concat();
    }
    let mut rest = &mut rows[..];
    while !rest.is_empty() {
        stacked.had_side_labels |= strip_side_labels(rest);
        let size = size_of_first_grid(rest)?;
        let (grid, later) = rest.split_at_mut(size);
        if let Some(next) = later.first() {
            expect_no_gap_within(grid, next)?;
        }
        stacked.grids.push(grid.to_vec());
        rest = later;
    }
    Ok(stacked)
}

/// The rows cut anew, with one character to a square, for a grid whose empty squares are spaces.
fn by_character(rows: &[Row]) -> Option<Vec<Row>> {
    let spans: Vec<_> = rows.iter().filter(|row| !row.is_dashes()).map(Row::span).collect();
    let widest = spans.iter().map(|span| span.text.trim_end().chars().count()).max().unwrap_or(0);
    // The last column of a single grid may be all spaces.
    let size = if spans.len().is_multiple_of(widest) { widest } else { spans.len() };
    let redraw = |span| {
        let mut row = Row::of_characters(span)?;
        row.cells.resize(size, BLANK);
        Some(row)
    };
    (widest <= size && size <= LARGEST_GRID).then(|| spans.into_iter().map(redraw).collect())?
}

/// The rows of a board that stands on one line.
fn fold(line: &Row) -> Result<Vec<Row>> {
    let size = line.width().isqrt();
    if size * size != line.width() {
        return Err(line.span().place.error(format!("{} marks make no square", line.width())));
    }
    let row = |index: usize| {
        let mut row = line.clone();
        row.keep(index * size..(index + 1) * size);
        row
    };
    Ok((0..size).map(row).collect())
}

/// Takes the numbers or letters off the sides of the first grid, if it has them.
fn strip_side_labels(rows: &mut [Row]) -> bool {
    let label = |cell: Option<&Cell>| match *cell? {
        Cell::Number(number) => Some(i64::from(number)),
        Cell::Mark(letter) => {
            letter.is_ascii_alphabetic().then(|| i64::from(letter.to_ascii_lowercase() as u8))
        }
    };
    let width = rows[0].width();
    let are_labels = |size: usize, column: usize| {
        let Some(grid) = rows.get(..size) else { return false };
        let labels = grid.iter().map(|row| label(row.cells.get(column)));
        let Some(labels) = labels.collect::<Option<Vec<_>>>() else { return false };
        let steps_by = |step| labels.windows(2).all(|pair| pair[1] - pair[0] == step);
        let is_beside_lone_queen =
            rows.len() == 1 && rows[0].cells.contains(&QUEEN) && rows[0].cells[column] != QUEEN;
        if size == 1 { is_beside_lone_queen } else { size >= 3 && (steps_by(1) || steps_by(-1)) }
    };
    let cells = match width {
        3.. if are_labels(width - 2, 0) && are_labels(width - 2, width - 1) => 1..width - 1,
        2.. if are_labels(width - 1, 0) => 1..width,
        2.. if are_labels(width - 1, width - 1) => 0..width - 1,
        _ => return false,
    };
    // A row of another width is left for the caller to report.
    for row in rows.iter_mut().take(cells.len()) {
        let end = (row.width() + cells.end).saturating_sub(width).max(cells.start);
        row.keep(cells.start..end);
    }
    true
}

fn size_of_first_grid(rows: &[Row]) -> Result<usize> {
    let first = &rows[0];
    let fits = |size: usize| {
        rows.get(..size).is_some_and(|grid| grid.iter().all(|row| row.width() == size))
    };
    // If the first row is the faulty one, the next rows show it.
    let size = match first.width() {
        width @ 2.. if fits(width) => width,
        width => commonest(rows.iter().take(width.max(3)).map(Row::width)),
    };
    let place = first.span().place;
    if size > LARGEST_GRID {
        Err(place.error(format!("a grid may be up to {LARGEST_GRID} squares wide")))
    } else if let Some(row) = rows.iter().take(size).find(|row| row.width() != size) {
        let message = format!("this row has {} squares, and the others have {size}", row.width());
        Err(row.place_of(size).error(message))
    } else if rows.len() < size {
        let message = format!("this grid is {size} squares wide, and its height is {}", rows.len());
        Err(place.error(message))
    } else {
        Ok(size)
    }
}

/// If empty lines part the boards, a board must end where they say.
fn expect_no_gap_within(grid: &[Row], next: &Row) -> Result {
    let step = |above: &Row, below: &Row| below.span().place.line - above.span().place.line;
    let to_next = step(&grid[grid.len() - 1], next);
    let is_parted = |pair: &&[Row]| step(&pair[0], &pair[1]) > to_next;
    // A line may stand between every two rows of a board, and none between the boards.
    let is_ruled_throughout = grid.len() > 2 && grid.windows(2).all(|pair| is_parted(&pair));
    match grid.windows(2).find(is_parted) {
        Some(pair) if to_next > 0 && !is_ruled_throughout => {
            let message = format!("the grid ends after this row, and needs {} rows", grid.len());
            Err(pair[0].span().place.error(message))
        }
        _ => Ok(()),
    }
}
