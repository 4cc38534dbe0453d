//! What is on each square of one board.

use std::ops::{Index, IndexMut};

use nqueens_core::{Attack, Board, Square};

/// One board to draw. Index it by a square to change what is there.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The number of rows.
    pub size: usize,
    /// The line above it, if any.
    pub caption: String,
    /// The lines below it.
    pub notes: Vec<String>,
    /// Drawn in a picture, and listed in text.
    pub attacks: Vec<Attack>,
    cells: Vec<SquareContent>,
}

/// One square of a diagram.
#[derive(Clone, Copy, Debug)]
pub struct SquareContent {
    /// Its background.
    pub ground: Ground,
    /// What stands on it.
    pub mark: Mark,
}

/// The background of a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// Light or dark, as on a chessboard.
    Chequered,
    /// No queen may stand here.
    Blocked,
    /// Under a queen that the board gave, where others stand beside her.
    Given,
    /// Under the number of a best move.
    Best,
    /// From 0 for the least number of a map to 1 for the greatest.
    Shade(f64),
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing.
    Empty,
    /// A queen.
    Queen,
    /// A queen that another attacks.
    AttackedQueen,
    /// A number, such as the solutions through the square.
    Number(u64),
}

/// In reading order.
pub fn every_square(size: usize) -> impl Iterator<Item = Square> + Clone {
    (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(row, column)))
}

impl Diagram {
    /// The board's squares, with nothing on them.
    pub fn of(board: &Board) -> Self {
        let cell = |square| SquareContent {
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

    /// The same with these queens on it.
    #[must_use]
    pub fn with_queens(mut self, queens: impl IntoIterator<Item = Square>) -> Self {
        let size = self.size;
        for queen in queens.into_iter().filter(|queen| queen.row < size && queen.column < size) {
            self[queen].mark = Mark::Queen;
        }
        self
    }

    /// A line for each row: `Q` for a queen, `#` for a blocked square and `.` for any other.
    pub fn lines(&self) -> Vec<String> {
        super::text::grid(self, super::TextLayout::Bare, false)
    }

    /// Each row, from the top.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[SquareContent]> {
        self.cells.chunks(self.size.max(1))
    }

    /// The digits of its longest number; 0 if it has none.
    pub(super) fn digits(&self) -> usize {
        let digits = |cell: &SquareContent| match cell.mark {
            Mark::Number(number) => number.to_string().len(),
            _ => 0,
        };
        self.cells.iter().map(digits).max().unwrap_or(0)
    }
}

impl Index<Square> for Diagram {
    type Output = SquareContent;

    fn index(&self, square: Square) -> &SquareContent {
        &self.cells[square.row * self.size + square.column]
    }
}

impl IndexMut<Square> for Diagram {
    fn index_mut(&mut self, square: Square) -> &mut SquareContent {
        &mut self.cells[square.row * self.size + square.column]
    }
}
