//! One count of a table by plain recursion: for a count that saturated, and as the tests' twin.

use crate::geometry::{Colour, Diagonals, Set, members};

/// The placements of a colour that use exactly these even and odd columns.
pub(crate) fn placements(colour: &Colour<'_>, even_columns: Set, odd_columns: Set) -> u128 {
    let mut rows =
        Vec::from_iter(colour.rows_of_starts().into_iter().chain(colour.rows_of_extensions()));
    rows.sort_by_key(|&row| colour.grid.off_centre(row));
    place(colour, &rows, [even_columns, odd_columns], 0)
}

fn place(colour: &Colour<'_>, rows: &[usize], columns: [Set; 2], used: Diagonals) -> u128 {
    let Some((&row, later)) = rows.split_first() else { return 1 };
    let parity = (row + colour.shade) % 2;
    let mut total = 0;
    for index in members(columns[parity] & colour.grid.open[row][parity]) {
        let diagonals = colour.grid.diagonals_through(row, 2 * index + parity);
        if used & diagonals == 0 {
            let mut left = columns;
            left[parity] ^= 1 << index;
            total += place(colour, later, left, used | diagonals);
        }
    }
    total
}
