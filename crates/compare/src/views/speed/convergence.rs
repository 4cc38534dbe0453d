//! The fewest attacking pairs against work, as a table.

use super::cells::{UNMEASURED, is_cut_short, marked_if_partial};
use super::columns::Column;
use super::grids::MeasureGrid;
use super::measure::Measure;
use super::rows::GridRow;
use crate::Convergence;
use nqueens_render::{Table, grouped};

/// The rows that have a curve in this column.
pub(super) fn curves<'g, 'a>(
    grid: &'g MeasureGrid<'a>,
    column: &'g Column<'_>,
) -> impl Iterator<Item = (&'g GridRow<'a>, &'a Convergence)> {
    grid.rows.iter().filter_map(|row| Some((row, row.under(column)?.convergence_at(column.n)?)))
}

/// A table for each size or board, with a column for each power of ten.
pub(super) fn tables(grid: &MeasureGrid<'_>) -> Vec<Table> {
    grid.columns.iter().filter_map(|column| table(grid, column)).collect()
}

fn table(grid: &MeasureGrid<'_>, column: &Column<'_>) -> Option<Table> {
    let end = curves(grid, column).map(|(_, curve)| last_change(curve)).max()?;
    let powers =
        (1..=end.saturating_sub(1).max(1).ilog10() + 1).map(|power| 10_u64.saturating_pow(power));
    let works: Vec<_> = powers.collect();
    let title =
        format!("{} {}, after so much work", Measure::Convergence.title(grid.task), column.place());
    let mut table = Table::new(title + &grid.shared_options(), ["solver", "unit"]);
    table.labels = table.header.len();
    table.header.extend(["runs", "at first"].map(String::from));
    table.header.extend(works.iter().map(|&work| grouped(work.into())));
    for (row, curve) in curves(grid, column) {
        let is_partial = row.under(column).is_some_and(|series| is_cut_short(series, column.n));
        let mut line = vec![
            row.brief.clone(),
            row.work_unit().unwrap_or(UNMEASURED).into(),
            marked_if_partial(grouped(curve.runs as u128), is_partial),
            median_within(curve, curve.work[0]),
        ];
        line.extend(works.iter().map(|&work| median_within(curve, work)));
        table.rows.push(line);
    }
    Some(table)
}

/// The work after which its median falls no more.
fn last_change(curve: &Convergence) -> u64 {
    let last = curve.median[curve.median.len() - 1];
    curve.work[curve.median.iter().position(|&median| median == last).unwrap_or(0)]
}

fn median_within(curve: &Convergence, work: u64) -> String {
    let Some((_, pairs)) = curve.entries().take_while(|&(done, _)| done <= work).last() else {
        return UNMEASURED.into();
    };
    grouped(pairs.median as u128) + if pairs.median.fract() > 0.0 { ".5" } else { "" }
}
