//! All the runs of a program, read in the same way.

use std::collections::{BTreeMap, BTreeSet};

use nqueens_conformance::Key;
use nqueens_core::Task;
use nqueens_formats::{Claims, NumberPosition, OutputReader, ReadError, ValueReader};

use crate::execution::Execution;
use crate::rules::Rules;

/// A run, with what it claims and what would be right.
pub(crate) struct ReadRun<'a> {
    pub(crate) run: &'a Execution,
    /// Or why its board cannot be marked.
    pub(crate) key: Result<Key, String>,
    pub(crate) claims: Result<Claims, ReadError>,
}

impl ReadRun<'_> {
    pub(crate) fn total(&self) -> Option<u128> {
        self.key.as_ref().ok()?.total()
    }

    pub(crate) fn has_answered(&self) -> bool {
        self.whole_claims().is_some_and(|claims| !claims.is_silent())
    }

    /// Whether there is a solution for it to show, on a board large enough to show the layout.
    pub(crate) fn is_telling(&self) -> bool {
        self.run.is_telling() && self.total() != Some(0)
    }

    /// What it claims, if it ended by itself and can be read.
    pub(crate) fn whole_claims(&self) -> Option<&Claims> {
        self.claims.as_ref().ok().filter(|_| self.run.has_exited())
    }
}

pub(crate) struct Evidence<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) task: Task,
    pub(crate) runs: Vec<ReadRun<'a>>,
    /// Whether some run from n = 4 up gives a placement or a number.
    pub(crate) has_results: bool,
    /// Whether in some such run every placement has the shape of its board.
    pub(crate) has_fitting_placements: bool,
    /// Whether some such run gives a total that is right.
    pub(crate) has_right_total: bool,
    /// Where its output has the total at most sizes. That is its total at every size.
    pub(crate) total_positions: Vec<NumberPosition>,
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(rules: &'a Rules, task: Task, runs: &'a [Execution]) -> Self {
        let mut runs = read(rules, task, runs);
        let any = |has: &dyn Fn(&ReadRun<'_>, &Claims) -> bool| {
            let mut telling = runs.iter().filter(|read| read.is_telling());
            telling.any(|read| read.whole_claims().is_some_and(|claims| has(read, claims)))
        };
        let has_results = any(&|_, claims| claims.has_result());
        let has_fitting_placements =
            any(&|read, claims| crate::faults::all_fit(claims, &read.run.board));
        let has_right_total = any(&|read, claims| {
            claims.totals.iter().any(|total| Some(total.value) == read.total())
        });
        // A program that gives no totals on the larger boards gives none on the small ones.
        if has_fitting_placements && !any(&|_, claims| !claims.totals.is_empty()) {
            let all_claims = runs.iter_mut().flat_map(|read| &mut read.claims);
            all_claims
                .filter(|claims| claims.are_totals_guessed)
                .for_each(|claims| claims.totals.clear());
        }
        let total_positions = total_positions(&runs);
        Self {
            rules,
            task,
            runs,
            has_results,
            has_fitting_placements,
            has_right_total,
            total_positions,
        }
    }
}

fn read<'a>(rules: &Rules, task: Task, runs: &'a [Execution]) -> Vec<ReadRun<'a>> {
    let whole = || runs.iter().filter(|run| run.has_exited());
    let mut outputs = OutputReader::new(task, &rules.reader);
    for run in whole().filter(|run| run.returned.is_none()) {
        outputs.learn(&run.stdout, run.board.size());
    }
    let has_telling = whole().any(Execution::is_telling);
    let samples = whole().filter(|run| run.is_telling() || !has_telling);
    let samples: Vec<_> =
        samples.filter_map(|run| Some((run.board.size(), run.returned.as_deref()?))).collect();
    let values = ValueReader::learn(task, &rules.reader, &samples);
    let claims = |run: &Execution| match &run.returned {
        _ if !run.has_exited() => Ok(Claims::default()),
        Some(value) => values.read(task, value, run.board.size()),
        None => outputs.read(&run.stdout, run.board.size()),
    };
    runs.iter()
        .map(|run| ReadRun { run, key: Key::new(task, &run.board), claims: claims(run) })
        .collect()
}

fn total_positions(runs: &[ReadRun<'_>]) -> Vec<NumberPosition> {
    let mut sizes = BTreeSet::new();
    let mut right_at: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for read in runs.iter().filter(|read| read.is_telling() && read.run.board.is_plain()) {
        let Some(claims) = read.whole_claims() else { continue };
        sizes.insert(read.run.board.size());
        let mentions = claims.mentions.iter().map(|mention| &mention.value);
        for right in mentions.filter(|mention| Some(mention.number) == read.total()) {
            right_at.entry(right.position.clone()).or_default().insert(read.run.board.size());
        }
    }
    // The totals 2 and 4, for n = 4 and 6, are small enough to be there by chance.
    let is_no_chance = |right: &BTreeSet<usize>| {
        right.len() >= 2 && right.iter().any(|size| !matches!(size, 4 | 6))
    };
    right_at.retain(|_, right| is_no_chance(right) && 2 * right.len() > sizes.len());
    right_at.into_keys().collect()
}
