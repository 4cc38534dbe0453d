//! The columns to the right of the sizes or boards.

use super::cells::{self, UNMEASURED};
use super::grids::MeasureGrid;
use super::measure::Measure;
use super::rows::GridRow;
use super::scores;
use crate::records::sizes::DOUBLING_FROM;
use crate::{Growth, Series};
use nqueens_render::{grouped, time};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ExtraColumn {
    Total,
    Furthest,
    Growth,
    Reach,
}

impl ExtraColumn {
    /// A column is left out where it would say little, or where there is no room for it.
    pub(super) fn of(grid: &MeasureGrid<'_>, measure: Measure) -> Vec<Self> {
        if grid.is_of_boards() {
            return Vec::from_iter(
                (measure.adds_up() && grid.columns.len() > 1).then_some(Self::Total),
            );
        }
        let series = || grid.rows.iter().map(GridRow::first);
        let furthest = series().filter_map(|series| Some(series.points.last()?.n)).max();
        let has_furthest = furthest > grid.columns.last().map(|column| column.n);
        let has_room = !(grid.climbed && furthest > Some(DOUBLING_FROM));
        let has_growth = series().any(|series| series.growth(measure).is_some());
        let exact = series().filter_map(Series::reach).filter(|reach| !reach.at_least).count();
        let has_reach = measure == Measure::Time && 2 * exact >= grid.rows.len();
        let extras = [
            (Self::Furthest, has_furthest),
            (Self::Growth, has_room && has_growth),
            (Self::Reach, has_room && !has_furthest && has_reach),
        ];
        extras.into_iter().filter_map(|(extra, is_shown)| is_shown.then_some(extra)).collect()
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Total => "total",
            Self::Furthest => "furthest",
            Self::Growth => "growth",
            Self::Reach => "n in 1 s",
        }
    }

    pub(super) fn cell(
        self,
        grid: &MeasureGrid<'_>,
        measure: Measure,
        row: &GridRow<'_>,
    ) -> String {
        let text = match self {
            Self::Total => total(grid, measure, row),
            Self::Furthest => furthest(measure, row.first()),
            Self::Growth => growth(measure, row.first()),
            Self::Reach => reach(row.first()),
        };
        text.unwrap_or(UNMEASURED.into())
    }
}

fn total(grid: &MeasureGrid<'_>, measure: Measure, row: &GridRow<'_>) -> Option<String> {
    let Some(score) = scores::score(measure, row, &grid.columns) else {
        let least = scores::least_time(row, &grid.columns).filter(|_| measure == Measure::Time);
        return least.map(cells::more_than);
    };
    let text =
        if measure == Measure::Time { time(score.value) } else { grouped(score.value as u128) };
    Some(cells::marked_if_partial(text, score.is_partial))
}

fn furthest(measure: Measure, series: &Series) -> Option<String> {
    let n =
        series.points.iter().map(|point| point.n).rfind(|&n| measure.value(series, n).is_some())?;
    Some(format!("{} at {}", cells::cell(measure, series, n), grouped(n as u128)))
}

fn growth(measure: Measure, series: &Series) -> Option<String> {
    let Growth { factor, is_per_doubling } = series.growth(measure)?;
    let decimals = if measure.is_count() { 2 } else { 1 };
    Some(format!("{factor:.decimals$}×{}", if is_per_doubling { " a doubling" } else { "" }))
}

fn reach(series: &Series) -> Option<String> {
    let reach = series.reach()?;
    Some(format!("{}{}", if reach.at_least { "≥ " } else { "" }, grouped(reach.n as u128)))
}
