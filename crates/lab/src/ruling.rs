//! The verdict on one output.

use std::collections::BTreeMap;

use nqueens_conformance::{Fault, Verdict};
use nqueens_judge::Advice;
use serde::Serialize;

/// The verdict on one output. In JSON, `verdict` and `findings` are as in a cell of `nqueens check`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ruling {
    /// `agreed`, which is the only pass; `disagreed`, `unreadable`, `gave up`, `not tried` or
    /// `unsupported`.
    pub verdict: &'static str,
    /// Why, if it did not pass.
    pub findings: Vec<Finding>,
    /// What would settle it, with no full stop.
    pub advice: Option<String>,
    /// The options that the advice was tried with, by key: `input_format`, `queen`, `ignore` or `task`.
    pub changes: BTreeMap<&'static str, Vec<String>>,
}

/// Why an output does not pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// One word, such as `missing`, `repeated`, `invalid` or `count`.
    pub kind: &'static str,
    /// The same in full.
    pub message: String,
    /// The placement that shows it.
    pub witness: Option<Vec<u32>>,
}

impl Ruling {
    pub(crate) fn new(verdict: Verdict, advice: Option<Advice>) -> Self {
        let because = |kind, message| (kind, vec![Finding { kind, message, witness: None }]);
        let (verdict, findings) = match verdict {
            Verdict::Agreed => ("agreed", Vec::new()),
            Verdict::Disagreed(faults) => ("disagreed", faults.iter().map(Finding::of).collect()),
            Verdict::Unsupported(reason) => because("unsupported", reason),
            Verdict::Unreadable(reason) => because("unreadable", reason),
            Verdict::NotTried(reason) => because("not tried", reason),
            Verdict::GaveUp => ("gave up", Vec::new()),
            _ => ("out of time", Vec::new()),
        };
        let mut changes = BTreeMap::<_, Vec<_>>::new();
        for change in advice.iter().flat_map(|advice| &advice.changes) {
            changes.entry(change.key).or_default().push(change.value.clone());
        }
        Self { verdict, findings, advice: advice.map(|advice| advice.text), changes }
    }

    /// Whether the output is right.
    pub fn passed(&self) -> bool {
        self.verdict == "agreed"
    }
}

impl Finding {
    fn of(fault: &Fault) -> Self {
        let witness = fault.witness().map(<[u32]>::to_vec);
        Self { kind: fault.kind(), message: fault.to_string(), witness }
    }
}
