//! The columns to the right of the sizes or boards.

use super::cells::{self, UNMEASURED};
use super::figure::Figure;
use super::grids::Grid;
use super::rows::Row;
use super::scores;
use crate::records::sizes::DOUBLING_FROM;
use crate::{Series, grouped, time};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extra {
    Total,
    Furthest,
    Growth,
    Reach,
}

impl Extra {
    /// A column is left out where it would say little, or where there is no room for it.
    pub(super) fn of(grid: &Grid<'_>, figure: Figure) -> Vec<Self> {
        if grid.is_of_boards() {
            return Vec::from_iter(
                (figure.adds_up() && grid.columns.len() > 1).then_some(Self::Total),
            );
        }
        let series = || grid.rows.iter().map(Row::first);
        let furthest = series().filter_map(|series| Some(series.points.last()?.n)).max();
        let has_furthest = furthest > grid.columns.last().map(|column| column.n);
        let has_scaling =
            figure == Figure::Time && !(grid.climbed && furthest > Some(DOUBLING_FROM));
        let has_growth = series().any(|series| series.growth().is_some());
        let exact = series().filter_map(Series::reach).filter(|reach| !reach.at_least).count();
        let extras = [
            (Self::Furthest, has_furthest),
            (Self::Growth, has_scaling && has_growth),
            (Self::Reach, has_scaling && !has_furthest && 2 * exact >= grid.rows.len()),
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

    pub(super) fn cell(self, grid: &Grid<'_>, figure: Figure, row: &Row<'_>) -> String {
        let text = match self {
            Self::Total => total(grid, figure, row),
            Self::Furthest => furthest(figure, row.first()),
            Self::Growth => growth(row.first()),
            Self::Reach => reach(row.first()),
        };
        text.unwrap_or(UNMEASURED.into())
    }
}

fn total(grid: &Grid<'_>, figure: Figure, row: &Row<'_>) -> Option<String> {
    let Some(score) = scores::score(figure, row, &grid.columns) else {
        let least = scores::least_time(row, &grid.columns).filter(|_| figure == Figure::Time);
        return least.map(cells::more_than);
    };
    let text =
        if figure == Figure::Time { time(score.value) } else { grouped(score.value as u128) };
    Some(cells::marked_if_partial(text, score.is_partial))
}

fn furthest(figure: Figure, series: &Series) -> Option<String> {
    let n =
        series.points.iter().map(|point| point.n).rfind(|&n| figure.value(series, n).is_some())?;
    Some(format!("{} at {}", cells::cell(figure, series, n), grouped(n as u128)))
}

fn growth(series: &Series) -> Option<String> {
    let (growth, doubles) = series.growth()?;
    Some(format!("{growth:.1}×{}", if doubles { " a doubling" } else { "" }))
}

fn reach(series: &Series) -> Option<String> {
    let reach = series.reach()?;
    Some(format!("{}{}", if reach.at_least { "≥ " } else { "" }, grouped(reach.n as u128)))
}
