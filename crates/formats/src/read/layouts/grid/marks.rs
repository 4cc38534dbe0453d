//! Which cells of a grid are queens, and which are blocked.

use nqueens_core::Square;

use super::cell::{BLOCKED, Cell, QUEEN, ZERO};
use super::row::Row;
use crate::read::dialect::Dialect;
use crate::read::error::{Notes, ReadError, Result};
use crate::read::queens::ReadQueens;
use crate::read::text::quote;

pub(crate) const KNOWN_MARKS: &str =
    "a grid has Q or 1 for a queen, one of . - _ 0 for an empty square, and # for a blocked one";

/// More kinds of cell than any grid has, unless its queens are numbered.
const MOST_KINDS: usize = 100;

/// One kind of cell, and where it is found.
struct MarkCounts {
    cell: Cell,
    count: usize,
    first: Square,
    /// Whether it is found on the light squares, and on the dark ones.
    colours: [bool; 2],
}

/// The kinds of cell in a grid, and what they have been found to mean.
pub(crate) struct Marks<'a> {
    grid: &'a [Row],
    tallies: Vec<MarkCounts>,
    queens: Vec<Cell>,
}

impl<'a> Marks<'a> {
    /// The marks of an answer. Whatever they are, the rare one must be the queen.
    pub(crate) fn of_answer(grid: &'a [Row], dialect: Dialect, notes: &mut Notes) -> Result<Self> {
        let mut marks = Self::known(grid, dialect, notes)?;
        let may_be_queen = |tally: &&MarkCounts| match tally.cell {
            BLOCKED => tally.count == grid.len(),
            cell if cell.is_disputed() => dialect != Dialect::StarBlocked,
            cell => !cell.is_empty() && 2 * tally.count > grid.len(),
        };
        let rarest = marks.tallies.iter().filter(may_be_queen).min_by_key(|tally| tally.count);
        if let Some(queen) = rarest.map(|tally| tally.cell).filter(|_| marks.queens.is_empty()) {
            marks.queens.push(queen);
            let others: Vec<_> = marks.tallies.iter().filter(|tally| tally.cell != queen).collect();
            if !is_plain_ground(&others) {
                marks.queens.clear();
                marks.expect_known_marks()?;
                return Err(marks.dispute());
            }

            let source = if queen == Cell::Mark('*') { ", as at Kattis" } else { "" };
            notes.add(&format!("`{}` is read as a queen{source}", queen.text()));
        }
        marks.expect_known_marks()?;
        Ok(marks)
    }

    /// The marks of a puzzle, which may have few queens or none.
    pub(crate) fn of_puzzle(grid: &'a [Row], dialect: Dialect, notes: &mut Notes) -> Result<Self> {
        let marks = Self::known(grid, dialect, notes)?;
        marks.expect_known_marks()?;
        marks.expect_one_kind_of_empty()?;
        if marks.queens.is_empty() && !dialect.settles_stars() && marks.has(Cell::is_disputed) {
            if marks.has(is_cross) || marks.has(|cell| cell == BLOCKED) {
                return Err(marks.dispute());
            }
            notes.add("`*` is read as a blocked square, as at CSES; the dialect `star-queens` reads it as a queen");
        }
        Ok(marks)
    }

    pub(crate) fn queens(&self) -> impl Iterator<Item = Square> {
        self.squares(|cell| self.queens.contains(&cell))
    }

    /// The mark that stands for a queen.
    pub(crate) fn queen_mark(&self) -> Option<char> {
        self.queens.first()?.text().chars().next()
    }

    pub(crate) fn blocked(&self) -> impl Iterator<Item = Square> {
        self.squares(|cell| (cell == BLOCKED || cell.is_disputed()) && !self.queens.contains(&cell))
    }

    /// Counts the marks, and takes as queens those that are nothing else to anybody.
    fn known(grid: &'a [Row], dialect: Dialect, notes: &mut Notes) -> Result<Self> {
        let mut marks = Self { grid, tallies: tally(grid)?, queens: Vec::new() };
        let size = grid.len() as u32;
        let single = || marks.tallies.iter().filter(|tally| tally.count == 1);
        let are_numbered =
            (1..=size).all(|number| single().any(|tally| tally.cell == Cell::Number(number)));
        let is_queen = |&cell: &Cell| match cell {
            Cell::Number(number @ 2..) => are_numbered && number <= size,
            _ if cell.is_disputed() => dialect == Dialect::StarQueens,
            _ => cell.is_queen(),
        };
        marks.queens = marks.tallies.iter().map(|tally| tally.cell).filter(is_queen).collect();

        if !dialect.settles_stars() && !marks.queens.is_empty() && marks.has(is_cross) {
            notes.add("the grid has queens of its own, so `x` is read as a blocked square");
        }
        Ok(marks)
    }

    /// Beside queens, a mark that we do not know is an empty square if nothing else could be.
    fn expect_known_marks(&self) -> Result {
        let is_ground = |tally: &&MarkCounts| {
            !self.queens.contains(&tally.cell) && (tally.cell.is_empty() || !tally.cell.is_known())
        };
        let ground: Vec<_> = self.tallies.iter().filter(is_ground).collect();
        let unknown =
            ground.iter().filter(|tally| !tally.cell.is_known()).min_by_key(|tally| tally.count);
        match unknown {
            Some(tally) if self.queens.is_empty() || !is_plain_ground(&ground) => {
                Err(unknown_mark(self.grid, tally.first))
            }
            _ => Ok(()),
        }
    }

    /// A rare `-1` among zeros is more likely a blocked square than a free one.
    fn expect_one_kind_of_empty(&self) -> Result {
        let mut empty: Vec<_> =
            self.tallies.iter().filter(|tally| tally.cell.is_visibly_empty()).collect();
        empty.sort_by_key(|tally| tally.count);
        match empty[..] {
            [rare, other, ..] if !alternate(rare, other) => {
                let [mark, other] = [rare, other].map(|tally| quote(&tally.cell.text()));
                let place = self.grid[rare.first.row].place_of(rare.first.column);
                Err(place.error(format!(
                    "{mark} beside {other} may be an empty square or a blocked one; {KNOWN_MARKS}"
                )))
            }
            _ => Ok(()),
        }
    }

    fn dispute(&self) -> ReadError {
        let mark = if self.has(is_cross) { 'x' } else { '*' };
        let message = format!("`{mark}` may be a queen or a blocked square");
        let error = self.grid[0].span().place.error(message);
        error.settled_by(&[Dialect::StarQueens, Dialect::StarBlocked])
    }

    fn has(&self, is_wanted: impl Fn(Cell) -> bool) -> bool {
        self.tallies.iter().any(|tally| is_wanted(tally.cell))
    }

    fn squares(&self, is_wanted: impl Fn(Cell) -> bool) -> impl Iterator<Item = Square> {
        cells(self.grid).filter(move |&(_, cell)| is_wanted(cell)).map(|(square, _)| square)
    }
}

/// The queens of a square grid that is already cut into cells, as a function's value is.
pub(crate) fn queens_in_grid(
    rows: Vec<Vec<String>>,
    queen: Option<&str>,
    dialect: Dialect,
) -> Option<ReadQueens> {
    let cell = |text: &String| match queen {
        Some(queen) => Some(if text.trim() == queen.trim() { QUEEN } else { ZERO }),
        None => Cell::parse(text),
    };
    let row = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().map(cell).collect::<Option<_>>()?;
        (cells.len() == rows.len()).then(|| Row::of_cells(cells))
    };
    let grid: Vec<_> = rows.iter().map(row).collect::<Option<_>>()?;
    let marks = Marks::of_answer(&grid, dialect, &mut Notes::default()).ok()?;
    let squares: Vec<_> =
        marks.queens().map(|queen| [queen.row as u32, queen.column as u32]).collect();
    Some(ReadQueens::on_squares(grid.len(), squares.into_iter()))
}

fn cells(grid: &[Row]) -> impl Iterator<Item = (Square, Cell)> {
    grid.iter().enumerate().flat_map(|(row, cells)| {
        cells.cells.iter().enumerate().map(move |(column, &cell)| (Square::new(row, column), cell))
    })
}

fn tally(grid: &[Row]) -> Result<Vec<MarkCounts>> {
    let mut tallies: Vec<MarkCounts> = Vec::new();
    for (square, cell) in cells(grid) {
        let index = tallies.iter().position(|tally| tally.cell == cell).unwrap_or(tallies.len());
        if index == MOST_KINDS {
            return Err(unknown_mark(grid, square));
        } else if index == tallies.len() {
            tallies.push(MarkCounts { cell, count: 0, first: square, colours: [false; 2] });
        }
        tallies[index].count += 1;
        tallies[index].colours[(square.row + square.column) % 2] = true;
    }
    Ok(tallies)
}

/// Whether these can all be empty squares: one mark, two that alternate, or the usual ones.
fn is_plain_ground(tallies: &[&MarkCounts]) -> bool {
    match tallies {
        [] | [_] => true,
        [light, dark] if alternate(light, dark) => true,
        _ => tallies.iter().all(|tally| tally.cell.is_empty()),
    }
}

fn alternate(light: &MarkCounts, dark: &MarkCounts) -> bool {
    light.colours == dark.colours.map(|is_found| !is_found) && light.count > 1
}

fn is_cross(cell: Cell) -> bool {
    matches!(cell, Cell::Mark('x' | 'X'))
}

fn unknown_mark(grid: &[Row], Square { row, column }: Square) -> ReadError {
    let (mark, place) = (quote(&grid[row].cells[column].text()), grid[row].place_of(column));
    place.error(format!("{mark} is no queen, empty square or blocked square; {KNOWN_MARKS}"))
}
