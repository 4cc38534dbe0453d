//! What is wrong with a run's claims, if we have read them rightly. Every claim is held to the truth.

use std::collections::HashSet;

use nqueens_conformance::{Fault, Key, published};
use nqueens_core::{Board, Order, Placement, Task};
use nqueens_formats::{Claim, Claims, ReadQueens};

use crate::evidence::Evidence;
use crate::judgement::Submission;

/// A longer placement is not shown.
const LONGEST_WITNESS: usize = 1000;

pub(crate) fn fits(claim: &Claim<ReadQueens>, board: &Board) -> bool {
    claim.value.fits(board.size(), board.queens())
}

pub(crate) fn all_fit(claims: &Claims, board: &Board) -> bool {
    !claims.placements.is_empty() && claims.placements.iter().all(|claim| fits(claim, board))
}

/// The first placement that does not solve the board, and its line.
pub(crate) fn invalid_placement(claims: &Claims, board: &Board) -> Option<(usize, Fault)> {
    claims.placements.iter().find_map(|claim| {
        let flaw = claim.value.verify(board).err()?;
        let witness = claim.value.columns().filter(|columns| columns.len() <= LONGEST_WITNESS);
        Some((claim.line, Fault::of_placement(witness.unwrap_or_default().to_vec(), flaw)))
    })
}

/// The faults of the answer alone.
pub(crate) fn of_answer(answer: &Submission, key: &Key, order: Order) -> Vec<Fault> {
    match answer {
        Submission::Count(count) => Vec::from_iter(key.mark_count(*count)),
        Submission::One(columns) => {
            Vec::from_iter(key.mark_one(columns.clone().map(Placement::from).as_ref()))
        }
        Submission::All(placements) => {
            key.mark_all(&Vec::from_iter(placements.iter().map(Vec::as_slice)), order)
        }
    }
}

/// The first fault of each kind, in the answer and in what is said beside it.
pub(crate) fn of_claims(
    evidence: &Evidence<'_>,
    board: &Board,
    key: &Key,
    claims: &Claims,
    answer: &Submission,
) -> Vec<Fault> {
    let invalid = invalid_placement(claims, board).map(|(_, fault)| fault);
    if claims.placements.iter().any(|claim| claim.value.columns().is_none()) {
        // It is left out of the answer, whose other faults would only follow from that.
        return Vec::from_iter(invalid);
    }
    let only_counts =
        claims.placements.is_empty() && claims.denials.is_empty() && claims.count() > 0;
    let mut faults = match evidence.task != Task::Count && only_counts && key.is_solvable() {
        true => vec![Fault::Silent("it gives a total, and no placement".into())],
        false => of_answer(answer, key, evidence.rules.order()),
    };
    let has_solutions = !claims.placements.is_empty() || claims.count() > 0;
    let zero = claims.totals.iter().find(|total| total.value == 0 && key.total().is_none());
    let denial = claims.denials.last().map(|denial| denial.line).or(zero.map(|zero| zero.line));
    let others = [
        invalid,
        repeat_in_count(claims).filter(|_| evidence.task == Task::Count),
        key.total().and_then(|total| wrong_total(claims, board, total)),
        key.total().and_then(|total| wrong_mention(evidence, claims, total)),
        denial.filter(|_| has_solutions).map(|line| Fault::Contradiction { line }),
    ];
    for fault in others.into_iter().flatten() {
        if faults.iter().all(|known| known.kind() != fault.kind()) {
            faults.push(fault);
        }
    }
    faults
}

/// A counter may show a few solutions as examples. If it shows as many as it counts, they are its
/// list, and no two may be alike.
fn repeat_in_count(claims: &Claims) -> Option<Fault> {
    let is_whole_list = claims.placements.len() as u128 >= claims.count();
    let mut seen = HashSet::new();
    let mut placements = claims.placements.iter().filter_map(|claim| claim.value.columns());
    placements
        .find(|&columns| is_whole_list && !seen.insert(columns))
        .map(|columns| Fault::Repeated(columns.into()))
}

/// The first total that is not `total`, the number of solutions of the board.
fn wrong_total(claims: &Claims, board: &Board, total: u128) -> Option<Fault> {
    let unless = |expected: u128, &Claim { line, value: stated }: &Claim<u128>| {
        (stated != expected).then_some(Fault::Total { line, stated, expected })
    };
    let classes = published::unique(board.size()).filter(|_| board.is_plain());
    // With no other total beside it, "92 unique solutions" means 92 different ones.
    let means_different = |claim: &Claim<u128>| claims.totals.is_empty() && claim.value == total;
    let mut unique_totals = claims.unique_totals.iter().filter(|claim| !means_different(claim));
    let wrong = claims.totals.iter().find_map(|claim| unless(total, claim));
    wrong.or_else(|| unique_totals.find_map(|claim| unless(classes.unwrap_or(total), claim)))
}

/// A wrong number where the program has its total at most sizes. Of several such lines, as from a
/// running count, one must be right.
fn wrong_mention(evidence: &Evidence<'_>, claims: &Claims, expected: u128) -> Option<Fault> {
    evidence.total_positions.iter().find_map(|position| {
        let mut there =
            claims.mentions.iter().filter(|mention| mention.value.position == *position);
        let last = there.clone().next_back()?;
        let fault = Fault::Total { line: last.line, stated: last.value.number, expected };
        there.all(|mention| mention.value.number != expected).then_some(fault)
    })
}
