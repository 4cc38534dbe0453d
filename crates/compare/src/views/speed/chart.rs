//! What a plot shows, apart from how it is drawn.

use nqueens_core::Task;

use super::cells::{is_cut_short, is_partial};
use super::columns::Column;
use super::convergence;
use super::figure::{Figure, aim};
use super::grids::Grid;
use super::origins::in_threads;
use super::rows::Row;
use super::sweeps::{self, Line, Sweep};
use super::threads::{self, Gain};
use crate::Report;
use crate::records::statistics::Quartiles;

/// Curves of one figure. Its texts are not yet [plain](crate::plain_text).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// What a dot's `x` is.
    pub along: Along,
    /// At least one.
    pub curves: Vec<Curve>,
}

/// What a figure is drawn against.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Along {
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
    /// The work done, in each curve's unit. A dot's figure holds until the next dot.
    Work,
    /// The number of threads. `y` is then the speed-up.
    Threads,
}

/// The figures of one solver.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Curve {
    /// Its name.
    pub label: String,
    /// Its place among its task's solvers or its sweep's curves, whatever the figure.
    pub place: usize,
    /// The heading that it has in a grid.
    pub family: &'static str,
    /// The unit of its work, if either axis is one of work.
    pub unit: Option<String>,
    /// At least one, by ascending `x`.
    pub dots: Vec<Dot>,
}

/// One figure.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dot {
    /// Where it is [along](Chart::along) the chart.
    pub x: f64,
    /// The figure.
    pub y: f64,
    /// For a random solver, the quartiles of its runs; for a share, its 95% interval.
    pub span: Option<(f64, f64)>,
    /// The runs that were made for it.
    pub runs: usize,
    /// Whether it leaves out some of them.
    pub is_partial: bool,
    /// Whether the place before it has no figure, so that no line may lead to it.
    pub follows_gap: bool,
}

impl Report {
    /// The charts of one task and figure. With one size or board, each sweep has its own.
    pub fn charts(&self, task: Task, figure: Figure) -> Vec<Chart> {
        let mut charts = Vec::new();
        for grid in Grid::of(self, task).into_iter().map(Grid::with_every_size) {
            if figure == Figure::Convergence {
                charts.extend(grid.columns.iter().map(|column| of_convergence(&grid, column)));
                continue;
            }
            let (sweeps, others) = sweeps::split(&grid, 1);
            charts.extend(sweeps.iter().map(|sweep| of_sweep(&grid, sweep, figure)));
            charts.push(of_rows(&grid, &others, figure));
            charts.extend((figure == Figure::Time).then(|| of_threads(&grid)));
        }
        for chart in &mut charts {
            chart.curves.retain(|curve| !curve.dots.is_empty());
        }
        charts.retain(|chart| !chart.curves.is_empty());
        charts
    }
}

fn of_rows(grid: &Grid<'_>, rows: &[&Row<'_>], figure: Figure) -> Chart {
    let curve = |(place, row): (usize, &&Row<'_>)| {
        let dots = grid.columns.iter().enumerate().map(|(place, column)| {
            Dot::of(figure, row, column, if grid.is_of_boards() { place } else { column.n })
        });
        Curve::new(row, place, figure, dots)
    };
    let (title, along) = match &grid.columns[..] {
        [column] => (format!("{} {}", figure.title(grid.task), column.place()), Along::Nothing),
        columns if grid.is_of_boards() => {
            let names = columns.iter().map(|column| column.name.clone());
            (grid.title(figure), Along::Boards(names.collect()))
        }
        _ => (grid.title(figure), Along::Sizes),
    };
    let threads = threads::parallel(grid)
        .next()
        .map(|row| format!(", on {}", in_threads(row.machine.threads)));
    Chart {
        title: title + &threads.unwrap_or_default(),
        along,
        curves: rows.iter().enumerate().map(curve).collect(),
    }
}

fn of_sweep(grid: &Grid<'_>, sweep: &Sweep<'_>, figure: Figure) -> Chart {
    let column = &grid.columns[0];
    let curve = |(place, Line { values, rows }): (usize, Line<'_>)| {
        let options = sweep.across().iter().zip(values);
        let options: String =
            options.map(|(option, value)| format!(":{}={value}", option.key)).collect();
        let dots = rows.iter().enumerate().map(|(x, row)| Dot::of(figure, row, column, x));
        Curve {
            label: format!("{}{options}", sweep.name),
            ..Curve::new(rows[0], place, figure, dots)
        }
    };
    let values = sweep.along().values.iter().copied().map(String::from).collect();
    Chart {
        title: format!("{} {}", figure.title(grid.task), column.place()),
        along: Along::Option { key: sweep.along().key.into(), values },
        curves: sweep.lines().into_iter().enumerate().map(curve).collect(),
    }
}

fn of_convergence(grid: &Grid<'_>, column: &Column<'_>) -> Chart {
    let mut curves = Vec::new();
    for (place, (row, curve)) in convergence::curves(grid, column).enumerate() {
        let is_partial = row.under(column).is_some_and(|series| is_cut_short(series, column.n));
        // Nothing changes once even the upper quartile is at zero.
        let unsolved = curve.upper.partition_point(|&pairs| pairs > 0.0);
        let dots = curve.entries().take(unsolved + 1).map(|(work, pairs)| {
            let span = (curve.runs > 1).then_some((pairs.lower, pairs.upper));
            Some(Dot { span, runs: curve.runs, is_partial, ..Dot::at(work as f64, pairs.median) })
        });
        curves.push(Curve::new(row, place, Figure::Convergence, dots));
    }
    let title = format!("{} {}", Figure::Convergence.title(grid.task), column.place());
    Chart { title, along: Along::Work, curves }
}

/// Each solver at the last size or board where its most threads have a time.
fn of_threads(grid: &Grid<'_>) -> Chart {
    let curve = |(place, row): (usize, &Row<'_>)| {
        let most = row.on_more_threads.last()?;
        let column = grid.columns.iter().rfind(|column| Gain::of(row, most, column).is_some())?;
        let dots = row.on_each_threads().map(|more| {
            let time = |row| Dot::of(Figure::Time, row, column, 0).map(|dot| dot.y);
            Some(Dot::at(more.machine.threads as f64, time(row)? / time(more)?))
        });
        let label = format!("{} {}", row.label, column.place());
        Some(Curve { label, ..Curve::new(row, place, Figure::Time, dots) })
    };
    Chart {
        title: format!("Speed-up in the time to {}", aim(grid.task)),
        along: Along::Threads,
        curves: threads::parallel(grid).enumerate().filter_map(curve).collect(),
    }
}

impl Curve {
    fn new(
        row: &Row<'_>,
        place: usize,
        figure: Figure,
        dots: impl Iterator<Item = Option<Dot>>,
    ) -> Self {
        let has_unit = matches!(figure, Figure::Work | Figure::Convergence);
        let mut follows_gap = false;
        let dots = dots.filter_map(|dot| {
            let marked = dot.map(|dot| Dot { follows_gap, ..dot });
            follows_gap = dot.is_none();
            marked
        });
        Self {
            label: row.label.clone(),
            place,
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

    fn of(figure: Figure, row: &Row<'_>, column: &Column<'_>, x: usize) -> Option<Self> {
        let series = row.under(column)?;
        let n = column.n;
        let success = series.success_at(n)?;
        let ends = |quartiles: Quartiles| (quartiles.lower, quartiles.upper);
        let span = match figure {
            _ if !series.random => None,
            Figure::Time => series.at(n)?.time_quartiles().map(ends),
            Figure::Work => series.at(n)?.work_quartiles().map(ends),
            Figure::Success => Some(success.interval()),
            _ => None,
        };
        let is_partial = figure != Figure::Success && is_partial(series, n);
        Some(Self {
            span,
            runs: success.runs,
            is_partial,
            ..Self::at(x as f64, figure.value(series, n)?)
        })
    }
}
