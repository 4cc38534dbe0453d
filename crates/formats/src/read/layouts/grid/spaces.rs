//! Grids in which a space is an empty square, so that a cell is known only by where it stands.

use super::cell::{BLANK, QUEEN};
use super::row::Row;
use crate::LARGEST_GRID;

/// The rows with one character to a square, if they make whole grids.
pub(super) fn by_character(rows: &[Row]) -> Option<Vec<Row>> {
    let length = |row: &Row| row.span().text.trim_end().chars().count();
    let widest = rows.iter().map(length).max()?;
    // The last column of a single grid may be all spaces.
    let size = if rows.len().is_multiple_of(widest) { widest } else { rows.len() };
    let redraw = |row: &Row| {
        let mut row = Row::of_characters(row.span())?;
        row.cells.resize(size, BLANK);
        Some(row)
    };
    (widest <= size && size <= LARGEST_GRID).then(|| rows.iter().map(redraw).collect())?
}

/// The same, if spaces and one mark alternate as on a chessboard. No slip in another layout makes
/// them do so.
pub(super) fn chequered(rows: &[Row]) -> Option<Vec<Row>> {
    let has_space = |row: &Row| row.span().text.contains(' ');
    let has_queen_beside_mark = |row: &Row| {
        let text = row.span().text;
        text.split(' ').any(|word| word.contains(['Q', 'q', '♛', '♕']) && word.chars().count() > 1)
    };
    if !rows.iter().any(has_space) || !rows.iter().any(has_queen_beside_mark) {
        return None;
    }
    let rows = by_character(rows)?;
    let alternates = |grid: &[Row]| {
        let mut colours = [None; 2];
        grid.iter().enumerate().all(|(row, cells)| {
            let mut empty = cells.cells.iter().enumerate().filter(|&(_, &cell)| cell != QUEEN);
            empty.all(|(column, &cell)| *colours[(row + column) % 2].get_or_insert(cell) == cell)
        }) && colours.contains(&Some(BLANK))
    };
    rows.chunks(rows[0].width()).all(alternates).then_some(rows)
}
