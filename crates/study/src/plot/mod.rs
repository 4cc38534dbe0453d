//! A benchmark as SVG plots.
//!
//! `compare` says what each chart shows. Here a chart is split into [`panels`], each panel is given
//! its [`axes`], and [`draw`] puts it on a [`canvas`].

mod axes;
mod canvas;
mod draw;
mod frame;
mod labels;
mod looks;
mod notes;
mod panels;
mod scale;

use nqueens_compare::{Figure, Report};
use nqueens_core::Task;

pub use canvas::PlotError;
use canvas::{Spot, picture};
use frame::{HEIGHT, WIDTH};
use panels::Panel;

/// With more panels in a row, their lettering is too small on a page.
const ABREAST: usize = 2;

/// What a plot shows against n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The median time.
    Time,
    /// The candidates tried.
    Work,
}

/// One measure of one task; `None` if the report has no such figures.
pub fn plot(report: &Report, task: Task, measure: Measure) -> Result<Option<String>, PlotError> {
    let figure = match measure {
        Measure::Time => Figure::Time,
        Measure::Work => Figure::Work,
    };
    let sets = panels::of(report, task, figure);
    (!sets.is_empty()).then(|| sheet(&sets)).transpose()
}

/// One picture with the time and the work of each task.
pub fn plots(report: &Report) -> Result<String, PlotError> {
    plots_of(report, &[Figure::Time, Figure::Work])
}

/// One picture with these figures of each task. A panel has up to six curves, in one unit.
pub fn plots_of(report: &Report, figures: &[Figure]) -> Result<String, PlotError> {
    let of_task = |&task| figures.iter().flat_map(move |&figure| panels::of(report, task, figure));
    sheet(&Vec::from_iter(Task::EVERY.iter().flat_map(of_task)))
}

/// For the page: each task's times, and its work wherever two solvers count it alike.
pub(crate) fn rows(report: &Report) -> Vec<Vec<Panel>> {
    let mut rows = Vec::new();
    for &task in Task::EVERY {
        let times = panels::of(report, task, Figure::Time).into_iter().flatten();
        let work = panels::of(report, task, Figure::Work).into_iter().flatten();
        let mut panels = times.chain(work.filter(|panel| panel.curves.len() > 1)).peekable();
        while panels.peek().is_some() {
            rows.push(panels.by_ref().take(ABREAST).collect());
        }
    }
    rows
}

impl Panel {
    /// `None` if it has no curve.
    pub(crate) fn svg(&self) -> Result<Option<String>, PlotError> {
        let draw = || picture(WIDTH, HEIGHT, |canvas| self.draw(canvas));
        (!self.curves.is_empty()).then(draw).transpose()
    }
}

/// Panels two abreast. A set of several, which may share their axes, gets rows of its own.
fn sheet(sets: &[Vec<Panel>]) -> Result<String, PlotError> {
    let mut rows: Vec<Vec<&Panel>> = Vec::new();
    for neighbours in sets.chunk_by(|a, b| a.len() == 1 && b.len() == 1) {
        let panels: Vec<_> = neighbours.iter().flatten().collect();
        rows.extend(panels.chunks(ABREAST).map(<[_]>::to_vec));
    }
    let columns = rows.iter().map(Vec::len).max().unwrap_or(1);
    picture(WIDTH * columns as f64, HEIGHT * rows.len().max(1) as f64, |canvas| {
        for (row, panels) in rows.iter().enumerate() {
            for (column, panel) in panels.iter().enumerate() {
                panel
                    .draw(&canvas.at(Spot { x: WIDTH * column as f64, y: HEIGHT * row as f64 }))?;
            }
        }
        Ok(())
    })
}
