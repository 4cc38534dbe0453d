//! The boards of a report: their columns, and their answers.

use nqueens_core::Task;

use super::cells::UNMEASURED;
use super::columns::Column;
use super::rows::groups;
use crate::{Report, Series};
use nqueens_render::{Table, grouped};

/// A longer name loses the start that it shares with the others.
const LONGEST_WHOLE_NAME: usize = 16;
const SEPARATORS: [char; 5] = ['.', '-', '_', '/', '\\'];

/// The series of each board, in the order in which the boards were given.
fn by_board(report: &Report) -> Vec<Vec<&Series>> {
    let on_boards = report.series.iter().filter(|series| series.board.is_some());
    groups(on_boards, |series| (&series.board, size(series)))
}

fn size(series: &Series) -> usize {
    series.sizes().first().copied().unwrap_or(0)
}

/// A column for each board, and what their headers leave out, as in `blocked.*.param`.
pub(super) fn columns(report: &Report) -> (Vec<Column<'_>>, Option<String>) {
    let boards = by_board(report);
    let names: Vec<_> = boards.iter().filter_map(|series| series[0].board.as_deref()).collect();
    let (start, end) = shared_parts(&names);
    let columns = names.iter().zip(&boards).map(|(&name, series)| Column {
        n: size(series[0]),
        board: Some(name),
        name: name[start.len()..name.len() - end.len()].into(),
    });
    let is_shortened = !start.is_empty() || !end.is_empty();
    (columns.collect(), is_shortened.then(|| format!("{start}*{end}")))
}

/// The start and the ending that long names have in common.
fn shared_parts<'a>(names: &[&'a str]) -> (&'a str, &'a str) {
    let Some(shortest) = names.iter().copied().min_by_key(|name| name.len()) else {
        return ("", "");
    };
    if names.len() == 1 || names.iter().all(|name| name.chars().count() <= LONGEST_WHOLE_NAME) {
        return ("", "");
    }
    let ending = shortest.rfind('.').filter(|&dot| dot > 0).map(|dot| &shortest[dot..]);
    let end = ending.filter(|end| names.iter().all(|name| name.ends_with(end))).unwrap_or("");
    let stem = &shortest[..shortest.len() - end.len()];
    let starts = stem.rmatch_indices(SEPARATORS).map(|(place, _)| &stem[..=place]);
    let mut starts = starts.filter(|start| start.len() < stem.len());
    let start = starts.find(|start| names.iter().all(|name| name.starts_with(start)));
    (start.unwrap_or(""), end)
}

/// What each board's answer is, and how sure; `None` if there are no boards.
pub(super) fn answers(report: &Report) -> Option<Table> {
    let mut table = Table::new("The boards", ["board", "n", "solutions"]);
    table.labels = 1;
    for series in by_board(report) {
        let name = series[0].board.clone().unwrap_or_default();
        table.rows.push(vec![name, grouped(size(series[0]) as u128), answer(&series)]);
    }
    (!table.rows.is_empty()).then_some(table)
}

fn answer(series: &[&Series]) -> String {
    let claims = series.iter().filter_map(|series| {
        let point = series.points.first()?;
        let solutions = point.solutions?;
        let is_total = series.task != Task::One.name() || solutions == 0;
        Some((is_total, !point.unconfirmed, solutions))
    });
    match claims.max() {
        Some((true, true, solutions)) => grouped(solutions),
        Some((true, false, solutions)) => format!("{} (unconfirmed)", grouped(solutions)),
        Some((false, ..)) => "≥ 1".into(),
        None => UNMEASURED.into(),
    }
}

#[test]
fn long_names_lose_what_they_share() {
    let names = ["blocked.28.14497.param", "blocked.48.17213.param"];
    assert_eq!(shared_parts(&names), ("blocked.", ".param"));
    assert_eq!(shared_parts(&["a-1.txt", "a-2.txt"]), ("", ""));
    assert_eq!(
        shared_parts(&["a-very-long-name-.txt", "a-very-long-name-2.txt"]),
        ("a-very-long-", ".txt")
    );
}
