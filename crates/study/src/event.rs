//! One step of a search, and its line in a trace.

use std::fmt;

use nqueens_core::{Attack, Square, Step, Work};

use crate::words::{counted, percent};

/// What is wrong with a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A queen, the `first`, attacks the square that was tried or another queen.
    Attack(Attack),
    /// The square is blocked.
    Blocked,
}

/// A step, with what the board adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Its number, from 1. A [reason](Step::is_reason) has the number of the step before it.
    pub number: u64,
    /// What the solver did.
    pub step: Step,
    /// For a candidate, what is wrong with it.
    pub obstacle: Option<Obstacle>,
    /// The totals, this step included.
    pub totals: Work,
    /// The pairs of queens that share a line, with or without others between them.
    pub pairs: usize,
    /// For a move or a swap, the attacking pairs that it leaves if it is taken.
    pub pairs_if_taken: Option<usize>,
    /// The solutions so far, each with its [weight](Step::Weigh).
    pub counted: u64,
}

impl Event {
    /// One word for the kind of step.
    pub fn kind(&self) -> &'static str {
        match self.step {
            Step::Try(_) => "try",
            Step::Test => "test",
            Step::Place(_) => "place",
            Step::Lift(_) => "lift",
            Step::Solution => "solution",
            Step::Choose { .. } => "choose",
            Step::Draw { .. } => "draw",
            Step::DeadEnd { .. } => "dead-end",
            Step::Weigh { .. } => "weigh",
            Step::Start => "start",
            Step::Move { .. } => "move",
            Step::Swap { .. } => "swap",
            Step::Gamble { .. } => "gamble",
            Step::Restart => "restart",
            Step::Individual { .. } => "individual",
            Step::Jump { .. } => "jump",
            Step::Spare { .. } => "spare",
            Step::Strike { .. } => "strike",
            _ => "work",
        }
    }

    /// The square that the step is about.
    pub fn square(&self) -> Option<Square> {
        match self.step {
            Step::Try(square) | Step::Place(square) | Step::Lift(square) => Some(square),
            Step::Spare { square, .. } | Step::Strike { square, .. } => Some(square),
            Step::Move { from: queen, .. } | Step::Swap { first: queen, .. } => Some(queen),
            _ => None,
        }
    }

    /// The attack that rules the candidate out.
    pub fn attack(&self) -> Option<Attack> {
        match self.obstacle? {
            Obstacle::Attack(attack) => Some(attack),
            Obstacle::Blocked => None,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind())?;
        self.square().map_or(Ok(()), |square| write!(f, " {square}"))?;
        match (self.step, self.obstacle) {
            (Step::Solution, _) => write!(f, " {}", self.totals.solutions),
            (Step::Bulk(candidates), _) => write!(f, ": {}", counted(candidates, "candidate")),
            (Step::Test, Some(Obstacle::Attack(attack))) => write!(f, ": {attack}"),
            (_, Some(Obstacle::Attack(Attack { first, line, .. }))) => {
                write!(f, ": attacked by {first} along a {line}")
            }
            (_, Some(Obstacle::Blocked)) => f.write_str(": blocked"),
            (_, None) => self.write_reason(f),
        }
    }
}

impl Event {
    /// What follows the kind and the square in the line of a reason.
    fn write_reason(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = || counted(self.pairs as u64, "attacking pair");
        match self.step {
            Step::Choose { line, index, choices } => {
                let squares = counted(choices as u64, "square");
                write!(f, " {line} {index}: {squares} left, the fewest")
            }
            Step::Draw { row, choices } => {
                write!(
                    f,
                    " in row {row}: at random from {}",
                    counted(choices as u64, "safe square")
                )
            }
            Step::DeadEnd { line, index } => write!(f, ": {line} {index} has no square left"),
            Step::Jump { from, to: Some(to) } => {
                write!(f, " from row {from} to row {to}: the queens between them are not to blame")
            }
            Step::Jump { from, to: None } => {
                write!(f, " from row {from} to the end: no queen is to blame")
            }
            Step::Spare { checks, is_attacked, .. } => {
                let (spared, last) = (counted(checks as u64, "check"), checks - 1);
                let known =
                    if is_attacked { "attacked from" } else { "safe from the queens down to" };
                write!(f, ": {spared} spared; it is still {known} row {last}")
            }
            Step::Strike { row, .. } => write!(f, ": it attacks every square left in row {row}"),
            Step::Weigh { solutions } => {
                let why = match solutions {
                    0 => "since one of its images counts for it",
                    1 => "for itself alone",
                    _ => "with its turned or mirrored images",
                };
                write!(f, ": counts as {solutions}, {why}; total {}", self.counted)
            }
            Step::Start => write!(f, ": {}", pairs()),
            Step::Move { from, to, .. } if from == to => write!(f, " nowhere: still {}", pairs()),
            Step::Move { to, taken, .. } => {
                write!(f, " to {to}")?;
                self.write_change(f, taken)
            }
            Step::Swap { second, taken, .. } => {
                write!(f, " with {second}")?;
                self.write_change(f, taken)
            }
            Step::Gamble { chance } => {
                write!(f, ": the next move is worse, and has a chance of {}", percent(chance))
            }
            Step::Restart if self.pairs == 0 => f.write_str(": gives this attempt up"),
            Step::Restart => write!(f, ": gives this attempt up, with {} left", pairs()),
            Step::Individual { parents: None, .. } => write!(f, ": {}; made at random", pairs()),
            Step::Individual { parents: Some([first, second]), mutated } => {
                let mutation = if mutated { "; mutated" } else { "" };
                write!(f, ": {}; its parents have {first} and {second}{mutation}", pairs())
            }
            _ => Ok(()),
        }
    }

    fn write_change(&self, f: &mut fmt::Formatter<'_>, taken: bool) -> fmt::Result {
        let before = self.pairs;
        let after = self.pairs_if_taken.unwrap_or(before);
        match taken {
            true => write!(f, ": attacking pairs {before} → {after}"),
            false => write!(f, " refused: attacking pairs would go {before} → {after}"),
        }
    }
}
