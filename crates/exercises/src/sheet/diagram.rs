//! What is on each square of one board.

use std::ops::{Index, IndexMut};

use nqueens_core::{Attack, Board, Square};

#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    pub(crate) size: usize,
    /// The line above it, if any.
    pub(crate) caption: String,
    /// The lines below it.
    pub(crate) notes: Vec<String>,
    /// Drawn in a picture, and listed in text.
    pub(crate) attacks: Vec<Attack>,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(crate) ground: Ground,
    pub(crate) mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ground {
    Chequered,
    Blocked,
    /// Under a queen that the board gave, where others stand beside her.
    Given,
    /// Under the figure of a best move.
    Best,
    /// From 0 for the least figure of a map to 1 for the greatest.
    Heat(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Empty,
    Queen,
    AttackedQueen,
    Figure(u64),
}

/// In reading order.
pub(crate) fn every_square(size: usize) -> impl Iterator<Item = Square> + Clone {
    (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(row, column)))
}

impl Diagram {
    /// The board's squares, with nothing on them.
    pub(crate) fn of(board: &Board) -> Self {
        let cell = |square| Cell {
            ground: if board.is_blocked(square) { Ground::Blocked } else { Ground::Chequered },
            mark: Mark::Empty,
        };
        Self {
            size: board.size(),
            caption: String::new(),
            notes: Vec::new(),
            attacks: Vec::new(),
            cells: every_square(board.size()).map(cell).collect(),
        }
    }

    /// Each row, from the top.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.max(1))
    }

    /// The digits of its longest figure; 0 if it has none.
    pub(super) fn digits(&self) -> usize {
        let digits = |cell: &Cell| match cell.mark {
            Mark::Figure(figure) => figure.to_string().len(),
            _ => 0,
        };
        self.cells.iter().map(digits).max().unwrap_or(0)
    }
}

impl Index<Square> for Diagram {
    type Output = Cell;

    fn index(&self, square: Square) -> &Cell {
        &self.cells[square.row * self.size + square.column]
    }
}

impl IndexMut<Square> for Diagram {
    fn index_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[square.row * self.size + square.column]
    }
}
