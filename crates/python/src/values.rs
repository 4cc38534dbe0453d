//! Arguments, each refused by its name, and lists, which may be long.

use std::sync::Arc;
use std::time::Duration;

use nqueens_lab::{Board, Dialect, Solver, Square, Task};
use pyo3::prelude::*;
use pyo3::types::PyList;
use serde::Serialize;
use strum::VariantArray;

use crate::error::{bad_input, raised};
use crate::worker::Pacer;

const MOST_QUEENS: usize = 100_000_000;
const LONGEST_QUOTE: usize = 60;

pub(crate) type PyValue<'py> = Bound<'py, PyAny>;

fn refusal(name: &str, wanted: &str, value: &PyValue<'_>) -> PyErr {
    let quote = value.repr().map(|text| text.to_string()).unwrap_or_default();
    let end = quote.floor_char_boundary(LONGEST_QUOTE);
    let dots = if end < quote.len() { "…" } else { "" };
    bad_input(format!("{name} must be {wanted}, not {}{dots}", &quote[..end]))
}

/// Reads a value, unless it is `None`.
pub(crate) fn optional<'py, T>(
    value: &PyValue<'py>,
    read: impl FnOnce(&PyValue<'py>) -> PyResult<T>,
) -> PyResult<Option<T>> {
    (!value.is_none()).then(|| read(value)).transpose()
}

/// Anything that Python takes for an index, such as NumPy's integers.
fn within(name: &str, value: &PyValue<'_>, least: u64, most: u64) -> PyResult<u64> {
    let number = value.extract().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| refusal(name, &format!("a whole number from {least} to {most}"), value))
}

pub(crate) fn whole(name: &str, value: &PyValue<'_>) -> PyResult<u64> {
    within(name, value, 0, u64::MAX)
}

pub(crate) fn size(name: &str, value: &PyValue<'_>) -> PyResult<usize> {
    Ok(within(name, value, 0, Board::MAX_SIZE as u64)? as usize)
}

pub(crate) fn positive(name: &str, value: &PyValue<'_>, most: usize) -> PyResult<usize> {
    Ok(within(name, value, 1, most as u64)? as usize)
}

pub(crate) fn threads(value: &PyValue<'_>) -> PyResult<usize> {
    const MOST_THREADS: usize = 4096;
    positive("threads", value, MOST_THREADS)
}

pub(crate) fn seconds(name: &str, value: &PyValue<'_>) -> PyResult<Duration> {
    let time = value.extract().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| refusal(name, "a number of seconds above 0", value))
}

pub(crate) fn text(name: &str, value: &PyValue<'_>) -> PyResult<String> {
    value.extract().map_err(|_| refusal(name, "a string", value))
}

pub(crate) fn choice<T: Copy>(
    name: &str,
    value: &PyValue<'_>,
    every: &[T],
    name_of: impl Fn(T) -> &'static str,
) -> PyResult<T> {
    let word = text(name, value).unwrap_or_default();
    every.iter().copied().find(|&item| name_of(item) == word).ok_or_else(|| {
        let names: Vec<_> = every.iter().map(|&item| format!("'{}'", name_of(item))).collect();
        refusal(name, &format!("one of {}", names.join(", ")), value)
    })
}

pub(crate) fn task(value: &PyValue<'_>) -> PyResult<Task> {
    choice("task", value, Task::EVERY, Task::name)
}

pub(crate) fn dialect(name: &str, value: &PyValue<'_>) -> PyResult<Dialect> {
    text(name, value).unwrap_or_default().parse().map_err(|_| {
        let names = Vec::from_iter(Dialect::VARIANTS.iter().map(|dialect| format!("'{dialect}'")));
        refusal(name, &format!("one of {}", names.join(", ")), value)
    })
}

pub(crate) fn solver(value: &PyValue<'_>) -> PyResult<Arc<dyn Solver>> {
    nqueens_lab::solver(&text("solver", value)?).map_err(raised)
}

/// Reads each item of a list, an array or any other iterable, given its index.
pub(crate) fn items<'py, T>(
    name: &str,
    value: &PyValue<'py>,
    most: usize,
    read: impl Fn(usize, &PyValue<'py>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let too_many = || bad_input(format!("{name} may have up to {most} items"));
    if value.len().is_ok_and(|length| length > most) {
        return Err(too_many());
    }
    let mut pacer = Pacer::default();
    let given = value.try_iter().map_err(|_| refusal(name, "a list", value))?;
    let read_next = |(index, item): (usize, PyResult<_>)| {
        pacer.step(value.py(), 1)?;
        if index < most { read(index, &item?) } else { Err(too_many()) }
    };
    given.enumerate().map(read_next).collect()
}

pub(crate) fn columns(name: &str, value: &PyValue<'_>) -> PyResult<Vec<u32>> {
    items(name, value, MOST_QUEENS, |row, column| {
        let wanted = "a column, counted from 0";
        column.extract().map_err(|_| refusal(&format!("{name}[{row}]"), wanted, column))
    })
}

pub(crate) fn squares(name: &str, value: &PyValue<'_>) -> PyResult<Vec<Square>> {
    items(name, value, MOST_QUEENS, |index, square| {
        let wanted = "a pair (row, column), counted from 0";
        let pair = square.extract();
        let [row, column] =
            pair.map_err(|_| refusal(&format!("{name}[{index}]"), wanted, square))?;
        Ok(Square::new(row, column))
    })
}

pub(crate) fn list<'py>(
    py: Python<'py>,
    columns: impl IntoIterator<Item = u32>,
    pacer: &mut Pacer,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for column in columns {
        pacer.step(py, 1)?;
        list.append(column)?;
    }
    Ok(list)
}

pub(crate) fn json(result: &impl Serialize) -> String {
    serde_json::to_string(result).expect("a result's keys are strings")
}
