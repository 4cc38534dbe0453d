//! Holds the answers for one board against each other.
//!
//! Placements have been verified. What is left is the claim that there are so many, and no more.

use std::collections::{BTreeMap, BTreeSet};

use nqueens_conformance::Key;
use nqueens_core::{Board, Task};

use crate::records::series::DISPUTED;
use crate::{CheckedJob, Finding, Series, Status};
use nqueens_render::listed;

/// Up to this size the checker's own plain search settles any board in under a second.
const LARGEST_SEARCHED: usize = 12;

/// Marks each of these series, which are all of `board`, as wrong, disputed or unconfirmed.
pub(super) fn cross_check(board: &Board, series: &mut [&mut Series]) {
    let evidence = BoardAnswers::gather(board, series);
    for series in series {
        let Some(total) = claimed_total(series) else { continue };
        match evidence.against(total) {
            Some(finding) => condemn(series, finding),
            None => series.points[0].unconfirmed = !evidence.confirms(total),
        }
    }
}

/// `None` if it has no answer, or has only found one solution of perhaps many.
fn claimed_total(series: &Series) -> Option<u128> {
    let solutions = series.points.first()?.solutions?;
    (series.task != Task::One.name() || solutions == 0).then_some(solutions)
}

struct BoardAnswers {
    known_total: Option<u128>,
    /// The most solutions that any solver has shown, and its name.
    shown: Option<(u128, String)>,
    /// The solvers behind each total that is not below that.
    backers: BTreeMap<u128, BTreeSet<String>>,
}

impl BoardAnswers {
    fn gather(board: &Board, series: &[&mut Series]) -> Self {
        let is_known = board.is_plain() || board.size() <= LARGEST_SEARCHED;
        let known_total = is_known.then(|| Key::new(Task::Count, board).ok()?.total()).flatten();
        let listers = series.iter().filter(|series| series.task != Task::Count.name());
        let shown = listers
            .filter_map(|series| Some((series.points.first()?.solutions?, series.solver.clone())))
            .max();
        let least = shown.as_ref().map_or(0, |&(solutions, _)| solutions);
        let mut backers: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for series in series {
            if let Some(total) = claimed_total(series).filter(|&total| total >= least) {
                backers.entry(total).or_default().insert(series.solver.clone());
            }
        }
        Self { known_total, shown, backers }
    }

    fn against(&self, total: u128) -> Option<Finding> {
        let finding = |kind: &str, rest: String| {
            Some(Finding {
                kind: kind.into(),
                message: format!("found {total} {rest}"),
                witness: None,
                evidence: None,
                hint: None,
            })
        };
        if let Some(known) = self.known_total {
            return finding("count", format!("where there are {known}")).filter(|_| total != known);
        }
        if let Some((shown, solver)) = self.shown.as_ref().filter(|(shown, _)| *shown > total) {
            return finding("missing", format!("where {solver} has shown {shown}"));
        }
        let others = self.backers.iter().filter(|&(&other, _)| other != total);
        let others =
            others.map(|(other, by)| format!("{} found {other}", listed(&Vec::from_iter(by))));
        let others = others.collect::<Vec<_>>().join(", and ");
        match self.majority() {
            Some(most) if most == total => None,
            Some(_) => finding("count", format!("where {others}")),
            None => finding(DISPUTED, format!("where {others}; another solver would settle it")),
        }
    }

    /// The total that over half of the solvers give.
    fn majority(&self) -> Option<u128> {
        let all: usize = self.backers.values().map(BTreeSet::len).sum();
        self.backers.iter().find(|(_, by)| 2 * by.len() > all).map(|(&total, _)| total)
    }

    fn confirms(&self, total: u128) -> bool {
        self.known_total.is_some() || self.backers.get(&total).is_some_and(|by| by.len() > 1)
    }
}

/// An answer that did not pass has no time.
fn condemn(series: &mut Series, finding: Finding) {
    series.end = Some(CheckedJob {
        solver: series.solver.clone(),
        task: series.task.clone(),
        n: series.points[0].n,
        board_seed: None,
        verdict: Status::Disagreed,
        findings: vec![finding],
    });
    series.points.clear();
    series.misses.clear();
    series.convergence.clear();
}
