//! Queens as a text gives them.

use nqueens_core::{Attack, Board, Flaw, Square, first_attack, verify};

/// Queens as a file gives them: any number, on any squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    size: usize,
    spots: Spots,
    /// Their board, if the file says more of it than its size.
    stated: Option<Box<Board>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Spots {
    /// The column of each row.
    Columns(Vec<u32>),
    /// The row and the column of each queen, in reading order, if some row has none or several.
    Squares(Vec<[u32; 2]>),
}

impl Queens {
    pub(super) fn in_columns(columns: Vec<u32>) -> Self {
        Self { size: columns.len(), spots: Spots::Columns(columns), stated: None }
    }

    pub(super) fn on_squares(size: usize, squares: impl Iterator<Item = [u32; 2]> + Clone) -> Self {
        if let Some(columns) = one_in_each_row(size, squares.clone()) {
            return Self::in_columns(columns);
        }
        let mut squares: Vec<_> = squares.collect();
        squares.sort_unstable();
        Self { size, spots: Spots::Squares(squares), stated: None }
    }

    /// `board` has their size.
    pub(super) fn on_board(self, board: Board) -> Self {
        Self { stated: Some(Box::new(board)), ..self }
    }

    pub(super) fn spots(&self) -> &Spots {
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
            Spots::Columns(columns) => Some(columns),
            Spots::Squares(_) => None,
        }
    }

    /// The square of each queen, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let (columns, squares): (&[u32], &[[u32; 2]]) = match &self.spots {
            Spots::Columns(columns) => (columns, &[]),
            Spots::Squares(squares) => (&[], squares),
        };
        let in_rows =
            columns.iter().enumerate().map(|(row, &column)| Square::new(row, column as usize));
        in_rows.chain(squares.iter().map(|&square| to_square(square)))
    }

    /// Whether they solve `board`, and their own.
    pub fn verify(&self, board: &Board) -> Result<(), Flaw> {
        self.verify_on(board)?;
        let own = self.board();
        if own.size() != board.size() || self.stated.is_some() && own != *board {
            self.verify_on(&own)
        } else {
            Ok(())
        }
    }

    pub(super) fn is_solution(&self) -> bool {
        self.verify(&self.board()).is_ok()
    }

    fn verify_on(&self, board: &Board) -> Result<(), Flaw> {
        /// Finding the first attack takes some 100 bytes for each queen.
        const MOST_TO_SEARCH: usize = 1 << 20;
        let found = self.squares().count();
        let count = Flaw::Queens { expected: board.queens(), found };
        match &self.spots {
            Spots::Columns(columns) if board.queens() == board.size() => {
                return verify(board, columns);
            }
            _ if found > board.queens().max(board.size())
                && self.squares().any(|queen| queen.row >= board.size()) =>
            {
                return Err(count);
            }
            _ => {}
        }
        if let Some(queen) =
            self.squares().find(|queen| queen.row.max(queen.column) >= board.size())
        {
            return Err(Flaw::OffBoard(queen));
        } else if found > MOST_TO_SEARCH && board.queens() == board.size() {
            let in_one_row = self
                .squares()
                .zip(self.squares().skip(1))
                .find(|(first, second)| first.row == second.row);
            return Err(in_one_row
                .and_then(|(first, second)| Attack::between(first, second))
                .map_or(count, Flaw::Attack));
        }
        let queens: Vec<_> = self.squares().collect();
        let blocked = || queens.iter().copied().find(|&queen| board.is_blocked(queen));
        let missing =
            || board.fixed().iter().copied().find(|fixed| queens.binary_search(fixed).is_err());
        // A square that is named twice holds one queen.
        let mut apart = queens.clone();
        apart.dedup();
        let found = if apart.len() < board.queens() { apart.len() } else { found };
        let count = Flaw::Queens { expected: board.queens(), found };
        let flaw = first_attack(&apart)
            .map(Flaw::Attack)
            .or((found != board.queens()).then_some(count))
            .or_else(|| blocked().map(Flaw::Blocked))
            .or_else(|| missing().map(Flaw::FixedMissing));
        flaw.map_or(Ok(()), Err)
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
