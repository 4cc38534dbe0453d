use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::task::Poll;
use std::time::Duration;

use nqueens_lab::Error;
use nqueens_lab::parts::core;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::error::raised;
use crate::worker::{Pacer, TICK};

/// Taken one by one, each solution would wake the search, and that costs more than finding it.
const MOST_AT_ONCE: usize = 1024;

/// The solutions of a board, found as they are asked for.
#[pyclass(name = "Solutions", module = "nqueens_lab._native")]
pub(crate) struct PySolutions {
    /// Never locked: it only makes the class `Sync`, as each must be.
    search: Mutex<nqueens_lab::Solutions>,
    taken: VecDeque<Result<Vec<u32>, core::Error>>,
    pacer: Pacer,
}

impl From<nqueens_lab::Solutions> for PySolutions {
    fn from(search: nqueens_lab::Solutions) -> Self {
        Self { search: search.into(), taken: VecDeque::new(), pacer: Pacer::default() }
    }
}

#[pymethods]
impl PySolutions {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        if self.taken.is_empty() {
            self.take_more(py)?;
        }
        let next = self.taken.pop_front().transpose();
        let columns = next.map_err(|error| raised(Error::of_solver("the solver", error)))?;
        columns.map(|columns| PyList::new(py, columns)).transpose()
    }
}

impl PySolutions {
    /// Waits for one, unless the list has ended, and takes those that are ready behind it.
    fn take_more(&mut self, py: Python<'_>) -> PyResult<()> {
        let search = self.search.get_mut().unwrap_or_else(PoisonError::into_inner);
        while self.taken.len() < MOST_AT_ONCE {
            let mut next = search.next_within(Duration::ZERO);
            while next.is_pending() && self.taken.is_empty() {
                py.check_signals()?;
                next = py.detach(|| search.next_within(TICK));
            }
            let Poll::Ready(Some(item)) = next else { break };
            let queens = item.as_ref().map_or(0, Vec::len);
            self.taken.push_back(item);
            self.pacer.step(py, queens)?;
        }
        Ok(())
    }
}
