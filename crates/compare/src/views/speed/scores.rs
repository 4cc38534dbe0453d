//! What a row comes to in one column, or in several together, and how sure that is.

use super::cells::{is_partial, is_rough};
use super::columns::Column;
use super::measure::Measure;
use super::rows::GridRow;
use crate::records::statistics::interval_of_median;
use crate::{Series, Status};

/// Figures within this factor of each other are level, however steady their runs are.
const LEVEL_WITHIN: f64 = 1.05;

pub(super) struct Score<'a> {
    pub(super) row: &'a GridRow<'a>,
    pub(super) value: f64,
    pub(super) is_rough: bool,
    pub(super) is_partial: bool,
    /// What the runs leave open of the value.
    low: f64,
    high: f64,
}

/// The sum over these columns; `None` unless each has the figure.
pub(super) fn score<'a>(
    measure: Measure,
    row: &'a GridRow<'a>,
    columns: &[Column<'_>],
) -> Option<Score<'a>> {
    let mut score =
        Score { row, value: 0.0, is_rough: false, is_partial: false, low: 0.0, high: 0.0 };
    for column in columns {
        let series = row.under(column)?;
        let value = measure.value(series, column.n)?;
        let (low, high) = interval(measure, series, column.n).unwrap_or((value, value));
        score.value += value;
        score.low += low;
        score.high += high;
        score.is_rough |= series.at(column.n).is_some_and(|point| is_rough(series, point));
        score.is_partial |= is_partial(series, column.n);
    }
    Some(score)
}

/// `None` for a figure that is the same in every run.
fn interval(measure: Measure, series: &Series, n: usize) -> Option<(f64, f64)> {
    match measure {
        Measure::Time => interval_of_median(series.at(n)?.seconds.iter().copied()),
        Measure::Work => {
            interval_of_median(series.at(n)?.work_by_seed.iter().map(|&work| work as f64))
        }
        // A program that has not failed yet may still be random.
        Measure::Success if series.random || series.family.is_none() => {
            Some(series.success_at(n)?.interval())
        }
        _ => None,
    }
}

/// Whether at least half of its runs succeeded in each column. If not, its time and work are those of
/// a few lucky runs.
pub(super) fn is_typical(row: &GridRow<'_>, columns: &[Column<'_>]) -> bool {
    let mut successes = columns.iter().filter_map(|column| row.under(column)?.success_at(column.n));
    successes.all(|success| 2 * success.solved >= success.runs)
}

/// A time that these columns together exceed, if each was timed or ran out of time.
pub(super) fn least_time(row: &GridRow<'_>, columns: &[Column<'_>]) -> Option<f64> {
    let least = |column: &Column<'_>| {
        let series = row.under(column)?;
        match series.verdict_at(column.n) {
            Status::OutOfTime => series.waited_at(column.n),
            _ => Measure::Time.value(series, column.n),
        }
    };
    columns.iter().map(least).sum()
}

impl Score<'_> {
    /// Whether the two figures are all but the same.
    pub(super) fn is_level_with(&self, other: &Self, measure: Measure) -> bool {
        let is_exact = matches!(measure, Measure::Success | Measure::Nodes | Measure::Checks);
        let within = if is_exact { 1.0 } else { LEVEL_WITHIN };
        self.value.max(other.value) <= within * self.value.min(other.value)
    }

    /// Whether more runs might turn their order round.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}
