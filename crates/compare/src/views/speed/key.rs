//! What the cells mean.

use super::cells::{CANNOT, PARTIAL, ROUGH, UNMEASURED};
use super::extras::ExtraColumn;
use super::measure::Measure;
use crate::Status;
use crate::records::series::{DISPUTED, WRONG};
use nqueens_render::Table;

/// A mark or a word in a table, and its meaning.
pub(super) type KeyEntry = (&'static str, &'static str);

/// Only what these tables use.
pub(super) fn key(tables: &[Table], measures: &[Measure]) -> Vec<KeyEntry> {
    let has_cell = |is_it: &dyn Fn(&str) -> bool| {
        let holds = |table: &Table| {
            table.rows.iter().flat_map(|row| row.iter().skip(table.labels)).any(|cell| is_it(cell))
        };
        tables.iter().any(holds)
    };
    let says = |word: &'static str, meaning| (has_cell(&|cell| cell == word), (word, meaning));
    let has_column = |name: &'static str, meaning| {
        (
            tables.iter().any(|table| table.header.iter().any(|column| column == name)),
            (name, meaning),
        )
    };
    let shows =
        |measure: Measure, meaning| (measures.contains(&measure), (measure.name(), meaning));
    let entries = [
        shows(Measure::Time, "the median of the runs on a board of n rows"),
        shows(Measure::Nodes, "the queens that a tree search placed"),
        shows(Measure::Checks, "the tests of one square against one queen or square"),
        shows(Measure::Work, "the candidates tried; only those in one unit can be compared"),
        shows(Measure::Memory, "a solver's heap at its peak, or a program's whole process"),
        shows(
            Measure::Convergence,
            "the median over the runs; one that has ended keeps its last value",
        ),
        (
            has_cell(&|cell| cell.contains("% of ")),
            ("% of", "the share of so many runs that succeeded, with its 95% interval"),
        ),
        (
            has_cell(&|cell| cell.contains("×, ")),
            ("efficiency", "the speed-up, as a share of the factor in threads"),
        ),
        (
            has_cell(&|cell| cell.starts_with(ROUGH)),
            ("~", "rough: its runs differ widely, or there were under three"),
        ),
        (
            has_cell(&|cell| cell.contains(PARTIAL)),
            ("*", "some runs gave up or ran out of time, and are left out"),
        ),
        (has_cell(&|cell| cell.starts_with('>')), (">", "it had not finished after this long")),
        says(Status::NotTried.name(), "never run, as it would not fit its share of the time"),
        says(Status::GaveUp.name(), "every run ended with nothing, which is not a wrong answer"),
        says(WRONG, "its answer failed the check"),
        says(DISPUTED, "the solvers contradict each other, and nothing shows which is right"),
        (
            has_cell(&|cell| cell.contains("unconfirmed")),
            ("unconfirmed", "only one solver says that there are no more"),
        ),
        says(Status::Unreadable.name(), "the program's output could not be understood"),
        says(CANNOT, "it does not take this board, or cannot tell that nothing solves it"),
        has_column(
            ExtraColumn::Furthest.name(),
            "the value at the largest n that fitted its share of the time",
        ),
        has_column(
            ExtraColumn::Growth.name(),
            "how many times as much it takes for each step of n, where that is steady",
        ),
        has_column(
            ExtraColumn::Reach.name(),
            "the largest n done in a second; ≥ if a larger one might be",
        ),
        says(UNMEASURED, "this was not measured, or has no meaning for the solver"),
    ];
    entries.into_iter().filter_map(|(is_used, entry)| is_used.then_some(entry)).collect()
}
