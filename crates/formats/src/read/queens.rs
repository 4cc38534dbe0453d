//! Queens as a text gives them.

use nqueens_core::{Board, Flaw, Square, verify, verify_squares};

/// Queens as a file gives them: any number, on any squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadQueens {
    size: usize,
    spots: QueenSquares,
    /// Their board, if the file says more of it than its size.
    stated: Option<Box<Board>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum QueenSquares {
    /// The column of each row.
    Columns(Vec<u32>),
    /// The row and the column of each queen, in reading order, if some row has none or several.
    Squares(Vec<[u32; 2]>),
}

impl ReadQueens {
    pub(crate) fn in_columns(columns: Vec<u32>) -> Self {
        Self { size: columns.len(), spots: QueenSquares::Columns(columns), stated: None }
    }

    pub(super) fn on_squares(size: usize, squares: impl Iterator<Item = [u32; 2]> + Clone) -> Self {
        if let Some(columns) = one_in_each_row(size, squares.clone()) {
            return Self::in_columns(columns);
        }
        let mut squares: Vec<_> = squares.collect();
        squares.sort_unstable();
        Self { size, spots: QueenSquares::Squares(squares), stated: None }
    }

    /// `board` has their size.
    pub(super) fn on_board(self, board: Board) -> Self {
        Self { stated: Some(Box::new(board)), ..self }
    }

    pub(super) fn spots(&self) -> &QueenSquares {
        &self.spots
    }

    /// The size of their board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Their board as the file states it: its size, and any other number of queens or blocked squares.
    pub fn board(&self) -> Board {
        let plain = || Board::new(self.size).expect("the reader refuses a larger size");
        self.stated.as_deref().cloned().unwrap_or_else(plain)
    }

    /// The placement, if every row has one queen.
    pub fn columns(&self) -> Option<&[u32]> {
        match &self.spots {
            QueenSquares::Columns(columns) => Some(columns),
            QueenSquares::Squares(_) => None,
        }
    }

    /// The square of each queen, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let (columns, squares): (&[u32], &[[u32; 2]]) = match &self.spots {
            QueenSquares::Columns(columns) => (columns, &[]),
            QueenSquares::Squares(squares) => (&[], squares),
        };
        let in_rows =
            columns.iter().enumerate().map(|(row, &column)| Square::new(row, column as usize));
        in_rows.chain(squares.iter().map(|&square| to_square(square)))
    }

    /// Whether there is no queen at all.
    pub fn is_empty(&self) -> bool {
        self.squares().next().is_none()
    }

    /// Whether there are this many queens, each on a square of its own on a board of this size.
    pub fn fits(&self, size: usize, queens: usize) -> bool {
        let mut squares: Vec<_> = self.squares().take(queens + 1).collect();
        squares.dedup();
        let is_on_board = |queen: &Square| queen.row.max(queen.column) < size;
        self.size == size && squares.len() == queens && squares.iter().all(is_on_board)
    }

    /// Whether they solve `board`, and their own.
    pub fn verify(&self, board: &Board) -> Result<(), Flaw> {
        self.verify_on(board)?;
        let own = self.board();
        let differs =
            if self.stated.is_some() { own != *board } else { own.size() != board.size() };
        if differs { self.verify_on(&own) } else { Ok(()) }
    }

    /// Whether they solve their own board.
    pub fn is_solution(&self) -> bool {
        self.verify(&self.board()).is_ok()
    }

    fn verify_on(&self, board: &Board) -> Result<(), Flaw> {
        match self.columns().filter(|_| board.queens() == board.size()) {
            Some(columns) => verify(board, columns),
            None => verify_squares(board, self.squares().collect()),
        }
    }
}

fn to_square([row, column]: [u32; 2]) -> Square {
    Square::new(row as usize, column as usize)
}

fn one_in_each_row(
    size: usize,
    squares: impl Iterator<Item = [u32; 2]> + Clone,
) -> Option<Vec<u32>> {
    const UNSET: u32 = u32::MAX;
    if squares.clone().count() != size {
        return None;
    }
    let mut columns = vec![UNSET; size];
    for [row, column] in squares {
        *columns.get_mut(row as usize).filter(|column| **column == UNSET)? = column;
    }
    Some(columns)
}
