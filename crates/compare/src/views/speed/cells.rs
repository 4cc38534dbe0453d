//! One figure as text, or the reason that there is none.

use super::columns::Column;
use super::measure::Measure;
use super::rows::GridRow;
use crate::records::point::FEWEST_TRUSTED_RUNS;
use crate::records::series::WRONG;
use crate::records::statistics::{Quartiles, Success};
use crate::{Point, Series, Status};
use nqueens_render::{bytes, per_cent};
use nqueens_render::{grouped, time};

/// Before a time that cannot be trusted.
pub(super) const ROUGH: char = '~';
/// After a figure that leaves out runs which failed.
pub(super) const PARTIAL: char = '*';
/// For a figure that was not measured, though the answer was right.
pub(super) const UNMEASURED: &str = "–";
pub(super) const CANNOT: &str = "cannot";

/// The most that the quartiles of a time may lie apart, as a share of its median.
pub(super) const MOST_NOISE: f64 = 0.25;
/// From so many runs on, a share has a decimal.
const MANY_RUNS: usize = 1000;

pub(super) fn under(measure: Measure, row: &GridRow<'_>, column: &Column<'_>) -> String {
    row.under(column)
        .map_or(Status::NotTried.name().into(), |series| cell(measure, series, column.n))
}

pub(super) fn cell(measure: Measure, series: &Series, n: usize) -> String {
    let success = series.success_at(n);
    if measure == Measure::Success
        && let Some(success) = success
    {
        return if series.random { with_interval(success) } else { share_of_runs(success) };
    }
    let Some(point) = series.at(n) else { return reason(series, n) };
    let text = match measure {
        _ if measure.is_count() => measure.count(point).map(|count| grouped(count.into())),
        Measure::Memory => point.peak_bytes.map(bytes),
        _ if is_rough(series, point) => Some(format!("{ROUGH}{}", time(point.median()))),
        _ => Some(time(point.median())),
    };
    text.map_or(UNMEASURED.into(), |text| marked_if_partial(text, is_partial(series, n)))
}

pub(super) fn marked_if_partial(text: String, is_partial: bool) -> String {
    if is_partial { format!("{text}{PARTIAL}") } else { text }
}

pub(super) fn more_than(seconds: f64) -> String {
    format!("> {}", time(rounded_down(seconds)))
}

fn reason(series: &Series, n: usize) -> String {
    match (series.verdict_at(n), series.waited_at(n)) {
        (Status::OutOfTime, Some(waited)) => more_than(waited),
        (Status::Disagreed, _) => series.fault_in_a_word().unwrap_or(WRONG).into(),
        (Status::Unsupported, _) => CANNOT.into(),
        (verdict, _) => verdict.name().into(),
    }
}

/// To three figures, so that a lower bound stays one.
fn rounded_down(value: f64) -> f64 {
    const SLACK: f64 = 1.0 + 1e-9;
    let step = 10_f64.powf(value.log10().floor() - 2.0);
    (SLACK * value / step).floor() * step
}

pub(super) fn is_partial(series: &Series, n: usize) -> bool {
    series.success_at(n).is_some_and(|success| success.solved < success.runs)
}

/// Whether some run was stopped, so that nobody knows how it would have gone on.
pub(super) fn is_cut_short(series: &Series, n: usize) -> bool {
    series.misses_at(n).any(|miss| miss.verdict == Status::OutOfTime)
}

/// Whether its runs differ too much. Those of a random solver differ by nature.
pub(super) fn is_noisy(series: &Series, point: &Point) -> bool {
    let is_wide = |times: Quartiles| times.upper - times.lower > MOST_NOISE * times.median;
    !series.random && point.time_quartiles().is_some_and(is_wide)
}

pub(super) fn is_rough(series: &Series, point: &Point) -> bool {
    point.seconds.len() < FEWEST_TRUSTED_RUNS || is_noisy(series, point)
}

fn decimals(success: Success) -> usize {
    usize::from(success.runs >= MANY_RUNS)
}

pub(super) fn share_of_runs(success: Success) -> String {
    format!(
        "{}% of {}",
        per_cent(success.share(), decimals(success)),
        grouped(success.runs as u128)
    )
}

pub(super) fn with_interval(success: Success) -> String {
    let (low, high) = success.interval();
    let [low, high] = [low, high].map(|end| per_cent(end, decimals(success)));
    format!("{} ({low}–{high}%)", share_of_runs(success))
}
