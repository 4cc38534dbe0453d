use nqueens_core::{Board, Openings, Probe, Square};

/// For each row that has no queen yet, the squares that are left to it: its *domain*.
pub struct Domains {
    /// The rows that have no queen, top first.
    open_rows: Vec<usize>,
    /// For each square, whether it is left.
    is_left: Vec<Vec<bool>>,
    squares_left: Vec<usize>,
    /// The squares that are struck out, oldest first.
    struck: Vec<Square>,
}

impl Domains {
    /// A square that the board itself rules out is in no domain.
    pub(crate) fn new(board: &Board) -> Self {
        let size = board.size();
        let mut is_left = vec![vec![false; size]; size];
        let mut squares_left = vec![0; size];
        for Square { row, column } in Openings::new(board).squares() {
            is_left[row][column] = true;
            squares_left[row] += 1;
        }
        Self { open_rows: (0..size).collect(), is_left, squares_left, struck: Vec::new() }
    }

    /// The rows that have no queen, top first.
    pub fn open_rows(&self) -> &[usize] {
        &self.open_rows
    }

    /// The squares that are left in a row, from left to right.
    pub fn squares(&self, row: usize) -> impl Iterator<Item = Square> {
        let columns = self.is_left[row].iter().enumerate();
        columns.filter(|&(_, &is_left)| is_left).map(move |(column, _)| Square { row, column })
    }

    /// How many squares are left in a row.
    pub fn squares_left(&self, row: usize) -> usize {
        self.squares_left[row]
    }

    /// Takes a square that is left out of its row's domain.
    pub fn strike(&mut self, square: Square) {
        self.is_left[square.row][square.column] = false;
        self.squares_left[square.row] -= 1;
        self.struck.push(square);
    }

    /// The open row with fewest squares left, and of several the top one.
    pub(crate) fn tightest_row(&self) -> Option<usize> {
        self.open_rows.iter().copied().min_by_key(|&row| self.squares_left[row])
    }

    /// Whether the square is on the board, and left.
    pub(crate) fn has(&self, square: Square) -> bool {
        self.is_left[square.row].get(square.column) == Some(&true)
    }

    /// Closes a new queen's row, and strikes out what she attacks in the open rows. It stops at the
    /// first row that has no square left. The result is what [`undo`](Self::undo) needs.
    pub(crate) fn check_forward<const OBSERVED: bool>(
        &mut self,
        queen: Square,
        probe: &mut Probe<'_, OBSERVED>,
    ) -> usize {
        let struck_before = self.struck.len();
        self.open_rows.retain(|&row| row != queen.row);
        for index in 0..self.open_rows.len() {
            let row = self.open_rows[index];
            // The textbook's form tests each square that is left. We know which three can fail.
            probe.checks(self.squares_left[row]);
            for square in attacked_squares(queen, row) {
                if self.has(square) {
                    self.strike(square);
                }
            }
            if self.squares_left[row] == 0 {
                break;
            }
        }
        struck_before
    }

    /// Takes the newest queen back, with every strike since she came.
    pub(crate) fn undo(&mut self, queen: Square, struck_before: usize) {
        for square in self.struck.drain(struck_before..) {
            self.is_left[square.row][square.column] = true;
            self.squares_left[square.row] += 1;
        }
        let place = self.open_rows.partition_point(|&row| row < queen.row);
        self.open_rows.insert(place, queen.row);
    }

    /// How many squares a queen here would take from the other open rows.
    pub(crate) fn would_strike<const OBSERVED: bool>(
        &self,
        queen: Square,
        probe: &mut Probe<'_, OBSERVED>,
    ) -> usize {
        let in_row = |&row: &usize| {
            probe.checks(self.squares_left[row]);
            attacked_squares(queen, row).into_iter().filter(|&square| self.has(square)).count()
        };
        self.open_rows.iter().filter(|&&row| row != queen.row).map(in_row).sum()
    }
}

/// Where a queen's column and diagonals cross another row. A crossing that is off the board, on
/// either side, has a column beyond the last.
fn attacked_squares(queen: Square, row: usize) -> [Square; 3] {
    let distance = queen.row.abs_diff(row);
    [queen.column.wrapping_sub(distance), queen.column, queen.column + distance]
        .map(|column| Square { row, column })
}
