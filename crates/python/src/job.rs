//! The questions about one board.

use std::sync::Arc;

use nqueens_exercises::Positions;
use nqueens_lab::{Board, Error, Position, Reader, Sample, Solver, Square};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use crate::error::{bad_input, raised, with_remedy};
use crate::sheet::PySheet;
use crate::solutions::PySolutions;
use crate::trace::PyTrace;
use crate::values::{self, PyValue, optional};
use crate::worker::{self, Pacer};

/// Python needs 40 bytes for each queen, and Ctrl-C waits while it frees them.
const LONGEST_LIST: usize = 20_000_000;

/// A board, and how to work on it. Its size may be left to a placement.
#[pyclass(name = "Job", frozen, module = "nqueens_lab._native")]
pub(crate) struct PyJob {
    size: Option<usize>,
    text: Option<Arc<[u8]>>,
    board_reader: Reader,
    /// For placements.
    reader: Reader,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
    solver: Option<Arc<dyn Solver>>,
    seed: Option<u64>,
    threads: Option<usize>,
}

#[pymethods]
impl PyJob {
    #[new]
    #[pyo3(signature = (n, place, block, board, board_format, *, input_format=None, solver=None, seed=None, threads=None))]
    #[expect(clippy::too_many_arguments, reason = "Python's keywords")]
    fn new(
        n: &PyValue<'_>,
        place: &PyValue<'_>,
        block: &PyValue<'_>,
        board: Option<&[u8]>,
        board_format: Option<&PyValue<'_>>,
        input_format: Option<&PyValue<'_>>,
        solver: Option<&PyValue<'_>>,
        seed: Option<&PyValue<'_>>,
        threads: Option<&PyValue<'_>>,
    ) -> PyResult<Self> {
        if board.is_none() && board_format.is_some() {
            return Err(bad_input("board_format needs a board"));
        }
        Ok(Self {
            size: optional(n, |n| values::size("n", n))?,
            text: board.map(Arc::from),
            board_reader: reader("board_format", board_format)?,
            reader: reader("input_format", input_format)?,
            fixed: values::squares("place", place)?,
            blocked: values::squares("block", block)?,
            solver: solver.map(values::solver).transpose()?,
            seed: seed.map(|seed| values::whole("seed", seed)).transpose()?,
            threads: threads.map(values::threads).transpose()?,
        })
    }

    fn count(&self, py: Python<'_>, unique: bool, queens: &PyValue<'_>) -> PyResult<u128> {
        let board = self.board(py, None)?;
        let queens = optional(queens, |queens| values::size("queens", queens))?;
        let queens = queens.unwrap_or(board.queens());
        self.run(py, board.with_queens(queens), move |job| {
            Ok(if unique { job.count_unique() } else { job.count() }?.count)
        })
    }

    fn solutions(&self, py: Python<'_>, unique: bool) -> PyResult<PySolutions> {
        // This has no monitor, since it outlives the call.
        let job = self.on(self.board(py, None)?);
        let listing = if unique { job.all_unique() } else { job.all() };
        listing.and_then(|listing| listing.iter()).map(PySolutions::from).map_err(raised)
    }

    fn one<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        let board = self.board(py, None)?;
        if board.size() > LONGEST_LIST {
            let cause = format!("a list holds up to {LONGEST_LIST} queens; `nqueens one` has more");
            return Err(bad_input(cause));
        }
        let solution = self.run(py, board, |job| job.one())?.solution;
        solution.map(|found| values::list(py, found.columns(), &mut Pacer::default())).transpose()
    }

    fn sample<'py>(&self, count: &PyValue<'py>) -> PyResult<Vec<Bound<'py, PyList>>> {
        let py = count.py();
        let count = values::positive("count", count, Sample::MOST_QUEENS)?;
        let sample = self.run(py, self.board(py, None)?, move |job| job.sample(count))?;
        let mut pacer = Pacer::default();
        sample.solutions.into_iter().map(|columns| values::list(py, columns, &mut pacer)).collect()
    }

    fn map(&self, py: Python<'_>) -> PyResult<(u64, Vec<Vec<u64>>, PySheet)> {
        self.run(py, self.board(py, None)?, |job| {
            let map = job.map()?;
            let sheet = map.sheet().into();
            Ok((map.count, map.squares, sheet))
        })
    }

    fn trace(
        &self,
        task: &PyValue<'_>,
        start: &PyValue<'_>,
        domains: bool,
        limit: &PyValue<'_>,
    ) -> PyResult<PyTrace> {
        let py = task.py();
        let start = optional(start, |start| values::columns("start", start))?;
        Ok(PyTrace {
            job: self.on(self.board(py, start.as_ref().map(Vec::len))?),
            task: optional(task, values::task)?,
            start,
            shows_domains: domains,
            limit: optional(limit, |limit| values::whole("limit", limit))?,
        })
    }

    /// What is wrong with these columns, or with the placements in this text.
    fn verify(&self, placement: &PyValue<'_>) -> PyResult<Option<String>> {
        let py = placement.py();
        let verification = if let Some(text) = bytes(placement) {
            let reader = self.reader.clone();
            let read = worker::run(py, move |_| reader.placements(&text[..]).map_err(unsettled))?;
            warn_of(py, read.notes)?;
            let size = read.value.iter().next().map(|(_, queens)| queens.size());
            let board = self.board_if_given(py, size)?;
            worker::run(py, move |_| Ok(nqueens_lab::verify_all(board.as_ref(), &read.value)))?
        } else {
            let columns = values::columns("placement", placement)?;
            let board = self.board(py, Some(columns.len()))?;
            briefly(py, columns, move |columns| Ok(nqueens_lab::verify(&board, columns)))?
        };
        Ok((!verification.is_valid()).then(|| verification.to_string()))
    }

    /// The JSON and the drawing of these columns, or of the position in this text.
    fn show(&self, placement: &PyValue<'_>, moves: bool) -> PyResult<(String, PySheet)> {
        let py = placement.py();
        let position = match bytes(placement) {
            Some(text) => self.read_position(py, text)?,
            None => {
                let columns = values::columns("placement", placement)?;
                let board = self.board(py, Some(columns.len()))?;
                briefly(py, columns, move |columns| {
                    let queen = |(row, &column)| Square::new(row, column as usize);
                    Ok(Position::new(&board, columns.iter().enumerate().map(queen))?)
                })?
            }
        };
        worker::run(py, move |_| {
            let position = if moves { position.with_moves()? } else { position };
            Ok((values::json(&position), position.sheet().into()))
        })
    }
}

impl PyJob {
    /// `implied` is the size where neither `n` nor the board's text gives one.
    fn board(&self, py: Python<'_>, implied: Option<usize>) -> PyResult<Board> {
        let board = match self.text.clone() {
            Some(text) => {
                let size = self.size;
                let reader = self.board_reader.clone();
                let read = worker::run(py, move |_| {
                    let read = |size| reader.board(&text, size);
                    let board =
                        read(size).or_else(|error| read(size.or(implied)).map_err(|_| error));
                    board.map_err(|error| with_remedy("board_format", error.into()))
                })?;
                warn_of(py, read.notes)?;
                Ok(read.value)
            }
            None => {
                Board::new(self.size.or(implied).ok_or_else(|| bad_input("give n or a board"))?)
            }
        };
        let board = board.and_then(|board| board.with_fixed(self.fixed.iter().copied()));
        board.and_then(|board| board.with_blocked(self.blocked.iter().copied())).map_err(raised)
    }

    /// Without one, a text is held to the board that it shows.
    fn board_if_given(&self, py: Python<'_>, implied: Option<usize>) -> PyResult<Option<Board>> {
        let has_clues = !self.fixed.is_empty() || !self.blocked.is_empty();
        let is_given = self.size.is_some() || self.text.is_some() || has_clues;
        is_given.then(|| self.board(py, implied)).transpose()
    }

    fn read_position(&self, py: Python<'_>, text: Arc<[u8]>) -> PyResult<Position> {
        let read = |board: Option<Board>| {
            let reader = self.reader.clone();
            let text = Arc::clone(&text);
            worker::run(py, move |_| {
                Positions::read(&text, &reader, board.as_ref()).map_err(unsettled)
            })
        };
        let alone = read(None)?;
        let size = alone.positions.first().map(|position| position.size);
        let found = self.board_if_given(py, size)?.map_or(Ok(alone), |board| read(Some(board)))?;
        warn_of(py, found.notes)?;
        match <[_; 1]>::try_from(found.positions) {
            Ok([position]) => Ok(position),
            Err(several) => Err(bad_input(format!("give one placement, not {}", several.len()))),
        }
    }

    fn on(&self, board: Board) -> nqueens_lab::Job {
        let job = nqueens_lab::Job::on(board).with_solver(self.solver.clone());
        job.with_seed(self.seed).with_threads(self.threads)
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        board: Board,
        work: impl FnOnce(nqueens_lab::Job) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        let job = self.on(board);
        worker::run(py, move |monitor| work(job.with_monitor(monitor)))
    }
}

#[pyfunction]
pub(crate) fn attacking_pairs(placement: &PyValue<'_>) -> PyResult<u64> {
    briefly(placement.py(), values::columns("placement", placement)?, nqueens_lab::attacking_pairs)
}

/// Work that is linear in the columns. It may be the inner loop of somebody's search, so it gets a
/// thread only where that costs nothing beside it.
fn briefly<T: Send + 'static>(
    py: Python<'_>,
    columns: Vec<u32>,
    work: impl FnOnce(&[u32]) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    const MOST_WITHOUT_A_THREAD: usize = 100_000;
    match columns.len() <= MOST_WITHOUT_A_THREAD {
        true => work(&columns).map_err(raised),
        false => worker::run(py, move |_| work(&columns)),
    }
}

fn reader(keyword: &str, layout: Option<&PyValue<'_>>) -> PyResult<Reader> {
    let mut reader = Reader::default();
    if let Some(layout) = layout {
        reader.dialect = values::dialect(keyword, layout)?;
    }
    Ok(reader)
}

fn unsettled(error: impl Into<Error>) -> Error {
    with_remedy("input_format", error.into())
}

fn bytes(value: &PyValue<'_>) -> Option<Arc<[u8]>> {
    value.cast::<PyBytes>().ok().map(|bytes| bytes.as_bytes().into())
}

fn warn_of(py: Python<'_>, notes: Vec<String>) -> PyResult<()> {
    notes.into_iter().try_for_each(|note| worker::warn(py, note))
}
