//! What is drawn. Each result comes with the command's JSON.

use std::sync::Arc;

use nqueens_exercises as exercises;
use nqueens_lab::{Clues, Medium, Puzzles};
use pyo3::prelude::*;

use crate::values::{self, PyValue};
use crate::worker;

const MEDIA: [(Medium, &str); 3] =
    [(Medium::Text, "text"), (Medium::Svg, "svg"), (Medium::Latex, "latex")];

/// Boards with their captions.
#[pyclass(name = "Sheet", frozen, module = "nqueens_lab._native")]
pub(crate) struct PySheet(Arc<exercises::Sheet>);

impl From<exercises::Sheet> for PySheet {
    fn from(sheet: exercises::Sheet) -> Self {
        Self(sheet.into())
    }
}

#[pymethods]
impl PySheet {
    fn render(&self, format: &PyValue<'_>) -> PyResult<String> {
        let (medium, _) = values::choice("format", format, &MEDIA, |(_, name)| name)?;
        let sheet = Arc::clone(&self.0);
        worker::run(format.py(), move |_| Ok(sheet.render(medium)?))
    }
}

/// The JSON, the questions and the answers.
#[pyfunction]
pub(crate) fn puzzles(
    n: &PyValue<'_>,
    by: &PyValue<'_>,
    count: &PyValue<'_>,
    seed: &PyValue<'_>,
) -> PyResult<(String, PySheet, PySheet)> {
    let size = values::size("n", n)?;
    let clues = values::choice("by", by, Clues::EVERY, Clues::name)?;
    let count = values::positive("count", count, Puzzles::MOST)?;
    let seed = values::whole("seed", seed)?;
    worker::run(n.py(), move |monitor| {
        let puzzles = nqueens_lab::puzzles(size, clues, 1..=count, seed, monitor)?;
        Ok((values::json(&puzzles), puzzles.sheet().into(), puzzles.key().into()))
    })
}
