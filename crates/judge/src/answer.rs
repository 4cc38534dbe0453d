//! Parts a program's claims into its answer to the task, and what it says besides.

use std::collections::HashSet;

use nqueens_conformance::{Fault, Key, published};
use nqueens_core::{Board, Order, Placement, Task};
use nqueens_formats::{Claim, Claims, Queens};

/// A longer placement is not shown.
const LONGEST_WITNESS: usize = 1000;

/// What one of our own solvers would have returned.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The number of solutions.
    Count(u128),
    /// One placement, or the claim that there is no solution.
    One(Option<Vec<u32>>),
    /// All the placements, in their order.
    All(Vec<Vec<u32>>),
}

impl Answer {
    pub(crate) fn of(claims: &Claims, task: Task) -> Self {
        let columns = claims.placements.iter().filter_map(|claim| claim.value.columns());
        let mut placements = columns.map(<[u32]>::to_vec);
        match task {
            Task::One => Self::One(placements.next_back()),
            Task::All => Self::All(placements.collect()),
            _ => Self::Count(count(claims)),
        }
    }

    pub(crate) fn faults(&self, key: &Key, order: Order) -> Vec<Fault> {
        match self {
            Self::Count(count) => key.mark_count(*count).into_iter().collect(),
            Self::One(columns) => {
                key.mark_one(columns.clone().map(Placement::from).as_ref()).into_iter().collect()
            }
            Self::All(placements) => {
                key.mark_all(&placements.iter().map(Vec::as_slice).collect::<Vec<_>>(), order)
            }
        }
    }
}

/// A program that gives no total counts by listing.
pub(crate) fn count(claims: &Claims) -> u128 {
    let unique_alone = claims.unique_totals.first().filter(|_| claims.placements.is_empty());
    let total = claims.totals.first().or(unique_alone);
    total.map_or(claims.placements.len() as u128, |total| total.value)
}

/// The first placement that does not solve the board.
pub(crate) fn invalid_placement(claims: &Claims, board: &Board) -> Option<Fault> {
    claims.placements.iter().find_map(|claim| flaw_in(claim, board))
}

pub(crate) fn flaw_in(claim: &Claim<Queens>, board: &Board) -> Option<Fault> {
    let flaw = claim.value.verify(board).err()?;
    let witness = claim.value.columns().filter(|columns| columns.len() <= LONGEST_WITNESS);
    Some(Fault::of_placement(witness.unwrap_or_default().to_vec(), flaw))
}

/// A counter may show a few solutions as examples. If it shows as many as it counts, they are its
/// list, and no two may be alike.
pub(crate) fn repeat_in_count(claims: &Claims) -> Option<Fault> {
    if (claims.placements.len() as u128) < count(claims) {
        return None;
    }
    let mut seen = HashSet::new();
    let mut placements = claims.placements.iter().filter_map(|claim| claim.value.columns());
    placements.find(|&columns| !seen.insert(columns)).map(|columns| Fault::Repeated(columns.into()))
}

/// The first total that is not `total`, the number of solutions of the board.
pub(crate) fn wrong_total(claims: &Claims, board: &Board, total: u128) -> Option<Fault> {
    let unless = |expected: u128, claim: &Claim<u128>| {
        (claim.value != expected).then_some(Fault::Total {
            line: claim.line,
            stated: claim.value,
            expected,
        })
    };
    let classes = published::unique(board.size()).filter(|_| board.is_plain());
    // With no other total beside it, "92 unique solutions" means 92 different ones.
    let means_different = |claim: &Claim<u128>| claims.totals.is_empty() && claim.value == total;
    let mut unique_totals = claims.unique_totals.iter().filter(|claim| !means_different(claim));
    let wrong = claims.totals.iter().find_map(|claim| unless(total, claim));
    wrong.or_else(|| unique_totals.find_map(|claim| unless(classes.unwrap_or(total), claim)))
}

pub(crate) fn contradiction(claims: &Claims) -> Option<Fault> {
    let has_solutions = !claims.placements.is_empty() || count(claims) > 0;
    let denial = claims.denials.last().filter(|_| has_solutions);
    denial.map(|denial| Fault::Contradiction { line: denial.line })
}

/// Whether it gives a placement or a number. To deny or to give up needs no search.
pub(crate) fn shows_something(claims: &Claims) -> bool {
    !(claims.placements.is_empty() && claims.totals.is_empty() && claims.unique_totals.is_empty())
}
