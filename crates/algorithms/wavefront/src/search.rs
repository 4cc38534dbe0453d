//! Backtracking on three bit patterns through the top rows, a piece at a time.

use nqueens_core::{Board, Openings, is_least_of_class, share_before};

use crate::remainder::{LARGEST, MOST_ROWS, Remainder, members};
use crate::wave::Wave;

/// What a queen of the top rows costs, in squares that a wave tries in the same time.
const EFFORT_OF_A_QUEEN: u64 = 64;
/// The same for starting a wave.
const EFFORT_OF_A_WAVE: u64 = 2048;

/// How the work is cut up. Tests cut it finer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portions {
    /// The most open squares of a remainder. A wave cannot be put down, so it must be short.
    pub(crate) squares_in_a_wave: u32,
    /// A thread hands its work in after this much, counted in squares that a wave tries.
    pub(crate) effort_in_a_turn: u64,
    pub(crate) held_bytes_per_thread: usize,
}

impl Portions {
    pub(crate) const USUAL: Self =
        Self { squares_in_a_wave: 100, effort_in_a_turn: 1 << 19, held_bytes_per_thread: 2 << 20 };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WantedOutput {
    Every,
    LeastOfClass,
}

/// The first columns of a placement. Their order is the order of the list.
pub(crate) type SearchPosition = Vec<u8>;

/// Some squares of one row, to be tried below queens that already stand.
pub(crate) struct SearchPiece {
    /// The columns of those queens, and then the first column to try.
    pub(crate) position: SearchPosition,
    attacks: Attacks,
    untried: u64,
}

/// What came of a turn at a piece.
#[derive(Default)]
pub(crate) struct Yield {
    /// The columns of each solution, one solution after another.
    pub(crate) solutions: Vec<u8>,
    /// What is left of the piece. All of it comes after those solutions.
    pub(crate) rest: Vec<SearchPiece>,
    /// How many squares were tried.
    pub(crate) tried: u64,
}

/// The squares of a row that the queens above it attack. Bit 0 is the leftmost.
#[derive(Clone, Copy, Default)]
struct Attacks {
    columns: u64,
    leftward: u64,
    rightward: u64,
}

impl Attacks {
    /// Those of the next row, once `queen` stands in this one.
    fn below(self, queen: u64) -> Self {
        Self {
            columns: self.columns | queen,
            leftward: (self.leftward | queen) >> 1,
            rightward: (self.rightward | queen) << 1,
        }
    }

    /// The squares that they attack so many rows further down.
    fn squares(self, rows_down: usize) -> u64 {
        self.columns | self.leftward >> rows_down | self.rightward << rows_down
    }
}

/// What all the threads know of the board.
pub(crate) struct WaveSearch {
    pub(crate) size: usize,
    wanted: WantedOutput,
    pub(crate) portions: Portions,
    /// For each row, the columns that the board allows.
    open: [u64; LARGEST],
    /// The columns of the fixed queens.
    fixed: [u8; LARGEST],
    /// The rows that have none, the bottom one first.
    empty_rows: Vec<u8>,
}

impl WaveSearch {
    /// The board has at least one row, and does not contradict itself.
    pub(crate) fn new(board: &Board, wanted: WantedOutput, portions: Portions) -> Self {
        let size = board.size();
        let mut open = [0; LARGEST];
        for square in Openings::new(board).squares() {
            open[square.row] |= 1 << square.column;
        }
        if wanted == WantedOutput::LeastOfClass {
            // A solution that starts in the right half comes after its mirror image.
            open[0] &= (1 << size.div_ceil(2)) - 1;
        }
        let mut fixed = [0; LARGEST];
        let mut empty_rows: Vec<_> = (0..size as u8).rev().collect();
        for queen in board.fixed() {
            fixed[queen.row] = queen.column as u8;
            empty_rows.retain(|&row| usize::from(row) != queen.row);
        }
        Self { size, wanted, portions, open, fixed, empty_rows }
    }

    /// The whole search as one piece, unless the first row has no square to try.
    pub(crate) fn whole(&self) -> Option<SearchPiece> {
        (self.open[0] != 0).then(|| SearchPiece::new(&[], Attacks::default(), self.open[0]))
    }

    /// Roughly the share of the search that comes before a position.
    pub(crate) fn share_before(&self, position: &SearchPosition) -> f64 {
        let columns: Vec<u32> = position.iter().map(|&column| column.into()).collect();
        let start = self.open[0].trailing_zeros();
        let end = u64::BITS - self.open[0].leading_zeros();
        let columns_before = share_before(&columns, self.size) * self.size as f64;
        (columns_before - f64::from(start)) / f64::from(end - start)
    }

    /// Searches a piece until it is done, or the turn is over.
    pub(crate) fn take_turn(&self, piece: &SearchPiece, wave: &mut Wave) -> Yield {
        let mut turn = SearchTurn {
            search: self,
            wave,
            remainder: Remainder::EMPTY,
            placement: self.fixed,
            effort: 0,
            found: Yield::default(),
        };
        turn.placement[..piece.position.len()].copy_from_slice(&piece.position);
        turn.place(piece.position.len() - 1, piece.attacks, piece.untried);
        turn.found
    }

    /// The columns that a row may use, below a first queen in this column.
    fn open(&self, row: usize, first_column: u8) -> u64 {
        let last = self.size - 1;
        let margin = usize::from(first_column);
        // Some image of a solution begins with each queen on an edge. None may be nearer a corner.
        let too_near = match self.wanted {
            WantedOutput::Every => 0,
            WantedOutput::LeastOfClass if row == last => !(!0 << margin) | !1 << (last - margin),
            WantedOutput::LeastOfClass if row.min(last - row) < margin => 1 | 1 << last,
            WantedOutput::LeastOfClass => 0,
        };
        self.open[row] & !too_near
    }
}

impl SearchPiece {
    fn new(above: &[u8], attacks: Attacks, untried: u64) -> Self {
        debug_assert_ne!(untried, 0);
        let position = [above, &[untried.trailing_zeros() as u8]].concat();
        Self { position, attacks, untried }
    }
}

struct SearchTurn<'a> {
    search: &'a WaveSearch,
    wave: &'a mut Wave,
    remainder: Remainder,
    placement: [u8; LARGEST],
    effort: u64,
    found: Yield,
}

impl SearchTurn<'_> {
    /// Puts a queen on each untried square of `row`, and goes on below her.
    fn place(&mut self, row: usize, attacks: Attacks, untried: u64) {
        for column in members(untried) {
            if self.effort >= self.search.portions.effort_in_a_turn {
                let rest =
                    SearchPiece::new(&self.placement[..row], attacks, untried & !0 << column);
                return self.found.rest.push(rest);
            }
            self.effort += EFFORT_OF_A_QUEEN;
            self.found.tried += 1;
            self.placement[row] = column as u8;
            self.go_on(row + 1, attacks.below(1 << column));
        }
    }

    /// Fills the rows from this one down, unless one of them or a column has no square left.
    fn go_on(&mut self, top: usize, attacks: Attacks) {
        let search = self.search;
        let rows = &search.empty_rows;
        let rows = &rows[..rows.partition_point(|&row| usize::from(row) >= top)];
        let first_column = self.placement[0];
        let free = |row: usize| search.open(row, first_column) & !attacks.squares(row - top);
        let mut open = [0; MOST_ROWS];
        let mut columns = 0;
        for (index, &row) in rows.iter().enumerate().rev() {
            let free = free(row.into());
            if free == 0 {
                return;
            }
            open[index % MOST_ROWS] = free;
            columns |= free;
        }
        if columns.count_ones() as usize != rows.len() {
            return;
        }
        let squares = || open.iter().map(|free| free.count_ones()).sum::<u32>();
        if rows.len() <= MOST_ROWS && squares() <= search.portions.squares_in_a_wave {
            self.remainder.set(rows, &open, columns);
            self.send_wave();
        } else {
            self.place(top, attacks, free(top));
        }
    }

    fn send_wave(&mut self) {
        let WaveSearch { size, wanted, .. } = *self.search;
        let (keys, tried) = self.wave.fill(&self.remainder);
        self.effort += EFFORT_OF_A_WAVE + tried;
        self.found.tried += tried;
        let solutions = &mut self.found.solutions;
        for &key in keys {
            let first = solutions.len();
            // Copying all of it and cutting it short is quicker than copying a part.
            solutions.extend_from_slice(&self.placement);
            solutions.truncate(first + size);
            let solution = &mut solutions[first..];
            self.remainder.fill_in(key, solution);
            let widened = || Vec::from_iter(solution.iter().map(|&column| column.into()));
            if wanted == WantedOutput::LeastOfClass && !is_least_of_class(&widened()) {
                solutions.truncate(first);
            }
        }
    }
}
