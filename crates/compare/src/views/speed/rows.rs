//! The rows of a grid: which series, in what order, and under what name.

use std::collections::HashMap;
use std::hash::Hash;

use super::columns::Column;
use super::names::ShortNames;
use crate::{Machine, Report, Series};

/// The heading of the solvers that have no family, such as a user's programs.
pub(crate) const OTHERS: &str = "others";

/// One solver on one machine: its series on the plain boards, or one for each other board.
pub(super) struct GridRow<'a> {
    pub(super) label: String,
    /// Its [short name](ShortNames), for where the whole would take too much room.
    pub(super) brief: String,
    pub(super) machine: &'a Machine,
    /// At least one.
    pub(super) series: Vec<&'a Series>,
    /// The same solver on more threads, ascending.
    pub(super) on_more_threads: Vec<GridRow<'a>>,
    by_board: HashMap<Option<&'a str>, &'a Series>,
}

impl<'a> GridRow<'a> {
    fn new(report: &'a Report, series: Vec<&'a Series>) -> Self {
        Self {
            label: String::new(),
            brief: String::new(),
            machine: report.machine_of(series[0]),
            on_more_threads: Vec::new(),
            by_board: series.iter().map(|&series| (series.board.as_deref(), series)).collect(),
            series,
        }
    }

    /// What holds for any of its series, such as the solver's name, is read from this one.
    pub(super) fn first(&self) -> &'a Series {
        self.series[0]
    }

    /// The series that has this column's figures.
    pub(super) fn under(&self, column: &Column<'_>) -> Option<&'a Series> {
        self.by_board.get(&column.board).copied()
    }

    pub(super) fn work_unit(&self) -> Option<&'a str> {
        self.series.iter().find_map(|series| series.work_unit.as_deref())
    }

    pub(super) fn family(&self) -> &'static str {
        self.first().known_family().map_or(OTHERS, |family| family.name())
    }

    pub(super) fn on_threads(&self, threads: usize) -> Option<&Self> {
        match self.on_more_threads.binary_search_by_key(&threads, |row| row.machine.threads) {
            Ok(place) => Some(&self.on_more_threads[place]),
            Err(_) => (self.machine.threads == threads).then_some(self),
        }
    }

    /// This row, and those on more threads.
    pub(super) fn on_each_threads(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.on_more_threads)
    }
}

/// Each solver of these series on its fewest threads, by family. Those of no family come last.
/// A solver that was measured again gets another row.
pub(super) fn rows<'a>(
    report: &'a Report,
    series: impl Iterator<Item = &'a Series>,
) -> Vec<GridRow<'a>> {
    let mut runs: HashMap<_, usize> = HashMap::new();
    let entrants = groups(series, |&series| {
        let machine = report.machine_of(series);
        let run = runs.entry((&series.solver, machine, &series.board)).or_default();
        *run += 1;
        (&series.solver, machine.origin(), *run)
    });
    let on_fewest_threads = |series: Vec<&'a Series>| {
        let by_threads = groups(series, |series| report.machine_of(series).threads);
        let mut rows: Vec<_> =
            by_threads.into_iter().map(|series| GridRow::new(report, series)).collect();
        rows.sort_by_key(|row| row.machine.threads);
        let fewest = rows.remove(0);
        GridRow { on_more_threads: rows, ..fewest }
    };
    let mut rows: Vec<_> = entrants.into_iter().map(on_fewest_threads).collect();
    rows.sort_by_key(|row| (row.first().known_family().is_none(), row.first().known_family()));
    let labels = report.labels(&Vec::from_iter(rows.iter().map(GridRow::first)));
    let briefs = ShortNames::of(&labels).names;
    let names = labels.into_iter().zip(briefs);
    rows.into_iter()
        .zip(names)
        .map(|(row, (label, brief))| GridRow { label, brief, ..row })
        .collect()
}

/// The items that share a key, in the order in which the keys first come.
pub(crate) fn groups<T, Key: Eq + Hash>(
    items: impl IntoIterator<Item = T>,
    mut key: impl FnMut(&T) -> Key,
) -> Vec<Vec<T>> {
    let mut places = HashMap::new();
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        let place = *places.entry(key(&item)).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(item);
    }
    groups
}
