//! The lines that a check ends with.

use super::summary::{Summary, spans};
use crate::records::agreement::{Agreement, Status};
use nqueens_render::grouped;

/// In the order of a tally.
const STATUSES: [Status; 7] = [
    Status::Agreed,
    Status::Disagreed,
    Status::Unreadable,
    Status::OutOfTime,
    Status::GaveUp,
    Status::NotTried,
    Status::Unsupported,
];

impl Agreement {
    /// Sentences that sum the check up: a tally of the answers, and for each program the sizes that
    /// it passed and what would settle the others. They may hold any characters.
    pub fn conclusion(&self) -> Vec<String> {
        let verdicts: Vec<_> = self.cells.iter().map(|cell| cell.verdict).collect();
        let mut lines = self.left_out.clone();
        lines.push(format!("Answers: {}.", tally(&verdicts)));
        let summaries = self.summaries();
        let compared = self.solvers().into_iter().filter(|&name| {
            self.cells.iter().any(|cell| cell.solver == name && cell.verdict == Status::Agreed)
        });
        match (self.status(), compared.count()) {
            (Status::Agreed, count @ 2..) if count == self.solvers().len() => {
                lines.push(format!("All {count} solvers agree."));
            }
            (Status::Agreed, count @ 2..) => {
                lines.push(format!("The {count} solvers that answered agree."))
            }
            (Status::Unsupported, _) => {
                let reason = self.cells.iter().find_map(|cell| {
                    Some(format!(" ({}: {})", cell.solver, cell.findings.first()?.message))
                });
                lines.push(format!("Nothing was compared{}.", reason.unwrap_or_default()));
            }
            _ => {}
        }
        for (summary, remarks) in
            summaries.iter().filter_map(|summary| Some((summary, summary.remarks?)))
        {
            lines.push(sizes_passed(summary));
            lines.extend(remarks.note.iter().chain(&remarks.advice).cloned());
            lines.extend(remarks.command.as_ref().map(|command| format!("  {command}")));
        }
        lines
    }

    /// A sentence that tallies the verdicts of the [class table](Self::class_table).
    pub fn class_conclusion(&self) -> String {
        let verdicts: Vec<_> = self.results().iter().map(|result| result.verdict).collect();
        format!("Programs: {}.", tally(&verdicts))
    }
}

fn tally(verdicts: &[Status]) -> String {
    let part = |status: Status| {
        let count = verdicts.iter().filter(|&&verdict| verdict == status).count();
        (count > 0).then(|| format!("{} {}", grouped(count as u128), status.name()))
    };
    STATUSES.into_iter().filter_map(part).collect::<Vec<_>>().join(", ")
}

fn sizes_passed(summary: &Summary<'_>) -> String {
    let name = &summary.result.solver;
    match summary.passed.last() {
        None => format!("The largest n that {name} passed: none."),
        Some(&last) if summary.result.largest_passed == Some(last) => {
            format!("The largest n that {name} passed: {last}.")
        }
        Some(_) => format!("The sizes that {name} passed: {}.", spans(&summary.passed)),
    }
}
