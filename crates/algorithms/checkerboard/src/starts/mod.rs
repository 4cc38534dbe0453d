//! Lists a colour's starts: its placements in the even columns, each as the diagonals that it uses.

pub(crate) mod kept;
pub(crate) mod supply;

use crate::geometry::{Colour, Diagonals, EVEN, SET_BITS, Set, members};

/// A list is made for at most this many rows at once, which bounds its memory.
const ROWS_PER_SLICE: usize = 9;

/// Into how many slices the starts on these rows are cut: one for each way to give columns to the
/// first few rows.
pub(crate) fn slices(rows: Set) -> usize {
    (ROWS_PER_SLICE + 1..=rows.count_ones() as usize).product()
}

/// The squares of a row in the even columns.
struct StartRow {
    open: Set,
    diagonals: [Diagonals; SET_BITS],
}

impl StartRow {
    /// The columns among these in which a queen is safe from the `used` diagonals.
    fn free(&self, columns: Set, used: Diagonals) -> Set {
        let is_safe = |column: usize| Set::from(used & self.diagonals[column] == 0);
        self.open & members(columns).fold(0, |free, column| free | is_safe(column) << column)
    }
}

/// Lists the starts on one set of rows, for any set of columns.
pub(crate) struct Lister {
    rows: Vec<StartRow>,
}

impl Lister {
    pub(crate) fn new(colour: &Colour<'_>) -> Self {
        let grid = colour.grid;
        let row = |row: usize| {
            let mut diagonals = [0; SET_BITS];
            for (index, square) in diagonals[..grid.columns.div_ceil(2)].iter_mut().enumerate() {
                *square = grid.diagonals_through(row, 2 * index);
            }
            StartRow { open: grid.open[row][EVEN], diagonals }
        };
        Self { rows: colour.rows_of_starts().into_iter().map(row).collect() }
    }

    /// Adds to `list` one slice of the starts that use exactly these columns.
    pub(crate) fn list(&self, mut columns: Set, mut slice: usize, list: &mut Vec<Diagonals>) {
        debug_assert_eq!(columns.count_ones() as usize, self.rows.len());
        let mut rows = self.rows.as_slice();
        let mut used = 0;
        while rows.len() > ROWS_PER_SLICE {
            let Some(column) = members(columns).nth(slice % rows.len()) else { return };
            if rows[0].free(1 << column, used) == 0 {
                return;
            }
            used |= rows[0].diagonals[column];
            columns ^= 1 << column;
            slice /= rows.len();
            rows = &rows[1..];
        }
        list_all(rows, columns, used, list);
    }
}

/// Lists every way to give `columns` to `rows`.
fn list_all(rows: &[StartRow], columns: Set, used: Diagonals, list: &mut Vec<Diagonals>) {
    match rows {
        [] => list.push(used),
        [top, middle, bottom] if columns & top.open & middle.open & bottom.open == columns => {
            list_three([top, middle, bottom], columns, used, list);
        }
        [row, later @ ..] => {
            for column in members(row.free(columns, used)) {
                list_all(later, columns ^ 1 << column, used | row.diagonals[column], list);
            }
        }
    }
}

/// Most nodes are in the last three rows. Trying all six ways beats branching on each.
#[inline(always)]
fn list_three(rows: [&StartRow; 3], columns: Set, used: Diagonals, list: &mut Vec<Diagonals>) {
    let left = columns.trailing_zeros() as usize;
    let centre = (columns ^ 1 << left).trailing_zeros() as usize;
    let right = columns.ilog2() as usize;
    let mut found = [0; 6];
    let mut count = 0;
    for [first, one, other] in [[left, centre, right], [centre, right, left], [right, left, centre]]
    {
        for (second, third) in [(one, other), (other, one)] {
            let top = rows[0].diagonals[first];
            let middle = rows[1].diagonals[second];
            let bottom = rows[2].diagonals[third];
            let clashes = used & top | (used | top) & middle | (used | top | middle) & bottom;
            found[count] = used | top | middle | bottom;
            count += usize::from(clashes == 0);
        }
    }
    list.extend(found);
    list.truncate(list.len() + count - found.len());
}
