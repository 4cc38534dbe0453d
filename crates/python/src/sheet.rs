//! What is drawn. Each result comes with the command's JSON.

use std::sync::Arc;

use nqueens_lab::parts::exercises;
use nqueens_lab::{Clues, Medium, Puzzles};
use pyo3::prelude::*;

use crate::values::{self, Value};
use crate::worker;

const MEDIA: [(Medium, &str); 3] =
    [(Medium::Text, "text"), (Medium::Svg, "svg"), (Medium::Latex, "latex")];

/// Boards with their captions.
#[pyclass(frozen, module = "nqueens_lab._native")]
pub(crate) struct Sheet(Arc<exercises::Sheet>);

impl From<exercises::Sheet> for Sheet {
    fn from(sheet: exercises::Sheet) -> Self {
        Self(sheet.into())
    }
}

#[pymethods]
impl Sheet {
    fn render(&self, format: &Value<'_>) -> PyResult<String> {
        let (medium, _) = values::choice("format", format, &MEDIA, |(_, name)| name)?;
        let sheet = Arc::clone(&self.0);
        worker::run(format.py(), move |_| Ok(sheet.render(medium)?))
    }
}

/// The JSON, the questions and the answers.
#[pyfunction]
pub(crate) fn puzzles(
    n: &Value<'_>,
    by: &Value<'_>,
    count: &Value<'_>,
    seed: &Value<'_>,
) -> PyResult<(String, Sheet, Sheet)> {
    let size = values::size("n", n)?;
    let clues = values::choice("by", by, Clues::EVERY, Clues::name)?;
    let count = values::positive("count", count, Puzzles::MOST)?;
    let seed = values::whole("seed", seed)?;
    worker::run(n.py(), move |monitor| {
        let puzzles = nqueens_lab::puzzles(size, clues, 1..=count, seed, monitor)?;
        Ok((values::json(&puzzles), puzzles.sheet().into(), puzzles.key().into()))
    })
}
