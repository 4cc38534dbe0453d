//! The result for scripts and spreadsheets.

use serde::Serialize;

use super::summary::{Summary, spans};
use crate::records::agreement::{Agreement, CheckedJob, SolverResult, Status};
use nqueens_render::csv;

const JSON_VERSION: u32 = 1;
const CSV_HEADER: [&str; 10] = [
    "solver",
    "task",
    "verdict",
    "passed",
    "largest_passed",
    "smallest_wrong",
    "first_fault",
    "seconds",
    "advice",
    "note",
];

#[derive(Serialize)]
struct CheckDocument<'a> {
    version: u32,
    verdict: Status,
    solvers: Vec<SolverEntry<'a>>,
    cells: &'a [CheckedJob],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    left_out: &'a [String],
}

#[derive(Serialize)]
struct SolverEntry<'a> {
    #[serde(flatten)]
    result: &'a SolverResult,
    passed: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    first_fault: String,
    /// The placement that shows the first fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<&'a [u32]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
}

impl Agreement {
    /// One JSON document: `version`, `verdict`, `solvers` (the standings) and `cells`.
    pub fn to_json(&self) -> String {
        let summaries = self.summaries();
        let solvers = summaries.iter().map(|summary| SolverEntry {
            result: &summary.result,
            passed: spans(&summary.passed),
            first_fault: summary.fault_text(),
            witness: summary.fault.and_then(|cell| {
                cell.findings.iter().find_map(|finding| finding.witness.as_deref())
            }),
            seconds: summary.seconds,
            advice: summary.advice(),
            command: summary.remarks.and_then(|remarks| remarks.command.as_deref()),
            note: summary.note(),
        });
        let document = CheckDocument {
            version: JSON_VERSION,
            verdict: self.status(),
            solvers: solvers.collect(),
            cells: &self.cells,
            left_out: &self.left_out,
        };
        // Through a `Value`, so that the keys are in alphabetical order.
        serde_json::to_value(document).expect("its keys are strings").to_string()
    }

    /// A row for each solver and task, with the fields of `solvers` in [the JSON](Self::to_json).
    pub fn to_csv(&self) -> String {
        let size = |size: Option<usize>| size.map(|size| size.to_string()).unwrap_or_default();
        let row = |summary: &Summary<'_>| {
            let result = &summary.result;
            vec![
                csv::text(&result.solver),
                csv::text(&result.task),
                result.verdict.name().into(),
                spans(&summary.passed),
                size(result.largest_passed),
                size(result.smallest_wrong),
                csv::text(&summary.fault_text()),
                summary.seconds.map(|seconds| format!("{seconds:.6}")).unwrap_or_default(),
                csv::text(&summary.advice().unwrap_or_default()),
                csv::text(summary.note().unwrap_or_default()),
            ]
        };
        csv::write(&CSV_HEADER, self.summaries().iter().map(row))
    }
}
