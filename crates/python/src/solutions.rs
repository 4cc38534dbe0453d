use std::sync::{Mutex, PoisonError};
use std::task::Poll;
use std::time::Duration;

use nqueens_lab::Error;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::error::raised;
use crate::worker::{Pacer, TICK};

/// The solutions of a board, found as they are asked for.
#[pyclass(module = "nqueens_lab._native")]
pub(crate) struct Solutions {
    /// Never locked: it only makes the class `Sync`, as each must be.
    found: Mutex<nqueens_lab::Solutions>,
    pacer: Pacer,
}

impl From<nqueens_lab::Solutions> for Solutions {
    fn from(found: nqueens_lab::Solutions) -> Self {
        Self { found: found.into(), pacer: Pacer::default() }
    }
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        let found = self.found.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut next = found.next_within(Duration::ZERO);
        loop {
            match next {
                Poll::Ready(None) => return Ok(None),
                Poll::Ready(Some(Err(error))) => {
                    return Err(raised(Error::of_solver("the solver", error)));
                }
                Poll::Ready(Some(Ok(columns))) => {
                    self.pacer.step(py, columns.len())?;
                    return PyList::new(py, columns).map(Some);
                }
                Poll::Pending => {
                    py.check_signals()?;
                    next = py.detach(|| found.next_within(TICK));
                }
            }
        }
    }
}
