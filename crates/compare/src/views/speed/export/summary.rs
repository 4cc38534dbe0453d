use std::collections::HashMap;
use std::ptr;

use nqueens_core::Task;

use super::{decimal, plain, seconds, words};
use crate::views::speed::grids::MeasureGrid;
use crate::views::speed::threads::{self, Gain};
use crate::{Measure, Point, Report, Series};
use nqueens_render::csv::{self, text};

const HEADER: [&str; 34] = [
    "task",
    "solver",
    "n",
    "median_seconds",
    "spread",
    "runs",
    "work",
    "work_unit",
    "startup_seconds",
    "cpu",
    "threads",
    "compiler",
    "commit",
    "verdict",
    "waited_seconds",
    "attempts",
    "success",
    "success_low",
    "success_high",
    "seconds_q1",
    "seconds_q3",
    "work_q1",
    "work_q3",
    "peak_bytes",
    "speed_up",
    "family",
    "board",
    "efficiency",
    "solutions",
    "nodes",
    "checks",
    "growth",
    "nodes_growth",
    "checks_growth",
];

impl Report {
    /// A row for each solver, task, and size or board. One that has no time has its verdict, and empty cells.
    pub fn to_csv(&self) -> String {
        let gains = &self.gains();
        let rows = self.series.iter().flat_map(|series| {
            let gain = move |n| gains.get(&(ptr::from_ref(series), n)).copied();
            series.sizes().into_iter().map(move |n| self.csv_row(series, n, gain(n)).into())
        });
        csv::write(&HEADER, rows)
    }

    /// For each series and size that has one.
    fn gains(&self) -> HashMap<(*const Series, usize), Gain> {
        let mut gains = HashMap::new();
        for grid in Task::EVERY.iter().flat_map(|&task| MeasureGrid::of(self, task)) {
            let grid = grid.with_every_size();
            for row in threads::parallel(&grid) {
                for more in &row.on_more_threads {
                    gains.extend(grid.columns.iter().filter_map(|column| {
                        let series = ptr::from_ref(more.under(column)?);
                        Some(((series, column.n), Gain::of(row, more, column)?))
                    }));
                }
            }
        }
        gains
    }

    fn csv_row(&self, series: &Series, n: usize, gain: Option<Gain>) -> [String; HEADER.len()] {
        let machine = self.machine_of(series);
        let point = series.at(n);
        let success = series.success_at(n);
        let interval = success.filter(|_| series.random).map(|success| success.interval());
        let times = point.and_then(Point::time_quartiles);
        let works = point.and_then(Point::work_quartiles);
        let growth = |measure: Measure| {
            let growth = measure.value(series, n).and(series.growth_up_to(measure, n));
            decimal(growth.filter(|growth| !growth.is_per_doubling).map(|growth| growth.factor), 3)
        };
        [
            series.task.clone(),
            text(&series.solver),
            n.to_string(),
            seconds(point.map(Point::median)),
            decimal(point.and_then(Point::spread), 3),
            point.map_or(0, |point| point.seconds.len()).to_string(),
            plain(point.and_then(|point| point.work)),
            words(&series.work_unit),
            seconds(series.startup_seconds),
            text(&machine.cpu),
            machine.threads.to_string(),
            text(&machine.compiler),
            text(&machine.commit),
            series.verdict_at(n).name().into(),
            seconds(series.waited_at(n)),
            plain(success.map(|success| success.runs)),
            decimal(success.map(|success| success.share()), 4),
            decimal(interval.map(|(low, _)| low), 4),
            decimal(interval.map(|(_, high)| high), 4),
            seconds(times.map(|times| times.lower)),
            seconds(times.map(|times| times.upper)),
            plain(works.map(|works| works.lower)),
            plain(works.map(|works| works.upper)),
            plain(point.and_then(|point| point.peak_bytes)),
            decimal(gain.map(|gain| gain.speed_up), 3),
            words(&series.family),
            words(&series.board),
            decimal(gain.map(|gain| gain.efficiency), 3),
            plain(point.and_then(|point| point.solutions)),
            plain(point.and_then(|point| point.nodes)),
            plain(point.and_then(|point| point.checks)),
            growth(Measure::Time),
            growth(Measure::Nodes),
            growth(Measure::Checks),
        ]
    }
}
