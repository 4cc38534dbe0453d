//! The values of arguments. Clap puts the argument's name and its text before each message.

use std::num::{IntErrorKind, NonZeroU32};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use nqueens_checkerboard::{Checkerboard, Simd};
use nqueens_compare::Measure;
use nqueens_core::{Board, Square, Task};
pub(crate) use nqueens_programs::{dialect_parser as dialect, format_parser as format};

pub(crate) use super::solver_name::SolverName;

const MOST_THREADS: u64 = 4096;

fn within(text: &str, least: u64, most: u64) -> Result<u64, String> {
    let too_large = || format!("it is too large: the most is {most}");
    match text.trim().parse::<u64>() {
        Ok(number) if number > most => Err(too_large()),
        Ok(number) if number >= least => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(too_large()),
        _ => Err(format!("it must be a whole number, {least} or more")),
    }
}

pub(crate) fn whole(text: &str) -> Result<u64, String> {
    within(text, 0, u64::MAX)
}

pub(crate) fn positive(text: &str) -> Result<NonZeroU32, String> {
    within(text, 1, u32::MAX.into()).map(|number| NonZeroU32::MIN.saturating_add(number as u32 - 1))
}

pub(crate) fn size(text: &str) -> Result<usize, String> {
    within(text, 0, Board::MAX_SIZE as u64).map(|size| size as usize)
}

pub(crate) fn threads(text: &str) -> Result<usize, String> {
    within(text, 1, MOST_THREADS).map(|threads| threads as usize)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let seconds = seconds.ok_or("it must be a number of seconds above 0")?;
    Duration::try_from_secs_f64(seconds).map_err(|_| "it is too large".into())
}

pub(crate) fn square(text: &str) -> Result<Square, String> {
    let numbers =
        text.split_once(',').and_then(|(row, column)| size(row).ok().zip(size(column).ok()));
    let (row, column) = numbers.ok_or("a square is ROW,COL from 0, such as 0,3")?;
    Ok(Square::new(row, column))
}

/// One of `items`, by its names. Help shows only the first name of each.
fn choice<T: Clone + Send + Sync + 'static>(
    items: impl Iterator<Item = (T, Vec<&'static str>)>,
) -> impl TypedValueParser<Value = T> {
    let items: Vec<_> = items.collect();
    let names = items.iter().map(|(_, names)| PossibleValue::new(names[0]).aliases(&names[1..]));
    PossibleValuesParser::new(names.collect::<Vec<_>>()).try_map(move |name| {
        let item = items.iter().find(|(_, names)| names.contains(&name.as_str()));
        item.map(|(item, _)| item.clone()).ok_or("there is no such name")
    })
}

pub(crate) fn task() -> impl TypedValueParser<Value = Task> {
    choice(Task::EVERY.iter().map(|&task| (task, vec![task.name()])))
}

pub(crate) fn measure() -> impl TypedValueParser<Value = Measure> {
    choice(Measure::EVERY.iter().map(|&measure| (measure, vec![measure.name()])))
}

pub(crate) fn code_path() -> impl TypedValueParser<Value = Checkerboard> {
    choice(Simd::EVERY.iter().map(|&simd| (simd, vec![simd.name()])))
        .try_map(Checkerboard::with_simd)
}
