//! Whether the solvers agree.

use nqueens_conformance::Fault;
use nqueens_core::Task;

use super::columns::place;
use super::rows::groups;
use crate::{Agreement, Report, Series};
use nqueens_render::plain_text;
use nqueens_render::{listed, listed_briefly};

impl Series {
    /// Its fault, as words that follow its name.
    pub(super) fn fault_in_words(&self) -> Option<String> {
        let place = place(self.fault()?.n, self.board.as_deref());
        Some(format!("is {} {place}", self.fault_in_a_word()?))
    }

    fn explanation(&self) -> Option<String> {
        let mut agreement = Agreement::default();
        agreement.cells.push(self.fault()?.clone());
        let mut text = agreement.explanations().pop()?;
        let is_denial =
            self.fault()?.findings.iter().any(|finding| finding.kind == Fault::Denied.kind());
        if is_denial && self.task == Task::One.name() && self.family.is_none() {
            text += "  If it is a search that may give up, add --incomplete, or in Python incomplete=True.\n";
        }
        if self.board.is_none() {
            return Some(text);
        }
        // The first line of a check knows only of sizes.
        let heading = format!("{} ({}) {}", self.solver, self.task, self.fault_in_words()?);
        Some(format!("{}\n{}", plain_text(&heading), text.split_once('\n')?.1))
    }
}

impl Report {
    /// An explanation of each answer that is wrong, disputed or unreadable. Running out of time is
    /// just how a climb ends.
    pub fn faults(&self) -> Vec<String> {
        self.series.iter().filter_map(Series::explanation).collect()
    }

    pub(super) fn headline(&self) -> String {
        let mut faults = Vec::new();
        let mut right = Vec::new();
        let mut silent = Vec::new();
        for own in groups(&self.series, |series| &series.solver) {
            let name = &own[0].solver;
            if let Some(fault) = own.iter().find_map(|series| series.fault_in_words()) {
                faults.push(format!("{name} {fault}"));
            } else if own.iter().any(|series| !series.points.is_empty()) {
                right.push(name);
            } else {
                silent.push(name);
            }
        }
        let mut sentences = Vec::new();
        if !faults.is_empty() {
            sentences.push(format!("Not every answer passed: {}.", listed(&faults)));
        }
        let is_everyone = faults.is_empty() && silent.is_empty();
        let checked = match self.series.iter().any(|series| series.board.is_some()) {
            true => "every placement was verified, and the answers match",
            false => "every timed answer was checked, and is right",
        };
        let mut points = self.series.iter().flat_map(|series| &series.points);
        sentences.extend(match right[..] {
            [] => None,
            _ if points.any(|point| point.unconfirmed) => Some(UNCONFIRMED.into()),
            [only] => Some(format!("Every answer of {only} was checked, and is right.")),
            [_, _] if is_everyone => Some(format!("Both solvers agree: {checked}.")),
            _ if is_everyone => Some(format!("All {} solvers agree: {checked}.", right.len())),
            _ => Some(format!("{} solvers gave only right answers.", right.len())),
        });
        if !silent.is_empty() {
            sentences.push(format!("No answer came from {}.", listed_briefly(&silent)));
        }
        sentences.join(" ")
    }
}

const UNCONFIRMED: &str = "Every placement that was timed is valid, but some answers have only one solver's word for them.";
