//! A benchmark as SVG plots.
//!
//! A [`Chart`](chart::Chart) says what is shown. It is split into [`panels`], each panel is given its
//! [`axes`], and [`draw`] puts it on a [`canvas`].

mod axes;
mod canvas;
mod draw;
mod frame;
mod legend;
mod looks;
mod notes;
mod panels;
mod scale;

use nqueens_core::Task;

use crate::{Measure, Report};
use canvas::{Canvas, Pixel};
use frame::{HEIGHT, WIDTH};
pub use panels::Panel;

/// With more panels in a row, their lettering is too small on a page.
const PANELS_IN_A_ROW: usize = 2;

impl Report {
    /// The panels for these measures of each task. A solver looks the same in all of them.
    pub fn panels(&self, measures: &[Measure]) -> Vec<Panel> {
        let of_task = |&task| measures.iter().map(move |&measure| (task, measure));
        let shown = Task::EVERY.iter().flat_map(of_task);
        let mut panels: Vec<_> =
            shown.flat_map(|(task, measure)| panels::of(self, task, measure)).collect();
        looks::assign(&mut panels);
        panels
    }

    /// One picture with all those [panels](Self::panels).
    pub fn plot(&self, measures: &[Measure]) -> String {
        let panels = self.panels(measures);
        let mut canvas = Canvas::default();
        for (index, panel) in panels.iter().enumerate() {
            let (row, column) = (index / PANELS_IN_A_ROW, index % PANELS_IN_A_ROW);
            canvas.place(&panel.draw(), Pixel { x: WIDTH * column as f64, y: HEIGHT * row as f64 });
        }
        let columns = panels.len().clamp(1, PANELS_IN_A_ROW);
        let rows = panels.len().div_ceil(PANELS_IN_A_ROW).max(1);
        canvas.to_svg(WIDTH * columns as f64, HEIGHT * rows as f64)
    }
}

impl Panel {
    /// The panel as a picture of its own.
    pub fn to_svg(&self) -> String {
        self.draw().to_svg(WIDTH, HEIGHT)
    }
}
