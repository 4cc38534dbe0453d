//! What a plot shows, apart from how it is drawn.

use nqueens_core::Task;

use super::cells::{is_cut_short, is_partial};
use super::columns::Column;
use super::convergence;
use super::grids::MeasureGrid;
use super::measure::{Measure, aim};
use super::origins::in_threads;
use super::rows::GridRow;
use super::sweeps::{self, Sweep, SweepLine};
use super::threads::{self, Gain};
use crate::Report;
use crate::records::statistics::Quartiles;

/// Curves of one value. Its texts are not yet [plain](nqueens_render::plain_text).
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chart {
    /// What it shows.
    pub(crate) title: String,
    /// What a dot's `x` is.
    pub(crate) along: Along,
    /// At least one.
    pub(crate) curves: Vec<Curve>,
}

/// What a value is drawn against.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Along {
    /// The size of the board.
    Sizes,
    /// Boards. `x` is a place in this list of their names.
    Boards(Vec<String>),
    /// The option that a sweep changes. `x` is a place in `values`.
    Option {
        /// Its name.
        key: String,
        /// Its values, as they were typed.
        values: Vec<String>,
    },
    /// Nothing: there is one size or board, so each curve is one dot.
    Nothing,
    /// The work done, in each curve's unit. A dot's value holds until the next dot.
    Work,
    /// The same as seconds, so that solvers with different units can share it.
    Time,
    /// The number of threads. `y` is then the speed-up.
    Threads,
}

impl Along {
    /// Whether the curves follow runs as they go on.
    pub(crate) fn is_progress(&self) -> bool {
        matches!(self, Self::Work | Self::Time)
    }
}

/// The values of one solver.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Curve {
    /// Its name.
    pub(crate) label: String,
    /// Whose curve it is. That decides how it looks.
    pub(crate) solver: String,
    /// The heading that it has in a grid.
    pub(crate) family: &'static str,
    /// The unit of its work, if either axis is one of work.
    pub(crate) unit: Option<String>,
    /// At least one, by ascending `x`.
    pub(crate) dots: Vec<Dot>,
}

/// One value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dot {
    /// Where it is [along](Chart::along) the chart.
    pub(crate) x: f64,
    /// The value.
    pub(crate) y: f64,
    /// For a random solver, the quartiles of its runs; for a share, its 95% interval.
    pub(crate) span: Option<(f64, f64)>,
    /// The runs that were made for it.
    pub(crate) runs: usize,
    /// Whether it leaves out some of them.
    pub(crate) is_partial: bool,
    /// Whether the place before it has no value, so that no line may lead to it.
    pub(crate) follows_gap: bool,
}

impl Report {
    /// The charts of one task and value. With one size or board, each sweep has its own.
    pub(crate) fn charts(&self, task: Task, measure: Measure) -> Vec<Chart> {
        let mut charts = Vec::new();
        for grid in MeasureGrid::of(self, task).into_iter().map(MeasureGrid::with_every_size) {
            if measure == Measure::Convergence {
                charts.extend(grid.columns.iter().flat_map(|column| of_convergence(&grid, column)));
                continue;
            }
            let (sweeps, others) = sweeps::split(&grid, 1);
            charts.extend(sweeps.iter().map(|sweep| of_sweep(&grid, sweep, measure)));
            charts.push(of_rows(&grid, &others, measure));
            charts.extend((measure == Measure::Time).then(|| of_threads(&grid)));
        }
        for chart in &mut charts {
            chart.curves.retain(|curve| !curve.dots.is_empty());
        }
        charts.retain(|chart| !chart.curves.is_empty());
        charts
    }
}

fn of_rows(grid: &MeasureGrid<'_>, rows: &[&GridRow<'_>], measure: Measure) -> Chart {
    let curve = |row: &&GridRow<'_>| {
        let dots = grid.columns.iter().enumerate().map(|(place, column)| {
            Dot::of(measure, row, column, if grid.is_of_boards() { place } else { column.n })
        });
        Curve::new(row, measure, dots)
    };
    let (title, along) = match &grid.columns[..] {
        [column] => (format!("{} {}", measure.title(grid.task), column.place()), Along::Nothing),
        columns if grid.is_of_boards() => {
            let names = columns.iter().map(|column| column.name.clone());
            (grid.title(measure), Along::Boards(names.collect()))
        }
        _ => (grid.title(measure), Along::Sizes),
    };
    let threads = threads::parallel(grid)
        .next()
        .map(|row| format!(", on {}", in_threads(row.machine.threads)));
    Chart {
        title: title + &threads.unwrap_or_default(),
        along,
        curves: rows.iter().map(curve).collect(),
    }
}

fn of_sweep(grid: &MeasureGrid<'_>, sweep: &Sweep<'_>, measure: Measure) -> Chart {
    let column = &grid.columns[0];
    let curve = |SweepLine { values, rows }: SweepLine<'_>| {
        let options = sweep.across().iter().zip(values);
        let options: String =
            options.map(|(option, value)| format!(":{}={value}", option.key)).collect();
        let dots = rows.iter().enumerate().map(|(x, row)| Dot::of(measure, row, column, x));
        let label = format!("{}{options}", sweep.name);
        Curve { solver: label.clone(), label, ..Curve::new(rows[0], measure, dots) }
    };
    let values = sweep.along().values.iter().copied().map(String::from).collect();
    Chart {
        title: format!("{} {}", measure.title(grid.task), column.place()),
        along: Along::Option { key: sweep.along().key.into(), values },
        curves: sweep.lines().into_iter().map(curve).collect(),
    }
}

/// Against work. Where the solvers count that in different units, against time too.
fn of_convergence(grid: &MeasureGrid<'_>, column: &Column<'_>) -> Vec<Chart> {
    let (mut by_work, mut by_time) = (Vec::new(), Vec::new());
    for (row, curve) in convergence::curves(grid, column) {
        let is_partial = row.under(column).is_some_and(|series| is_cut_short(series, column.n));
        // Nothing changes once even the upper quartile is at zero.
        let unsolved = curve.upper.partition_point(|&pairs| pairs > 0.0);
        let dots = curve.entries().take(unsolved + 1).map(|(work, pairs)| {
            let span = (curve.runs > 1).then_some((pairs.lower, pairs.upper));
            Some(Dot { span, runs: curve.runs, is_partial, ..Dot::at(work as f64, pairs.median) })
        });
        let curve = Curve::new(row, Measure::Convergence, dots);
        if let Some(pace) = row.under(column).and_then(|series| series.seconds_per_work(column.n)) {
            let dots = curve.dots.iter().map(|&dot| Dot { x: dot.x.max(1.0) * pace, ..dot });
            by_time.push(Curve { unit: None, dots: dots.collect(), ..curve.clone() });
        }
        by_work.push(curve);
    }
    if by_work.iter().all(|curve| curve.unit == by_work[0].unit) {
        by_time.clear();
    }
    let title = format!("{} {}", Measure::Convergence.title(grid.task), column.place());
    vec![
        Chart { title: format!("{title}, against time"), along: Along::Time, curves: by_time },
        Chart { title, along: Along::Work, curves: by_work },
    ]
}

/// Each solver at the last size or board where its most threads have a time.
fn of_threads(grid: &MeasureGrid<'_>) -> Chart {
    let curve = |row: &GridRow<'_>| {
        let most = row.on_more_threads.last()?;
        let column = grid.columns.iter().rfind(|column| Gain::of(row, most, column).is_some())?;
        let dots = row.on_each_threads().map(|more| {
            let time = |row| Dot::of(Measure::Time, row, column, 0).map(|dot| dot.y);
            Some(Dot::at(more.machine.threads as f64, time(row)? / time(more)?))
        });
        let label = format!("{} {}", row.label, column.place());
        Some(Curve { label, ..Curve::new(row, Measure::Time, dots) })
    };
    Chart {
        title: format!("Speed-up in the time to {}", aim(grid.task)),
        along: Along::Threads,
        curves: threads::parallel(grid).filter_map(curve).collect(),
    }
}

impl Curve {
    fn new(row: &GridRow<'_>, measure: Measure, dots: impl Iterator<Item = Option<Dot>>) -> Self {
        let has_unit = matches!(measure, Measure::Work | Measure::Convergence);
        let mut follows_gap = false;
        let dots = dots.filter_map(|dot| {
            let marked = dot.map(|dot| Dot { follows_gap, ..dot });
            follows_gap = dot.is_none();
            marked
        });
        Self {
            label: row.label.clone(),
            solver: row.label.clone(),
            family: row.family(),
            unit: row.work_unit().filter(|_| has_unit).map(String::from),
            dots: dots.collect(),
        }
    }
}

impl Dot {
    fn at(x: f64, y: f64) -> Self {
        Self { x, y, span: None, runs: 1, is_partial: false, follows_gap: false }
    }

    fn of(measure: Measure, row: &GridRow<'_>, column: &Column<'_>, x: usize) -> Option<Self> {
        let series = row.under(column)?;
        let n = column.n;
        let success = series.success_at(n)?;
        let ends = |quartiles: Quartiles| (quartiles.lower, quartiles.upper);
        let span = match measure {
            _ if !series.random => None,
            Measure::Time => series.at(n)?.time_quartiles().map(ends),
            Measure::Work => series.at(n)?.work_quartiles().map(ends),
            Measure::Success => Some(success.interval()),
            _ => None,
        };
        let is_partial = measure != Measure::Success && is_partial(series, n);
        Some(Self {
            span,
            runs: success.runs,
            is_partial,
            ..Self::at(x as f64, measure.value(series, n)?)
        })
    }
}
