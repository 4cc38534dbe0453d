//! How many solutions a board has.

use std::sync::Arc;

use nqueens_checkerboard::backend::Backend;
use nqueens_checkerboard::{Checkerboard, Division};
use nqueens_exercises::ExerciseError;
use nqueens_lab::parts::core::{Cancel, Error};
use nqueens_lab::{Board, Job, Map, Total};
use serde::Serialize;

use crate::host::watched;
use crate::{Fallible, Host};

/// It soon finishes a board that is crowded, however large, and soon meets solutions of any other.
const LISTER: &str = "dlx";
/// How long the lister searches, unless the reader is patient.
const GLANCE_SECONDS: f64 = 0.6;

#[derive(Serialize)]
pub(crate) struct Listed {
    /// `None` if the list was not finished.
    map: Option<Map>,
    /// The solutions that were met.
    met: u64,
}

pub(crate) fn map(board: &Board, is_patient: bool, host: &dyn Host) -> Fallible<Listed> {
    let lister = nqueens_lab::solver(LISTER)?;
    let seconds = if is_patient { f64::INFINITY } else { GLANCE_SECONDS };
    let (map, work) = watched(host, seconds, |context| Map::by(&*lister, board, context));
    let map = match map {
        Err(ExerciseError::Search { error: Error::Stopped, .. }) => None,
        map => Some(map?),
    };
    Ok(Listed { map, met: work.solutions })
}

#[derive(Serialize)]
pub(crate) struct TimedCount {
    #[serde(flatten)]
    total: Total,
    seconds: f64,
}

pub(crate) fn count(board: &Board, host: &dyn Host) -> Fallible<TimedCount> {
    let start = host.seconds();
    let total = match board.is_plain() {
        true => count_by_units(board, host)?,
        false => Job::on(board.clone()).count()?,
    };
    Ok(TimedCount { total, seconds: host.seconds() - start })
}

/// As a stored run counts, so that the host hears how far it is.
fn count_by_units(board: &Board, host: &dyn Host) -> Fallible<Total> {
    let counter = Checkerboard::default().counter(Arc::new(Division::new(board)?))?;
    let units = counter.units().total();
    let mut count = 0;
    for unit in 0..units {
        count += counter.count(unit, &Cancel::default())?;
        host.report((unit + 1) as f64 / units as f64, 0);
    }
    Ok(Total::new(count, board, false, "checkerboard"))
}
