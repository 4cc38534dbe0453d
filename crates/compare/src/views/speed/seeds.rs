//! Random solvers, described over their runs.

use super::cells::{UNMEASURED, with_interval};
use super::columns::Column;
use super::grids::MeasureGrid;
use super::measure::Measure;
use super::rows::GridRow;
use crate::records::statistics::{Quartiles, Success};
use crate::{Point, Series};
use nqueens_render::three_figures;
use nqueens_render::{Table, grouped, time};

/// The runs of a random solver in one column, of which there are several.
struct SeededRuns<'a> {
    row: &'a GridRow<'a>,
    column: &'a Column<'a>,
    series: &'a Series,
    success: Success,
}

/// A column of one of these tables.
struct SeedColumn {
    header: &'static str,
    cell: fn(&SeededRuns<'_>) -> Option<String>,
}

const UNIT: &str = "unit";
const SPREAD: &str = "median (quartiles)";
const OF_TIME: [SeedColumn; 2] = [
    SeedColumn { header: "succeeded", cell: |sample| Some(with_interval(sample.success)) },
    SeedColumn { header: SPREAD, cell: |sample| sample.point()?.time_quartiles().map(times) },
];
/// Textbooks quote the means.
const OF_WORK: [SeedColumn; 4] = [
    SeedColumn { header: UNIT, cell: |sample| sample.series.work_unit.clone() },
    SeedColumn { header: SPREAD, cell: |sample| sample.point()?.work_quartiles().map(works) },
    SeedColumn {
        header: "mean",
        cell: |sample| mean(sample.point()?.work_by_seed.iter().copied()),
    },
    SeedColumn {
        header: "mean if it gave up",
        cell: |sample| mean(sample.series.misses_at(sample.column.n).filter_map(|miss| miss.work)),
    },
];

impl SeededRuns<'_> {
    fn point(&self) -> Option<&Point> {
        self.series.at(self.column.n)
    }
}

/// A row for each random solver and column with several runs; `None` if there is none, or if the
/// figure has no spread.
pub(super) fn table(grid: &MeasureGrid<'_>, measure: Measure) -> Option<Table> {
    let parts = match measure {
        Measure::Time => &OF_TIME[..],
        Measure::Work => &OF_WORK,
        _ => return None,
    };
    let mut samples = samples(grid);
    samples.retain(|sample| measure == Measure::Time || sample.series.work_unit.is_some());
    let first = samples.first()?;
    let has_one_unit =
        samples.iter().all(|sample| sample.series.work_unit == first.series.work_unit);
    let unit = first.series.work_unit.as_ref().filter(|_| has_one_unit && measure == Measure::Work);
    let is_used = |part: &&SeedColumn| {
        (part.header != UNIT || unit.is_none())
            && samples.iter().any(|sample| (part.cell)(sample).is_some())
    };
    let parts: Vec<_> = parts.iter().filter(is_used).collect();

    let unit = unit.map(|unit| format!(", in {unit}")).unwrap_or_default();
    let title =
        format!("{}{unit}, over the runs{}", measure.title(grid.task), grid.shared_options());
    let mut table = Table::new(title, ["solver", first.column.kind()]);
    table.labels = table.header.len();
    table.header.extend(parts.iter().map(|part| part.header.into()));
    for sample in &samples {
        let cells = parts.iter().map(|part| (part.cell)(sample).unwrap_or(UNMEASURED.into()));
        let labels = [sample.row.brief.clone(), sample.column.name.clone()];
        table.rows.push(labels.into_iter().chain(cells).collect());
    }
    let note = "The median is of the runs that succeeded. Half of those lie between the quartiles.";
    table.notes.push(note.into());
    Some(table)
}

fn samples<'a>(grid: &'a MeasureGrid<'_>) -> Vec<SeededRuns<'a>> {
    let sample = |row: &'a GridRow<'_>, column: &'a Column<'_>| {
        let series = row.under(column).filter(|series| series.random)?;
        let success = series.success_at(column.n).filter(|success| success.runs > 1)?;
        Some(SeededRuns { row, column, series, success })
    };
    let of_row = |row| grid.columns.iter().filter_map(move |column| sample(row, column));
    grid.rows.iter().flat_map(of_row).collect()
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

fn mean(works: impl Iterator<Item = u64>) -> Option<String> {
    let works: Vec<_> = works.map(|work| work as f64).collect();
    (!works.is_empty()).then(|| three_figures(works.iter().sum::<f64>() / works.len() as f64))
}
