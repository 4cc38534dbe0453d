//! Random solvers, described over their runs.

use super::cells::{UNMEASURED, with_interval};
use super::figure::{Figure, aim};
use super::grids::Grid;
use crate::records::statistics::{Quartiles, Success};
use crate::views::units::three_figures;
use crate::{Point, Series, Status, Table, grouped, time};

/// The runs of a random solver in one column, of which there are several.
struct Sample<'a> {
    labels: [String; 2],
    series: &'a Series,
    n: usize,
    success: Success,
}

/// The spread of the time, and that of the work, as far as those are shown.
pub(super) fn tables(grid: &Grid<'_>, figures: &[Figure]) -> Vec<Table> {
    let mut tables = Vec::new();
    if figures.contains(&Figure::Time) {
        let header = ["succeeded", "median (quartiles)"];
        tables.push(table(grid, "time", &header, |sample| {
            let times = sample.series.at(sample.n).and_then(Point::time_quartiles).map(times);
            Some(vec![Some(with_interval(sample.success)), times])
        }));
    }
    if figures.contains(&Figure::Work) {
        let header = ["unit", "median (quartiles)", "mean", "mean if it gave up"];
        tables.push(table(grid, "work", &header, |&Sample { series, n, .. }| {
            let works = series.at(n).and_then(Point::work_quartiles).map(works);
            let [solved, gave_up] = mean_works(series, n);
            Some(vec![Some(series.work_unit.clone()?), works, solved, gave_up])
        }));
    }
    tables.retain(|table| !table.rows.is_empty());
    tables
}

fn table(
    grid: &Grid<'_>,
    what: &str,
    header: &[&str],
    figures: impl Fn(&Sample<'_>) -> Option<Vec<Option<String>>>,
) -> Table {
    let title = format!("Random solvers over their runs: {what} to {}", aim(grid.task));
    let mut table = Table::new(title, ["solver", grid.columns[0].kind()]);
    table.labels = table.header.len();
    table.header.extend(header.iter().copied().map(String::from));
    for sample in samples(grid) {
        let Some(figures) = figures(&sample) else { continue };
        let figures = figures.into_iter().map(|figure| figure.unwrap_or(UNMEASURED.into()));
        table.rows.push(sample.labels.into_iter().chain(figures).collect());
    }
    let note = "The median is of the runs that succeeded. Half of those lie between the quartiles.";
    table.notes.push(note.into());
    table
}

fn samples<'a>(grid: &'a Grid<'_>) -> impl Iterator<Item = Sample<'a>> {
    grid.rows.iter().flat_map(|row| {
        grid.columns.iter().filter_map(|column| {
            let series = row.under(column).filter(|series| series.random)?;
            let success = series.success_at(column.n).filter(|success| success.runs > 1)?;
            let labels = [row.label.clone(), column.name.clone()];
            Some(Sample { labels, series, n: column.n, success })
        })
    })
}

fn times(Quartiles { lower, median, upper }: Quartiles) -> String {
    let [lower, median, upper] = [lower, median, upper].map(time);
    let unit = |time: &str| time.split_once(' ').map(|(_, unit)| format!(" {unit}"));
    match unit(&median).filter(|unit| lower.ends_with(unit) && upper.ends_with(unit)) {
        Some(unit) => {
            format!("{median} ({}–{})", lower.replace(&unit, ""), upper.replace(&unit, ""))
        }
        None => format!("{median} ({lower}–{upper})"),
    }
}

fn works(Quartiles { lower, median, upper }: Quartiles) -> String {
    let [lower, median, upper] = [lower, median, upper].map(|work| grouped(work.round() as u128));
    format!("{median} ({lower}–{upper})")
}

/// Of the runs that succeeded, and of those that gave up. Textbooks quote these.
fn mean_works(series: &Series, n: usize) -> [Option<String>; 2] {
    let solved = series.at(n).map(|point| point.work_by_seed.clone()).unwrap_or_default();
    let gave_up = series.misses_at(n).filter(|miss| miss.verdict == Status::GaveUp);
    [solved, gave_up.filter_map(|miss| miss.work).collect()].map(|works| {
        let sum: f64 = works.iter().map(|&work| work as f64).sum();
        (!works.is_empty()).then(|| three_figures(sum / works.len() as f64))
    })
}
