//! Keeps Python alive during a long call: its other threads run, and Ctrl-C is heard.
//!
//! The work has a thread of its own, which never enters the interpreter. So it can be left behind,
//! even while Python exits. What it needs of Python, it sends to the caller's thread as an errand.

use std::ffi::CString;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use nqueens_lab::parts::core::Cancel;
use nqueens_lab::{Error, Monitor, Note};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::error::{SolverWarning, raised};

/// How often a caller that waits looks for Ctrl-C.
pub(crate) const TICK: Duration = Duration::from_millis(20);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;
/// One level is our own function in Python.
const LEVEL_OF_THE_CALLER: i32 = 2;

type Errand = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send>;

/// The worker's way back to the thread that has called.
#[derive(Clone)]
pub(crate) struct Caller {
    /// `None` says that the work is done.
    errands: Sender<Option<Errand>>,
}

impl Caller {
    /// An exception in the errand ends the whole call. If that has ended, the errand is dropped.
    pub(crate) fn send(&self, errand: impl FnOnce(Python<'_>) -> PyResult<()> + Send + 'static) {
        drop(self.errands.send(Some(Box::new(errand))));
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Monitor) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    run_with_caller(py, |monitor, _| work(monitor))
}

pub(crate) fn run_with_caller<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Monitor, &Caller) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    let (errands, mut inbox) = mpsc::channel();
    let caller = Caller { errands };
    let listener = caller.clone();
    let monitor = Monitor::default().with_listener(move |note| listener.send(|py| tell(py, note)));
    let _until_we_leave = CancelOnDrop(monitor.cancel().clone());
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let result = work(&monitor, &caller);
        drop(caller.errands.send(None));
        result
    })?;
    loop {
        let inbox = &mut inbox;
        match py.detach(move || inbox.recv_timeout(TICK)) {
            Ok(Some(errand)) => errand(py)?,
            Err(RecvTimeoutError::Timeout) if !worker.is_finished() => {}
            _ => break,
        }
        py.check_signals()?;
    }
    let result = worker.join().map_err(|_| PyRuntimeError::new_err("the search panicked"))?;
    result.map_err(raised)
}

fn tell(py: Python<'_>, note: Note) -> PyResult<()> {
    let advice = note.faster.map(|faster| format!("; solver=\"{faster}\" is faster"));
    warn(py, note.text + &advice.unwrap_or_default())
}

pub(crate) fn warn(py: Python<'_>, text: String) -> PyResult<()> {
    let text = CString::new(text.replace('\0', ""))?;
    PyErr::warn(py, &py.get_type::<SolverWarning>(), &text, LEVEL_OF_THE_CALLER)
}

/// For a loop that makes or reads Python's objects, and so has to hold the interpreter.
#[derive(Default)]
pub(crate) struct Pacer {
    items: usize,
}

impl Pacer {
    /// They take some milliseconds, which is how long Python lets one thread run.
    const ITEMS_IN_A_TURN: usize = 1 << 18;

    /// Counts these items, and now and then gives the other threads and Ctrl-C their turn.
    pub(crate) fn step(&mut self, py: Python<'_>, items: usize) -> PyResult<()> {
        self.items += items;
        if self.items < Self::ITEMS_IN_A_TURN {
            return Ok(());
        }
        self.items = 0;
        py.detach(|| ());
        py.check_signals()
    }
}
