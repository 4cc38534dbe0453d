use crate::Square;

/// One thing that a solver did.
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
}

/// Watches a solver's steps. An observed solver runs on one thread.
pub trait Observer {
    /// Called for each step, in order.
    fn step(&mut self, step: Step);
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
}

impl Observer for Work {
    fn step(&mut self, step: Step) {
        match step {
            Step::Try(_) | Step::Test => self.tried += 1,
            Step::Bulk(candidates) => self.tried = self.tried.saturating_add(candidates),
            Step::Place(_) => self.placed += 1,
            Step::Lift(_) => self.backtracks += 1,
            Step::Solution => self.solutions += 1,
        }
    }
}
