//! The verdict on claims about a board that has solutions, from n = 4 up. A witness is an answer of
//! the right shape that is invalid, repeated or missing, a wrong total, or a false denial. What may
//! as well be our misreading is no witness.

use std::collections::BTreeSet;

use nqueens_conformance::{Fault, Verdict};
use nqueens_core::{Board, Task};
use nqueens_formats::{Claim, Claims, Queens, decode};

use crate::answer::{self, Answer};
use crate::reading::Reading;
use crate::text::{form, quote};
use crate::trial::Court;

/// Whether it has as many queens as the board asks for, each on a square of its own.
pub(crate) fn fits(queens: &Queens, board: &Board) -> bool {
    let mut squares: Vec<_> = queens.squares().take(board.queens() + 1).collect();
    squares.dedup();
    queens.size() == board.size() && squares.len() == board.queens() && is_on(queens, board)
}

pub(crate) fn all_fit(claims: &Claims, board: &Board) -> bool {
    !claims.placements.is_empty() && claims.placements.iter().all(|claim| fits(&claim.value, board))
}

fn is_on(queens: &Queens, board: &Board) -> bool {
    queens.squares().all(|queen| queen.row.max(queen.column) < board.size())
}

pub(crate) fn verdict(
    court: &Court<'_>,
    reading: &Reading<'_>,
    claims: &Claims,
    answer: &Answer,
) -> Verdict {
    let board = &reading.run.board;
    // The best board of a search that says it has failed is not offered as a solution.
    let admits_failure = claims.gave_up.is_some()
        || reading.task == Task::One
            && !claims.denials.is_empty()
            && all_fit(claims, board)
            && claims.placements.iter().all(|claim| claim.value.verify(board).is_err());
    if admits_failure {
        let invalid = answer::invalid_placement(claims, board)
            .filter(|_| reading.task != Task::One && all_fit(claims, board));
        return invalid.map_or(Verdict::GaveUp, |fault| Verdict::Disagreed(vec![fault]));
    }
    let faults = faults(court, reading, claims, answer);
    let has_totals = !(claims.totals.is_empty() && claims.unique_totals.is_empty());
    if faults.is_empty() && has_totals && reading.total().is_none() {
        Verdict::Unsupported("no published count to compare its total with".into())
    } else if faults.is_empty() {
        Verdict::Agreed
    } else {
        doubt(court, reading, claims, &faults)
            .map_or(Verdict::Disagreed(faults), Verdict::Unreadable)
    }
}

/// The first fault of each kind. Every claim is held to the truth, so those that pass agree.
fn faults(
    court: &Court<'_>,
    reading: &Reading<'_>,
    claims: &Claims,
    answer: &Answer,
) -> Vec<Fault> {
    let board = &reading.run.board;
    let invalid = answer::invalid_placement(claims, board);
    if claims.placements.iter().any(|claim| claim.value.columns().is_none()) {
        // It is left out of the answer, whose other faults would only follow from that.
        return invalid.into_iter().collect();
    }
    let mut faults = match &reading.key {
        _ if only_counts(reading.task, claims) => {
            vec![Fault::Silent("it gives a total, and no placement".into())]
        }
        Ok(key) => answer.faults(key, court.rules.order()),
        Err(_) => Vec::new(),
    };
    let no_solutions =
        claims.totals.iter().find(|total| total.value == 0 && reading.total().is_none());
    let others = [
        invalid,
        (reading.task == Task::Count).then(|| answer::repeat_in_count(claims)).flatten(),
        reading.total().and_then(|total| answer::wrong_total(claims, board, total)),
        court.total_lines.fault(reading, &court.rules.ignore),
        answer::contradiction(claims),
        no_solutions.map(|total| Fault::Contradiction { line: total.line }),
    ];
    for fault in others.into_iter().flatten() {
        if faults.iter().all(|known| known.kind() != fault.kind()) {
            faults.push(fault);
        }
    }
    faults
}

fn only_counts(task: Task, claims: &Claims) -> bool {
    task != Task::Count
        && claims.placements.is_empty()
        && claims.denials.is_empty()
        && answer::count(claims) > 0
}

/// Why these faults may be no evidence.
fn doubt(
    court: &Court<'_>,
    reading: &Reading<'_>,
    claims: &Claims,
    faults: &[Fault],
) -> Option<String> {
    let board = &reading.run.board;
    let text = decode(&reading.run.stdout);
    let line = |number: usize| text.lines().nth(number - 1).unwrap_or_default();
    let at = |number: usize| format!("line {number}, {},", quote(line(number)));
    let is_valid = |claim: &&Claim<Queens>| claim.value.verify(board).is_ok();
    let valid = claims.placements.iter().filter(is_valid).count() as u128;
    let is_answered = match reading.task {
        Task::One => claims.placements.last().is_some_and(|last| is_valid(&last)),
        Task::All => Some(valid) >= reading.total(),
        _ => Some(answer::count(claims)) == reading.total(),
    };

    if let Some(misfit) = claims.placements.iter().find(|claim| !fits(&claim.value, board)) {
        let queens = &misfit.value;
        let is_near =
            queens.size() == board.size() || queens.size() < board.size() && is_on(queens, board);
        if !court.fits || is_answered || !is_near {
            let count = queens.squares().count();
            let shape = match count == board.queens() {
                true => "has a queen off the board, as we read it".to_owned(),
                false => format!("has {count} queens as we read it, where n is {}", board.size()),
            };
            return Some(format!("the placement at {} {shape}", at(misfit.line)));
        }
    }
    let is_like_a_row = |claim: &Claim<Queens>| {
        claim.value.squares().map(|queen| queen.column).collect::<BTreeSet<_>>().len() <= 2
    };
    if claims.placements.len() >= board.size() && claims.placements.iter().all(is_like_a_row) {
        let first = at(claims.placements[0].line);
        return Some(format!(
            "the numbers from {first} may be the squares of a grid, in a layout that we do not read"
        ));
    }
    if reading.task == Task::One
        && is_answered
        && let Some(step) = claims.placements.iter().find(|claim| !is_valid(claim))
    {
        return Some(format!(
            "its last placement is right, but that at {} is no solution, and may be a step on the way",
            at(step.line)
        ));
    }
    let last_answer = claims
        .placements
        .last()
        .map(|last| last.line)
        .max(claims.totals.last().map(|last| last.line));
    // A number or a denial that is wrong may be about something else.
    let stray_line = |fault: &Fault| match *fault {
        Fault::Contradiction { line } if is_answered && Some(line) < last_answer => Some(line),
        Fault::Silent(_) if !court.fits => claims.totals.first().map(|total| total.line),
        Fault::Total { .. } | Fault::Count { .. } => {
            let wrong = claims.totals.iter().find(|total| Some(total.value) != reading.total())?;
            let is_alike = |other: &&Claim<u128>| form(line(other.line)) == form(line(wrong.line));
            let is_progress = claims.totals.iter().take(2).filter(is_alike).count() > 1
                && claims.totals.last().map(|last| last.value) == reading.total();
            // Beside one right placement, a count of anything but solutions is no claim about them.
            let counts_other_things = reading.task == Task::One
                && is_answered
                && !line(wrong.line).to_lowercase().contains("sol");
            let is_doubtful = claims.are_totals_guessed || counts_other_things;
            (is_progress || is_doubtful && !court.totals).then_some(wrong.line)
        }
        _ => None,
    };
    let lines: Vec<_> = faults.iter().map(stray_line).collect::<Option<_>>()?;
    Some(match faults[0] {
        Fault::Silent(_) => format!("{} gives a total, and we find no placement", at(lines[0])),
        _ => format!(
            "{} would be wrong if it were its answer, but may be about something else",
            at(lines[0])
        ),
    })
}
