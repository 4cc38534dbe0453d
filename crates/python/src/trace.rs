use std::ops::ControlFlow;

use nqueens_lab::{Error, Task};
use pyo3::prelude::*;

use crate::values::{self, PyValue};
use crate::worker;

/// Of JSON. As dicts, the steps take about four times as much.
const MOST_BYTES: usize = 100 << 20;

/// A search that can be run again, with the same steps.
#[pyclass(name = "Trace", frozen, module = "nqueens_lab._native")]
#[derive(Clone)]
pub(crate) struct PyTrace {
    pub(crate) job: nqueens_lab::Job,
    pub(crate) task: Option<Task>,
    pub(crate) start: Option<Vec<u32>>,
    pub(crate) shows_domains: bool,
    pub(crate) limit: Option<u64>,
}

#[derive(Clone, Copy)]
enum TraceView {
    Markdown,
    Latex,
    Svg,
}

const VIEWS: [(TraceView, &str); 3] =
    [(TraceView::Markdown, "markdown"), (TraceView::Latex, "latex"), (TraceView::Svg, "svg")];

impl PyTrace {
    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        view: impl FnOnce(nqueens_lab::Trace) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        let Self { job, task, start, shows_domains, limit } = self.clone();
        worker::run(py, move |monitor| {
            let trace = job.with_monitor(monitor).trace().with_task(task).with_start(start);
            view(trace.with_domains(shows_domains).with_limit(limit))
        })
    }
}

#[pymethods]
impl PyTrace {
    /// The JSON of each step, and whether the search gave up.
    fn steps(&self, py: Python<'_>) -> PyResult<(Vec<String>, bool)> {
        self.run(py, |trace| {
            let mut steps = Vec::new();
            let mut bytes = 0;
            let end = trace.each(|step| {
                let step = values::json(step);
                bytes += step.len();
                steps.push(step);
                if bytes > MOST_BYTES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            match end {
                _ if bytes > MOST_BYTES => Err(Error::BadInput(format!(
                    "a list cannot hold this trace, which has over {} steps; give a limit, or task=\"one\"",
                    steps.len() - 1
                ))),
                Err(Error::GaveUp(_)) => Ok((steps, true)),
                end => end.map(|()| (steps, false)),
            }
        })
    }

    fn render(&self, format: &PyValue<'_>) -> PyResult<String> {
        let (view, _) = values::choice("format", format, &VIEWS, |(_, name)| name)?;
        self.run(format.py(), move |trace| match view {
            TraceView::Markdown => Ok(trace.working()?.to_markdown()),
            TraceView::Latex => Ok(trace.working()?.to_latex()),
            TraceView::Svg => trace.tree_svg(),
        })
    }
}
