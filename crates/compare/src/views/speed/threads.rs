//! What more threads gain.

use std::collections::BTreeSet;
use std::slice;

use super::cells;
use super::columns::Column;
use super::conclusion::opening;
use super::grids::MeasureGrid;
use super::measure::{Measure, aim};
use super::origins::in_threads;
use super::rows::GridRow;
use super::scores::score;
use crate::Status;
use nqueens_render::Table;
use nqueens_render::listed_briefly;

/// What a solver gains over its fewest threads.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    /// How many times as fast it is.
    pub(super) speed_up: f64,
    /// That, as a share of how many times as many threads it has.
    pub(super) efficiency: f64,
}

impl Gain {
    /// `None` unless `more` has more threads, and both have a time.
    pub(super) fn of(
        fewest: &GridRow<'_>,
        more: &GridRow<'_>,
        column: &Column<'_>,
    ) -> Option<Self> {
        let time = |row: &GridRow<'_>| Measure::Time.value(row.under(column)?, column.n);
        let speed_up = time(fewest)? / time(more)?;
        let factor = more.machine.threads as f64 / fewest.machine.threads as f64;
        (factor > 1.0).then_some(Self { speed_up, efficiency: speed_up / factor })
    }
}

/// The rows that ran on several numbers of threads.
pub(super) fn parallel<'g, 'a>(grid: &'g MeasureGrid<'a>) -> impl Iterator<Item = &'g GridRow<'a>> {
    grid.rows.iter().filter(|row| !row.on_more_threads.is_empty())
}

/// A row for each solver and size, and a column for each number of threads; `None` unless some
/// solver ran on several.
pub(super) fn table(grid: &MeasureGrid<'_>) -> Option<Table> {
    let every_row = parallel(grid).flat_map(GridRow::on_each_threads);
    let counts: BTreeSet<_> = every_row.map(|row| row.machine.threads).collect();
    let title = format!("Threads: time to {} (speed-up, efficiency)", aim(grid.task));
    let mut table = Table::new(title, ["solver", grid.columns[0].kind()]);
    table.labels = table.header.len();
    table.header.extend(counts.iter().copied().map(in_threads));
    for row in parallel(grid) {
        for column in &grid.columns {
            let cell = |&count| match row.on_threads(count) {
                Some(more) => with_gain(row, more, column),
                None => Status::NotTried.name().into(),
            };
            let labels = [row.label.clone(), column.name.clone()];
            table.rows.push(labels.into_iter().chain(counts.iter().map(cell)).collect());
        }
        table.notes.extend(grid.columns.iter().rev().find_map(|column| conclusion(row, column)));
    }
    let others = grid.rows.iter().filter(|row| row.on_more_threads.is_empty());
    let others: Vec<_> = others.map(|row| &row.label).collect();
    if !others.is_empty() {
        table.notes.push(format!("Not timed on more threads: {}.", listed_briefly(&others)));
    }
    (!table.rows.is_empty()).then_some(table)
}

fn with_gain(fewest: &GridRow<'_>, more: &GridRow<'_>, column: &Column<'_>) -> String {
    let time = cells::under(Measure::Time, more, column);
    match Gain::of(fewest, more, column) {
        Some(gain) => format!("{time} ({:.2}×, {:.0}%)", gain.speed_up, 100.0 * gain.efficiency),
        None => time,
    }
}

/// The most threads against the fewest.
fn conclusion(row: &GridRow<'_>, column: &Column<'_>) -> Option<String> {
    let more = row.on_more_threads.last()?;
    let columns = slice::from_ref(column);
    let before = score(Measure::Time, row, columns)?;
    let after = score(Measure::Time, more, columns)?;
    let name = &row.label;
    let [fewest, most] = [row, more].map(|row| in_threads(row.machine.threads));
    let clause = if before.is_level_with(&after, Measure::Time) {
        format!("{name} is about level on {most} and on {fewest}")
    } else if before.overlaps(&after) {
        format!("the runs of {name} are too few to tell {most} from {fewest}")
    } else {
        format!(
            "{name} is {:.2} times as fast on {most} as on {fewest}",
            before.value / after.value
        )
    };
    Some(format!("{}, {clause}.", opening(columns)))
}
