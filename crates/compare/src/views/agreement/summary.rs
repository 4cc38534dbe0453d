//! One solver on one task, in the few facts that a row has room for.

use std::collections::BTreeSet;

use crate::records::agreement::{Agreement, CheckedJob, Remarks, SolverResult, Status};

/// Who reads a text about a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Whoever ran the check, and can change its options.
    Operator,
    /// A student, to whom options mean nothing.
    Student,
}

pub(super) struct Summary<'a> {
    pub(super) result: SolverResult,
    /// The sizes at which every answer was right, ascending.
    pub(super) passed: Vec<usize>,
    /// The first cell that has the standing's verdict, unless that is a pass.
    pub(super) fault: Option<&'a CheckedJob>,
    /// If it is a program.
    pub(super) remarks: Option<&'a Remarks>,
    /// A program's time at the largest size that it passed.
    pub(super) seconds: Option<f64>,
}

impl Agreement {
    /// The first fault of this solver on one line, as the exports have it. Empty if it has none.
    pub fn first_fault(&self, solver: &str, audience: Audience) -> String {
        let own = self.series().filter(|series| series[0].solver == solver);
        own.map(|series| self.summary(series).fault_for(audience))
            .find(|fault| !fault.is_empty())
            .unwrap_or_default()
    }

    pub(super) fn summaries(&self) -> Vec<Summary<'_>> {
        self.series().map(|series| self.summary(series)).collect()
    }

    fn summary<'a>(&'a self, series: &'a [CheckedJob]) -> Summary<'a> {
        let result = self.result(series);
        let failed: BTreeSet<_> =
            series.iter().filter(|cell| cell.verdict.is_failure()).map(|cell| cell.n).collect();
        let plain = series.iter().filter(|cell| cell.board_seed.is_none());
        let passed: Vec<_> = plain
            .filter(|cell| cell.verdict == Status::Agreed && !failed.contains(&cell.n))
            .map(|cell| cell.n)
            .collect();
        let remarks = self.programs.get(&result.solver);
        let time = remarks.and_then(|remarks| remarks.times.get(passed.last()?));
        let fault =
            self.first_with(series, result.verdict).filter(|cell| cell.verdict != Status::Agreed);
        Summary { fault, remarks, seconds: time.map(|time| time.as_secs_f64()), result, passed }
    }
}

impl Summary<'_> {
    pub(super) fn advice(&self) -> Option<String> {
        self.remarks?.whole_advice()
    }

    pub(super) fn note(&self) -> Option<&str> {
        self.remarks?.note.as_deref()
    }

    /// The first fault on one line, or nothing.
    pub(super) fn fault_text(&self) -> String {
        self.fault_for(Audience::Operator)
    }

    fn fault_for(&self, audience: Audience) -> String {
        let Some(cell) = self.fault else { return String::new() };
        let finding = cell.findings.first();
        let message = finding.map_or(cell.verdict.name(), |finding| finding.message.as_str());
        let mut text = message.lines().next().unwrap_or_default().to_owned();
        if let Some(hint) = finding
            .and_then(|finding| finding.hint.as_ref())
            .filter(|_| audience == Audience::Operator)
        {
            text += &format!("; {hint}");
        }
        match cell.verdict {
            Status::NotTried => text,
            _ => format!("{}: {text}", place(cell)),
        }
    }
}

pub(super) fn place(cell: &CheckedJob) -> String {
    let board = cell.board_seed.map(|seed| format!(" on random board {seed}"));
    format!("n = {}{}", cell.n, board.unwrap_or_default())
}

/// Ascending sizes, in short: `1, 4..8`.
pub fn spans(sizes: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    sizes.chunk_by(|a, b| a + 1 == *b).map(span).collect::<Vec<_>>().join(", ")
}
