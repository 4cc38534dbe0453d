//! The library's errors as Python's exceptions.

use nqueens_lab::Error;
use pyo3::exceptions::{PyRuntimeError, PyUserWarning, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(
    nqueens_lab,
    GaveUp,
    PyRuntimeError,
    "An incomplete search ended with nothing. There may still be a solution."
);
create_exception!(
    nqueens_lab,
    SolverWarning,
    PyUserWarning,
    "A job may take very long, or its result may mislead."
);

pub(crate) fn bad_input(message: impl ToString) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// Says which layouts would settle a text that cannot be read. `keyword` is what takes their names.
pub(crate) fn with_remedy(keyword: &str, error: Error) -> Error {
    match error {
        Error::Read(cause) if !cause.dialects.is_empty() => {
            let names = Vec::from_iter(cause.dialects.iter().map(ToString::to_string)).join(" or ");
            Error::BadInput(format!("{cause}; settle it with the {keyword} {names}"))
        }
        error => error,
    }
}

pub(crate) fn raised(error: impl Into<Error>) -> PyErr {
    match error.into() {
        error @ Error::GaveUp(_) => GaveUp::new_err(error.to_string()),
        error @ (Error::Failed(_) | Error::Stopped) => PyRuntimeError::new_err(error.to_string()),
        error => bad_input(error),
    }
}
