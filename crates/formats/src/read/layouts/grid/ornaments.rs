//! Tells the rows of boards from the ruled lines, margins and ornaments among them.

use super::cell::{BLANK, BLOCKED, Cell, ZERO};
use super::row::Row;

/// Keeps the rows of boards, and moves the rest to `others`.
pub(super) fn sort_out(mut rows: Vec<Row>, others: &mut Vec<Row>) -> Vec<Row> {
    strip_margins(&mut rows);
    let is_square = rows.iter().all(|row| row.width() == rows.len());
    let has_known_marks = rows.iter().all(|row| row.cells.iter().all(|cell| cell.is_known()));
    if is_square && (rows.len() >= 3 || has_known_marks) {
        return rows;
    }
    let Some(model) = Model::of(&rows) else {
        *others = rows;
        return Vec::new();
    };
    others.extend(rows.extract_if(.., |row| !model.accepts(row)));
    // A line of dashes as wide as the board may be an empty row, or may part two boards.
    let may_part =
        |row: &Row| matches!(row.sole_mark(), Some(Cell::Mark('-' | '_' | '*' | '#' | ' ')));
    let filled = rows.iter().filter(|row| !may_part(row)).count();
    let longest_streak = rows.split(|row| !may_part(row)).map(<[Row]>::len).max().unwrap_or(0);
    if filled > 0 && filled.is_multiple_of(model.width) && longest_streak < model.width {
        others.extend(rows.extract_if(.., |row| may_part(row)));
    }
    rows
}

/// Takes off the blank cells that a separator at either end of every row has made.
fn strip_margins(rows: &mut [Row]) {
    let is_mixed = |row: &&Row| row.cells[row.filled()].windows(2).any(|pair| pair[0] != pair[1]);
    let mut sure = rows.iter().filter(|row| row.has_queen() || is_mixed(row));
    let Some(first) = sure.clone().next() else { return };
    let filled = first.filled();
    let is_lone_queen = first.is_lone_queen()
        && rows.iter().filter(|row| row.span().text.contains('\t')).count() == 1;
    let are_alike =
        sure.all(|row| row.filled() == filled && !row.cells[filled.clone()].contains(&BLANK));
    if are_alike && (filled.len() >= 3 || is_lone_queen) {
        for row in rows.iter_mut().filter(|row| row.filled() == filled) {
            row.keep(filled.clone());
        }
    }
}

/// What the rows of the boards look like.
struct Model {
    width: usize,
    has_separators: bool,
    marks: Vec<Cell>,
}

impl Model {
    /// None if the rows are all ornaments.
    fn of(rows: &[Row]) -> Option<Self> {
        let those = |is_wanted: fn(&Row) -> bool, least: usize| {
            Some(rows.iter().filter(|row| is_wanted(row)).collect::<Vec<_>>())
                .filter(|rows| rows.len() >= least)
        };
        let typical = those(Row::has_queen, 1)
            .or_else(|| those(Row::is_sure, 1))
            .or_else(|| those(|row| matches!(row.sole_mark(), Some(ZERO)), 1))
            .or_else(|| those(|row| matches!(row.sole_mark(), Some(Cell::Mark('.'))), 2))
            .or_else(|| those(|row| row.sole_mark().is_none(), 3))
            .or_else(|| those(|row| row.sole_mark().is_none() && row.width() == 2, 2))
            .or_else(|| those(|row| row.width() == 1 && row.cells[0].is_disputed(), 1))?;
        let width = commonest(typical.iter().map(|row| row.width()));
        let typical: Vec<_> = typical.into_iter().filter(|row| row.width() == width).collect();
        let mut marks = Vec::new();
        for &cell in typical.iter().take(8).flat_map(|row| &row.cells) {
            if !marks.contains(&cell) {
                marks.push(cell);
            }
        }
        Some(Self { width, has_separators: typical[0].has_separators(), marks })
    }

    fn accepts(&self, row: &Row) -> bool {
        let is_near = row.width().abs_diff(self.width) <= 2;
        let is_alike = row.width() == self.width && row.has_separators() == self.has_separators;
        let shares_a_mark = row.cells.iter().any(|cell| self.marks.contains(cell));
        let has_empty_mark = self.marks.iter().any(|cell| cell.is_empty());
        match row.sole_mark() {
            _ if row.has_queen() => true,
            Some(ZERO | Cell::Mark('.')) => is_near,
            Some(mark) if mark == BLOCKED || mark.is_disputed() => is_alike,
            Some(mark) if mark.is_empty() && !has_empty_mark => is_alike,
            Some(_) => is_alike && shares_a_mark,
            None => is_near && (shares_a_mark || row.is_sure()),
        }
    }
}

pub(super) fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let mut widths: Vec<_> = widths.collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}
