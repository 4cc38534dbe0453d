//! One random walk down the search tree.

use nqueens_core::Dice;

/// The rows of a board that have no queen yet, middle rows first.
#[derive(Clone, Debug, Default)]
pub(crate) struct RandomDescent {
    open_rows: Vec<FreeSquares>,
    /// Where in `open_rows` the first row with fewest free squares is.
    tightest: usize,
    outlook: f64,
}

#[derive(Clone, Copy, Debug)]
struct FreeSquares {
    /// A bit for each column, set where no queen attacks this row.
    free: u128,
    /// How many bits of `free` are set.
    free_count: u32,
    number: u32,
}

impl RandomDescent {
    /// The empty board.
    pub(crate) fn new(size: usize) -> Self {
        let size = size as u32;
        let free = u128::MAX.unbounded_shr(u128::BITS - size);
        let mut open_rows: Vec<_> =
            (0..size).map(|number| FreeSquares { free, free_count: size, number }).collect();
        // Middle rows have the longest diagonals and so tell most. Taking them early steadies the
        // weights.
        open_rows.sort_by_key(|row| (2 * row.number + 1).abs_diff(size));
        let outlook = tempered(open_rows.iter().map(|row| f64::from(row.free_count)).product());
        Self { open_rows, tightest: 0, outlook }
    }

    /// A rough guide to how many solutions lie below: 0 at a dead end, and 1 at a solution.
    /// A poor guide would make the estimate noisier, but would not shift it.
    pub(crate) fn outlook(&self) -> f64 {
        self.outlook
    }

    /// Becomes `parent` with one more queen, on a random free square of its tightest row.
    ///
    /// Returns the weight of that step: the number of squares that there were to choose from, times
    /// the change in the outlook.
    pub(crate) fn descend_from(&mut self, parent: &Self, dice: &mut Dice) -> f64 {
        let row = parent.open_rows[parent.tightest];
        self.follow(parent, nth_bit(row.free, dice.below(row.free_count as usize)));
        f64::from(row.free_count) * self.outlook / parent.outlook
    }

    /// The solutions below this board, by backtracking. `scratch` has a board for each open row.
    pub(crate) fn completions(&self, scratch: &mut [Self]) -> u64 {
        if self.outlook == 0.0 {
            return 0;
        }
        let Some((child, scratch)) = scratch.split_first_mut() else { return 1 };
        let row = self.open_rows[self.tightest];
        let mut total = 0;
        for index in 0..row.free_count {
            child.follow(self, nth_bit(row.free, index as usize));
            total += child.completions(scratch);
        }
        total
    }

    /// Becomes `parent` with a queen in its tightest row, in the column of the one bit `queen`.
    fn follow(&mut self, parent: &Self, queen: u128) {
        let queens_row = parent.open_rows[parent.tightest].number;
        self.open_rows.clone_from(&parent.open_rows);
        self.open_rows.remove(parent.tightest);

        let mut ways = 1.0;
        // The count is in the upper half and the place in the lower, so the least is the tightest
        // row, found without a branch.
        let mut tightest = u64::MAX;
        for (place, row) in self.open_rows.iter_mut().enumerate() {
            let distance = row.number.abs_diff(queens_row);
            let attacked = [queen >> distance, queen, queen << distance];
            for square in attacked {
                row.free_count -= u32::from(row.free & square != 0);
            }
            row.free &= !(attacked[0] | attacked[1] | attacked[2]);
            ways *= f64::from(row.free_count);
            tightest = tightest.min(u64::from(row.free_count) << u32::BITS | place as u64);
        }
        self.outlook = tempered(ways);
        self.tightest = tightest as u32 as usize;
    }
}

/// The outlook of a board that has so many `ways` to give each open row a free square.
///
/// Those ways ignore that the new queens attack each other, and so overrate a roomy board. The
/// power 3/4 gave the least noise in trials at n = 60 and 120, and roots are the same on every
/// platform.
fn tempered(ways: f64) -> f64 {
    ways.sqrt() * ways.sqrt().sqrt()
}

/// The set bit of `bits` that has `index` set bits below it.
fn nth_bit(mut bits: u128, index: usize) -> u128 {
    for _ in 0..index {
        bits &= bits - 1;
    }
    bits & bits.wrapping_neg()
}
