//! The search. Many boards get their next queen together, in loops that have no branch for the
//! processor to mispredict.

use nqueens_core::{Cancel, Error, Square};

/// Some squares of one row, with a bit for each column.
pub(crate) type Columns = u64;

/// A batch goes on to its next queen once it has this many boards.
const BATCH: usize = 256;

/// What the queens so far attack in one row.
#[derive(Clone, Copy, Default)]
struct Attacked {
    straight: Columns,
    rightwards: Columns,
    leftwards: Columns,
}

impl Attacked {
    /// The same so many rows further down.
    fn below(self, rows: usize) -> Self {
        Self { rightwards: self.rightwards << rows, leftwards: self.leftwards >> rows, ..self }
    }

    fn with(self, queen: Columns) -> Self {
        Self {
            straight: self.straight | queen,
            rightwards: self.rightwards | queen,
            leftwards: self.leftwards | queen,
        }
    }

    fn free(self, open: Columns) -> Columns {
        open & !(self.straight | self.rightwards | self.leftwards)
    }
}

/// The memory for one more queen.
#[derive(Default)]
struct Buffers {
    /// The boards that still have squares to try, and those squares.
    waiting: Vec<(Attacked, Columns)>,
    children: Vec<Attacked>,
}

pub(crate) struct BatchSearch<'a> {
    open: &'a [Columns],
    cancel: &'a Cancel,
    pub(crate) placements: u128,
    pub(crate) nodes: u64,
}

impl<'a> BatchSearch<'a> {
    /// Counts the ways to put so many more queens in the rows below the first.
    pub(crate) fn below(
        first: Square,
        queens: usize,
        open: &'a [Columns],
        cancel: &'a Cancel,
    ) -> Result<Self, Error> {
        let mut search = Self { open, cancel, placements: 0, nodes: 1 };
        let board = Attacked::default().with(1 << first.column);
        match queens {
            0 => search.placements = 1,
            1 => {
                let free = |row: usize| board.below(row - first.row).free(open[row]).count_ones();
                let squares: u32 = (first.row + 1..open.len()).map(free).sum();
                search.placements = squares.into();
                search.nodes += u64::from(squares);
            }
            _ => {
                let mut buffers: Vec<_> = (2..queens).map(|_| Buffers::default()).collect();
                search.extend(&[board], first.row, &mut buffers)?;
            }
        }
        Ok(search)
    }

    /// Goes on from boards whose lowest queen is in `last_row`. There are buffers for each queen
    /// that is still to come, except for the last two.
    fn extend(
        &mut self,
        boards: &[Attacked],
        last_row: usize,
        buffers: &mut [Buffers],
    ) -> Result<(), Error> {
        let rows = last_row + 1..self.open.len() - 1 - buffers.len();
        let Some((Buffers { waiting, children }, later)) = buffers.split_first_mut() else {
            let LastTwoQueens { firsts, pairs } =
                count_last_two(boards, &self.open[last_row + 1..]);
            self.placements += u128::from(pairs);
            self.nodes += firsts + pairs;
            return Ok(());
        };
        self.cancel.check()?;
        if waiting.len() < boards.len() {
            waiting.resize(boards.len(), Default::default());
        }
        for row in rows {
            let mut count = 0;
            for board in boards {
                let board = board.below(row - last_row);
                let free = board.free(self.open[row]);
                waiting[count] = (board, free);
                count += usize::from(free != 0);
            }
            // In each pass every waiting board gets a queen on its next square.
            while count > 0 {
                let lowest = |free: Columns| free & free.wrapping_neg();
                children
                    .extend(waiting[..count].iter().map(|&(board, free)| board.with(lowest(free))));
                for index in 0..std::mem::take(&mut count) {
                    let (board, free) = waiting[index];
                    waiting[count] = (board, free ^ lowest(free));
                    count += usize::from(free != lowest(free));
                }
                if children.len() >= BATCH || count == 0 {
                    self.nodes += children.len() as u64;
                    self.extend(children, row, later)?;
                    children.clear();
                }
            }
        }
        Ok(())
    }
}

/// The ways to place the last queen but one, and the last two.
struct LastTwoQueens {
    firsts: u64,
    pairs: u64,
}

/// `open` has the rows below the boards' lowest queen.
fn count_last_two(boards: &[Attacked], open: &[Columns]) -> LastTwoQueens {
    // Not every x86 processor can count bits in one instruction.
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = nqueens_vectors::Avx2::detect() {
        return nqueens_vectors::vectorise!(kernel, CountPairs, count_pairs(boards, open));
    }
    count_pairs(boards, open)
}

/// The last two queens are never placed. For two rows, their placements are all the pairs of free
/// squares, less those that share a column or a diagonal.
#[inline(always)]
fn count_pairs(boards: &[Attacked], open: &[Columns]) -> LastTwoQueens {
    let bits = |columns: Columns| u64::from(columns.count_ones());
    let mut found = LastTwoQueens { firsts: 0, pairs: 0 };
    let mut free = [0; Columns::BITS as usize];
    for board in boards {
        let mut squares_above = 0;
        for (row, &open) in open.iter().enumerate() {
            let here = board.below(row + 1).free(open);
            found.pairs += squares_above * bits(here);
            for (distance, &above) in (1..).zip(free[..row].iter().rev()) {
                let attacks = bits(above & here)
                    + bits(above << distance & here)
                    + bits(above >> distance & here);
                found.pairs -= attacks;
            }
            squares_above += bits(here);
            free[row] = here;
        }
        found.firsts += squares_above - bits(free[open.len() - 1]);
    }
    found
}
