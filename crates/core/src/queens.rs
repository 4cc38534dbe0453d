use crate::{Context, Dice, Placement, Square, Step};

/// A queen in each of the top rows of a board, attacked or not, with the count of queens on each
/// column and diagonal. So the attacks on any square are known at once.
///
/// Each change is reported to the context, and a solver that is made of them can be traced.
///
/// ```
/// use nqueens_core::{Context, Queens, Square};
///
/// let context = &mut Context::default();
/// let mut queens = Queens::new(4);
/// queens.place(0, context);
/// queens.place(1, context);
/// assert_eq!(queens.attacking_pairs(), 1);
/// assert_eq!(queens.attackers(Square::new(2, 2)), 2);
/// assert_eq!(queens.pairs_after(Square::new(1, 3)), 0);
/// ```
#[derive(Clone, Debug)]
pub struct Queens {
    size: usize,
    columns: Vec<u32>,
    /// The queens on each line: the columns, then the rising diagonals, then the falling ones.
    on_line: Vec<u32>,
    pairs: u64,
}

impl Queens {
    /// An empty board.
    pub fn new(size: usize) -> Self {
        Self { size, columns: Vec::with_capacity(size), on_line: vec![0; 5 * size], pairs: 0 }
    }

    /// A full board, with the queens in these columns.
    pub fn standing(columns: &[u32], context: &mut Context<'_>) -> Self {
        let mut queens = Self::new(columns.len());
        columns.iter().for_each(|&column| queens.place(column as usize, context));
        queens
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The top row that has no queen; `None` if the board is full.
    #[inline]
    pub fn next_row(&self) -> Option<usize> {
        Some(self.columns.len()).filter(|&row| row < self.size)
    }

    /// Where the queen of this row stands.
    ///
    /// # Panics
    /// If the row has none.
    #[inline]
    pub fn in_row(&self, row: usize) -> Square {
        Square::new(row, self.columns[row] as usize)
    }

    /// The squares of a row on which no queen stands.
    pub fn empty_squares(&self, row: usize) -> impl Iterator<Item = Square> + use<> {
        let taken = self.columns.get(row).map(|&column| column as usize);
        let columns = (0..self.size).filter(move |&column| Some(column) != taken);
        columns.map(move |column| Square::new(row, column))
    }

    /// How many queens of other rows share a line with this square.
    #[inline]
    pub fn attackers(&self, square: Square) -> u64 {
        let own = u32::from(self.columns.get(square.row) == Some(&(square.column as u32)));
        self.lines(square).iter().map(|&line| u64::from(self.on_line[line] - own)).sum()
    }

    /// How many pairs of queens share a line, whether or not a third stands between them.
    #[inline]
    pub fn attacking_pairs(&self) -> u64 {
        self.pairs
    }

    /// The attacking pairs that there would be if the queen of this square's row moved to it.
    #[inline]
    pub fn pairs_after(&self, to: Square) -> u64 {
        self.pairs - self.attackers(self.in_row(to.row)) + self.attackers(to)
    }

    /// Puts a queen in this column of the [next row](Self::next_row).
    #[inline]
    pub fn place(&mut self, column: usize, context: &mut Context<'_>) {
        let square = Square::new(self.columns.len(), column);
        self.columns.push(column as u32);
        self.add(square, context);
    }

    /// Puts a queen in a random column of each row that has none.
    pub fn scatter(&mut self, dice: &mut Dice, context: &mut Context<'_>) {
        while self.next_row().is_some() {
            self.place(dice.below(self.size), context);
        }
    }

    /// Takes back the queen of the lowest row that has one.
    #[inline]
    pub fn lift(&mut self, context: &mut Context<'_>) {
        if let Some(column) = self.columns.pop() {
            self.remove(Square::new(self.columns.len(), column as usize), context);
        }
    }

    /// Takes back every queen.
    pub fn clear(&mut self, context: &mut Context<'_>) {
        while !self.columns.is_empty() {
            self.lift(context);
        }
    }

    /// Moves the queen of this square's row to it.
    #[inline]
    pub fn move_to(&mut self, to: Square, context: &mut Context<'_>) {
        let from = self.in_row(to.row);
        context.step(Step::Move { from, to, taken: true });
        self.remove(from, context);
        self.columns[to.row] = to.column as u32;
        self.add(to, context);
    }

    /// Reports the board as a solution, and hands it over.
    pub fn into_solution(self, context: &mut Context<'_>) -> Placement {
        debug_assert!(self.next_row().is_none() && self.pairs == 0);
        context.step(Step::Solution);
        self.columns.into()
    }

    #[inline]
    fn lines(&self, Square { row, column }: Square) -> [usize; 3] {
        [column, self.size + row + column, 4 * self.size + row - column]
    }

    #[inline]
    fn add(&mut self, queen: Square, context: &mut Context<'_>) {
        for line in self.lines(queen) {
            self.pairs += u64::from(self.on_line[line]);
            self.on_line[line] += 1;
        }
        context.step(Step::Place(queen));
    }

    #[inline]
    fn remove(&mut self, queen: Square, context: &mut Context<'_>) {
        for line in self.lines(queen) {
            self.on_line[line] -= 1;
            self.pairs -= u64::from(self.on_line[line]);
        }
        context.step(Step::Lift(queen));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Attack;

    #[test]
    fn the_counts_match_a_look_at_every_pair() {
        let context = &mut Context::default();
        let mut dice = Dice::new(0);
        for size in 1..12 {
            let mut queens = Queens::new(size);
            for _ in 0..50 {
                queens.lift(context);
                queens.scatter(&mut dice, context);
                let to = Square::new(dice.below(size), dice.below(size));
                let foreseen = queens.pairs_after(to);
                queens.move_to(to, context);

                let pairs = (0..size).flat_map(|low| (0..low).map(move |high| (high, low)));
                let attacks = pairs
                    .filter_map(|(high, low)| {
                        Attack::between(queens.in_row(high), queens.in_row(low))
                    })
                    .count() as u64;
                assert_eq!((queens.attacking_pairs(), foreseen), (attacks, attacks));
            }
        }
    }
}
