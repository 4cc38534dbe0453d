use crate::{Board, Square};

/// The squares of a [`Board`] that a search may use: the fixed queens' own, and those that are
/// neither blocked nor attacked by a fixed queen. On a plain board that is every square.
#[derive(Debug)]
pub struct Openings<'a> {
    board: &'a Board,
    constrained: bool,
    fixed_column: Vec<Option<u32>>,
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

impl<'a> Openings<'a> {
    /// Marks the lines of the board's fixed queens, which must not
    /// [contradict](Board::contradicts_itself) it.
    pub fn new(board: &'a Board) -> Self {
        let size = if board.is_constrained() { board.size() } else { 0 };
        let mut openings = Self {
            board,
            constrained: board.is_constrained(),
            fixed_column: vec![None; size],
            columns: vec![false; size],
            rising: vec![false; 2 * size],
            falling: vec![false; 2 * size],
        };
        for &Square { row, column } in board.fixed() {
            openings.fixed_column[row] = Some(column as u32);
            openings.columns[column] = true;
            openings.rising[row + column] = true;
            openings.falling[size + row - column] = true;
        }
        openings
    }

    /// Whether a solution might have a queen on this square.
    #[inline]
    pub fn allow(&self, square: Square) -> bool {
        !self.constrained || self.allow_on_constrained(square)
    }

    fn allow_on_constrained(&self, square: Square) -> bool {
        let Square { row, column } = square;
        match self.fixed_column[row] {
            Some(fixed) => fixed as usize == column,
            None => {
                !(self.columns[column]
                    || self.rising[row + column]
                    || self.falling[self.board.size() + row - column]
                    || self.board.is_blocked(square))
            }
        }
    }

    /// Every allowed square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let size = self.board.size();
        let in_row = move |row| {
            let fixed = self.fixed_column.get(row).copied().flatten();
            let columns = fixed.map_or(0..size, |column| column as usize..column as usize + 1);
            columns.map(move |column| Square::new(row, column))
        };
        (0..size).flat_map(in_row).filter(|&square| self.allow(square))
    }
}
