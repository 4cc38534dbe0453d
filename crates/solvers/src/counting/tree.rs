//! The size of a search tree, from a sample of it.
//!
//! The sample goes down the tree a level at a time. It keeps a few nodes of each level, evenly
//! spaced among all the children of those before, and each stands for the ones left out.

use nqueens_core::{Board, Openings, Square};

/// The open squares of one row, a bit for each column that has no fixed queen.
type OpenColumns = u128;

/// No search takes a larger board, so there is nothing to choose.
const LARGEST: usize = 10_000;

/// Which queen a search places next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Branching {
    /// That of the topmost row, as `bitmask` does.
    RowByRow,
    /// That of the row or column with the fewest open squares, as `dlx` does.
    TightestLine,
}

/// Estimates for a whole tree.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TreeSize {
    /// The queens placed.
    pub(super) nodes: f64,
    /// The open squares that they attack.
    pub(super) closed_squares: f64,
    pub(super) solutions: f64,
}

/// The rows and columns of a board that have no fixed queen.
pub(super) struct OpenSquares {
    /// Their numbers on the board.
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// For each column of the board, its bit in a [`OpenColumns`]; 0 if it has a fixed queen.
    bits: Vec<OpenColumns>,
    root: SampledNode,
}

/// Some queens: the squares that they leave open in each row, or `None` in a row that has one.
#[derive(Clone)]
struct SampledNode {
    open: Vec<Option<OpenColumns>>,
    empty_columns: OpenColumns,
}

impl OpenSquares {
    /// `None` if the board is too large, or has too many queens to place.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let size = board.size();
        let queens = size.saturating_sub(board.fixed().len());
        if size > LARGEST || queens > OpenColumns::BITS as usize || board.contradicts_itself() {
            return None;
        }
        let without = |line: fn(&Square) -> usize| {
            let mut is_empty = vec![true; size];
            board.fixed().iter().for_each(|queen| is_empty[line(queen)] = false);
            (0..size).filter(|&index| is_empty[index]).collect::<Vec<_>>()
        };
        let rows = without(|queen| queen.row);
        let columns = without(|queen| queen.column);
        let mut bits = vec![0; size];
        for (index, &column) in columns.iter().enumerate() {
            bits[column] = 1 << index;
        }
        let openings = Openings::new(board);
        let open_in = |&row: &usize| {
            let allowed =
                columns.iter().filter(|&&column| openings.allow(Square::new(row, column)));
            Some(allowed.map(|&column| bits[column]).sum())
        };
        let root = SampledNode {
            open: rows.iter().map(open_in).collect(),
            empty_columns: bits.iter().sum(),
        };
        Some(Self { rows, columns, bits, root })
    }

    /// Samples the tree, keeping up to `width` nodes of each level.
    pub(super) fn sample(&self, branching: Branching, width: usize) -> TreeSize {
        let mut tree = TreeSize::default();
        let mut level = vec![self.root.clone()];
        // How many nodes of the tree each one in `level` stands for.
        let mut weight = 1.0;
        for _ in 0..self.rows.len() {
            let mut children = Vec::new();
            for node in &level {
                children.extend(
                    self.squares_to_try(node, branching).into_iter().map(|square| (node, square)),
                );
            }
            let kept = children.len().min(width);
            if kept == 0 {
                return tree;
            }
            tree.nodes += weight * children.len() as f64;
            weight *= children.len() as f64 / kept as f64;
            let mut next = Vec::with_capacity(kept);
            for index in 0..kept {
                let (node, square) = children[spaced(index, kept, children.len())];
                let child = self.with_queen(node, square);
                tree.closed_squares += weight * f64::from(node.squares() - child.squares());
                next.push(child);
            }
            level = next;
        }
        TreeSize { solutions: weight * level.len() as f64, ..tree }
    }

    /// The squares on which the search tries its next queen, by their indices in the puzzle.
    fn squares_to_try(&self, node: &SampledNode, branching: Branching) -> Vec<Square> {
        let mut rows = node.open.iter().enumerate().filter_map(|(row, open)| Some((row, (*open)?)));
        let in_row = |(row, open)| members(open).map(|column| Square::new(row, column)).collect();
        if branching == Branching::RowByRow {
            return rows.next().map(in_row).unwrap_or_default();
        }
        // Ties go to the most central line.
        let off_centre = |line: usize| (2 * line + 1).abs_diff(self.bits.len());
        let row_key =
            |&(row, open): &(usize, OpenColumns)| (open.count_ones(), off_centre(self.rows[row]));
        let mut column_squares = [0; OpenColumns::BITS as usize];
        for column in rows.clone().flat_map(|(_, open)| members(open)) {
            column_squares[column] += 1;
        }
        let column_key =
            |&column: &usize| (column_squares[column], off_centre(self.columns[column]));
        let tightest_column = members(node.empty_columns).min_by_key(column_key);
        match (rows.clone().min_by_key(row_key), tightest_column) {
            (Some(row), Some(column)) if column_key(&column) < row_key(&row) => {
                let open_rows = rows.filter(|(_, open)| open >> column & 1 == 1);
                open_rows.map(|(row, _)| Square::new(row, column)).collect()
            }
            (row, _) => row.map(in_row).unwrap_or_default(),
        }
    }

    fn with_queen(&self, node: &SampledNode, queen: Square) -> SampledNode {
        let column = self.columns[queen.column];
        let bit = |column: Option<usize>| {
            column.and_then(|column| self.bits.get(column)).map_or(0, |&bit| bit)
        };
        let mut child = node.clone();
        child.open[queen.row] = None;
        child.empty_columns ^= self.bits[column];
        for (open, row) in child.open.iter_mut().zip(&self.rows) {
            let distance = row.abs_diff(self.rows[queen.row]);
            let diagonals = bit(column.checked_sub(distance)) | bit(Some(column + distance));
            *open = open.map(|open| open & !(self.bits[column] | diagonals));
        }
        child
    }
}

impl SampledNode {
    fn squares(&self) -> u32 {
        self.open.iter().flatten().map(|open| open.count_ones()).sum()
    }
}

/// One of `0..length` from each of `parts` equal parts. Its place within the part steps by the
/// golden section, so that it does not always fall on, say, the first child.
fn spaced(part: usize, parts: usize, length: usize) -> usize {
    const GOLDEN_SECTION: f64 = 0.618_033_988_749_895;
    let within = ((part + length) as f64 * GOLDEN_SECTION).fract();
    (((part as f64 + within) * length as f64 / parts as f64) as usize).min(length - 1)
}

fn members(mut bits: OpenColumns) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use nqueens_core::{Context, Solver, Work};

    use super::*;

    fn board() -> Board {
        let blocked = (0..11).map(|row| Square::new(row, row * 3 % 11));
        Board::new(11)
            .unwrap()
            .with_fixed([Square::new(0, 4)])
            .unwrap()
            .with_blocked(blocked)
            .unwrap()
    }

    fn search(solver: impl Solver) -> (f64, f64) {
        let mut work = Work::default();
        let count = solver.count(&board(), &mut Context::default().with_observer(&mut work));
        // A solver places the fixed queen too.
        ((work.tried - 1) as f64, count.unwrap() as f64)
    }

    #[test]
    fn a_sample_that_leaves_nothing_out_is_the_solver_s_own_tree() {
        let puzzle = OpenSquares::new(&board()).unwrap();
        let rows = puzzle.sample(Branching::RowByRow, usize::MAX);
        assert_eq!((rows.nodes, rows.solutions), search(nqueens_bitmask::Bitmask));
        // `dlx` breaks ties in an order of its own.
        let tightest = puzzle.sample(Branching::TightestLine, usize::MAX);
        let (nodes, solutions) = search(nqueens_dlx::Dlx);
        assert_eq!(tightest.solutions, solutions);
        assert!((0.9..1.1).contains(&(tightest.nodes / nodes)), "{tightest:?} {nodes}");
    }

    #[test]
    fn a_narrow_sample_comes_close() {
        let puzzle = OpenSquares::new(&board()).unwrap();
        for branching in [Branching::RowByRow, Branching::TightestLine] {
            let ratio =
                puzzle.sample(branching, 32).nodes / puzzle.sample(branching, usize::MAX).nodes;
            assert!((0.7..1.4).contains(&ratio), "{ratio}");
        }
    }
}
