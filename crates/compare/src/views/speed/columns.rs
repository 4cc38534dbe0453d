//! The sizes or boards that a grid shows. A climb times too many sizes to show them all.

use std::collections::BTreeSet;

use super::rows::GridRow;
use crate::records::sizes::{DOUBLING_FROM, FOUNDING_LANDMARKS, LANDMARKS};
use nqueens_render::grouped;

/// So many sizes fit 80 characters, beside each solver's furthest.
const MOST_SIZES: usize = 4;
/// So many fit beside longer names, and the growth.
const MOST_SIZES_OF_CLIMB: usize = 3;

/// A size, or a board.
#[derive(Clone)]
pub(super) struct Column<'a> {
    pub(super) n: usize,
    pub(super) board: Option<&'a str>,
    /// The size, or a short name for the board.
    pub(super) name: String,
}

impl Column<'_> {
    fn of_size(n: usize) -> Self {
        Self { n, board: None, name: grouped(n as u128) }
    }

    pub(super) fn header(&self) -> String {
        if self.board.is_some() { self.name.clone() } else { format!("n = {}", self.name) }
    }

    /// As in "at n = 8".
    pub(super) fn place(&self) -> String {
        place(self.n, self.board.map(|_| self.name.as_str()))
    }

    /// The header of a column of names.
    pub(super) fn kind(&self) -> &'static str {
        if self.board.is_some() { "board" } else { "n" }
    }
}

pub(super) fn place(n: usize, board: Option<&str>) -> String {
    board.map_or(format!("at n = {}", grouped(n as u128)), |board| format!("on {board}"))
}

/// Every size that any row has a record of.
pub(super) fn every<'a>(rows: &[GridRow<'_>]) -> Vec<Column<'a>> {
    let sizes: BTreeSet<_> = rows.iter().flat_map(|row| row.first().sizes()).collect();
    sizes.into_iter().map(Column::of_size).collect()
}

pub(super) fn of_climb<'a>(rows: &[GridRow<'_>]) -> Vec<Column<'a>> {
    let every = every(rows);
    match every.last() {
        _ if every.len() <= MOST_SIZES => every,
        Some(last) if last.n > DOUBLING_FROM => {
            let landmarks: BTreeSet<_> = LANDMARKS.into_iter().chain(FOUNDING_LANDMARKS).collect();
            well_filled(rows, &Vec::from_iter(landmarks), MOST_SIZES_OF_CLIMB)
        }
        _ => {
            let even = every.iter().map(|column| column.n).filter(|n| n % 2 == 0);
            well_filled(rows, &Vec::from_iter(even), MOST_SIZES_OF_CLIMB)
        }
    }
}

pub(super) fn of_founders<'a>(rows: &[GridRow<'_>]) -> Vec<Column<'a>> {
    well_filled(rows, &FOUNDING_LANDMARKS, MOST_SIZES)
}

/// The largest of these sizes at which two rows in three have a time, or else the smallest of all.
fn well_filled<'a>(rows: &[GridRow<'_>], sizes: &[usize], most: usize) -> Vec<Column<'a>> {
    let timed = |n| rows.iter().filter(|row| row.first().at(n).is_some()).count();
    let filled: Vec<_> =
        sizes.iter().copied().filter(|&n| 3 * timed(n) >= 2 * rows.len()).collect();
    if filled.is_empty() {
        return every(rows).into_iter().take(most).collect();
    }
    filled[filled.len().saturating_sub(most)..].iter().copied().map(Column::of_size).collect()
}
