use crate::{Line, Square};

/// One thing that a solver did, or its reason for doing it.
///
/// Only [`Place`](Self::Place) and [`Lift`](Self::Lift) change the board. A
/// [reason](Self::is_reason) changes neither the board nor the [`Work`], and a solver may give none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It considered a square: one candidate.
    Try(Square),
    /// It tested the whole board as it stands: one candidate.
    Test,
    /// It went through this many candidates that cannot be shown on a board.
    Bulk(u64),
    /// It put a queen down.
    Place(Square),
    /// It took a queen back.
    Lift(Square),
    /// The board as it stands is a solution.
    Solution,
    /// A reason: it fills this line next, since no other has fewer squares left.
    Choose {
        /// A row or a column.
        line: Line,
        /// Which row or column.
        index: usize,
        /// How many of its squares are left.
        choices: usize,
    },
    /// A reason: it picks a square of this row at random.
    Draw {
        /// The row.
        row: usize,
        /// How many safe squares there are to pick from.
        choices: usize,
    },
    /// A reason: this line needs a queen and has no square left, so the search goes no deeper.
    DeadEnd {
        /// A row or a column.
        line: Line,
        /// Which row or column.
        index: usize,
    },
    /// A reason: the solution that was just met stands for others too.
    Weigh {
        /// How many solutions it counts as, itself included; 0 if another has counted for it.
        solutions: u64,
    },
    /// A reason: every queen stands, attacked or not, and the repairs start from this board.
    Start,
    /// A reason: it considered moving a queen. If it does so, her `Lift` and `Place` follow.
    Move {
        /// Where she stands.
        from: Square,
        /// Where she would go.
        to: Square,
        /// Whether it makes the move.
        taken: bool,
    },
    /// A reason: it considered having two queens swap columns. If it does so, their `Lift`s and
    /// `Place`s follow.
    Swap {
        /// Where one queen stands.
        first: Square,
        /// Where the other stands.
        second: Square,
        /// Whether it makes the swap.
        taken: bool,
    },
    /// A reason: the move or swap that follows makes the board worse, so luck decides on it.
    Gamble {
        /// The chance that it is taken, in millionths.
        chance: u32,
    },
    /// A reason: it gives this attempt up, and will lift the queens and begin afresh.
    Restart,
    /// A reason: the board as it stands is a new member of a population.
    Individual {
        /// The attacking pairs on the boards of its two parents; none if it was made at random.
        parents: Option<[usize; 2]>,
        /// Whether it was then changed at random.
        mutated: bool,
    },
    /// A reason: this row has run out of squares, and the queens just above it are not to blame.
    /// They are lifted without trying their other squares.
    Jump {
        /// The row that has run out.
        from: usize,
        /// The row whose queen moves next. There is none if no queen is to blame.
        to: Option<usize>,
    },
    /// A reason: some checks of the square that was just tried are spared, since their queens have
    /// not moved since they were last made.
    Spare {
        /// The square.
        square: Square,
        /// How many queens it is not checked against, from the top row down.
        checks: usize,
        /// Whether the last of those queens attacks it.
        is_attacked: bool,
    },
    /// A reason: this square is struck out, since it attacks every square that a row has left.
    Strike {
        /// The square.
        square: Square,
        /// The row in which it has lost its support.
        row: usize,
    },
}

impl Step {
    /// Whether this explains the steps around it, and does nothing itself.
    pub fn is_reason(self) -> bool {
        !matches!(
            self,
            Self::Try(_)
                | Self::Test
                | Self::Bulk(_)
                | Self::Place(_)
                | Self::Lift(_)
                | Self::Solution
        )
    }
}

/// Watches a solver's steps. An observed solver runs on one thread.
pub trait Observer {
    /// Called for each step, in order.
    fn step(&mut self, step: Step);

    /// Called as a solver that [counts its checks](crate::Info::counts_checks) makes them. They are
    /// too many to be steps.
    fn checks(&mut self, checks: u64) {
        let _ = checks;
    }
}

impl<F: FnMut(Step)> Observer for F {
    fn step(&mut self, step: Step) {
        self(step);
    }
}

/// An observer that adds the steps up. The totals are the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// Candidates tried, in the solver's [unit](crate::Info::work_unit).
    pub tried: u64,
    /// Queens put down.
    pub placed: u64,
    /// Queens taken back.
    pub backtracks: u64,
    /// Solutions met.
    pub solutions: u64,
    /// Tests of one square against one queen or square.
    pub checks: u64,
}

impl Observer for Work {
    fn step(&mut self, step: Step) {
        match step {
            Step::Try(_) | Step::Test => self.tried += 1,
            Step::Bulk(candidates) => self.tried = self.tried.saturating_add(candidates),
            Step::Place(_) => self.placed += 1,
            Step::Lift(_) => self.backtracks += 1,
            Step::Solution => self.solutions += 1,
            _ => {}
        }
    }

    fn checks(&mut self, checks: u64) {
        self.checks += checks;
    }
}

/// The measures of a run that do not depend on the machine. A solver may lack any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The candidates tried, in the solver's own [unit](crate::Info::work_unit).
    pub work: Option<u64>,
    /// The queens placed.
    pub nodes: Option<u64>,
    /// The tests of one square against one queen or square.
    pub checks: Option<u64>,
}
