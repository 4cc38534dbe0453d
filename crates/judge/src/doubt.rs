//! Our reading of a text may be wrong, so an accusation stands only if nothing in the text speaks
//! against it. Each function here gives one reason to withdraw it.

use std::collections::{BTreeSet, HashSet};

use nqueens_conformance::Fault;
use nqueens_core::{Board, Symmetry, Task, verify};
use nqueens_formats::{Claims, decode, quote};

use crate::evidence::{Evidence, ReadRun};
use crate::faults::{fits, invalid_placement};

pub(crate) struct Accusation<'a> {
    pub(crate) evidence: &'a Evidence<'a>,
    pub(crate) read: &'a ReadRun<'a>,
    pub(crate) claims: &'a Claims,
    pub(crate) faults: &'a [Fault],
}

impl Accusation<'_> {
    /// Why the faults may be no evidence.
    pub(crate) fn doubt(&self) -> Option<String> {
        let reasons = [
            Self::misfit,
            Self::rows_of_a_grid,
            Self::step_on_the_way,
            Self::list_twice,
            Self::other_total,
            Self::stray_line,
        ];
        reasons.iter().find_map(|reason| reason(self))
    }

    /// Whether every placement is right once rows and columns are exchanged.
    pub(crate) fn is_transposed(&self) -> bool {
        let is_right =
            |columns| verify(self.board(), &Symmetry::Transpose.placement(columns)).is_ok();
        let mut placements = self.claims.placements.iter().map(|claim| claim.value.columns());
        self.faults.iter().any(|fault| matches!(fault, Fault::Extra(..)))
            && placements.all(|columns| columns.is_some_and(is_right))
    }

    fn board(&self) -> &Board {
        &self.read.run.board
    }

    fn at(&self, line: usize) -> String {
        let text = decode(&self.read.run.stdout);
        format!("line {line}, {},", quote(text.lines().nth(line - 1).unwrap_or_default()))
    }

    /// Whether the output has a right answer among whatever else it has.
    fn has_right_answer(&self) -> bool {
        let mut are_valid =
            self.claims.placements.iter().map(|claim| claim.value.verify(self.board()).is_ok());
        match self.evidence.task {
            Task::One => are_valid.next_back().unwrap_or(self.read.total() == Some(0)),
            Task::All => {
                Some(are_valid.filter(|&is_valid| is_valid).count() as u128) >= self.read.total()
            }
            _ => Some(self.claims.count()) == self.read.total(),
        }
    }

    fn misfit(&self) -> Option<String> {
        let size = self.board().size();
        let misfit = self.claims.placements.iter().find(|claim| !fits(claim, self.board()))?;
        let is_on_board = misfit.value.squares().all(|queen| queen.row.max(queen.column) < size);
        // With one row, a lone 0 or 1 may be a queen, a column or a count.
        let own_size = misfit.value.size();
        let is_near = if own_size < size { is_on_board } else { size > 1 && own_size == size };
        let shape = match misfit.value.squares().count() {
            _ if is_near && self.evidence.has_fitting_placements && !self.has_right_answer() => {
                return None;
            }
            count if count == size => "has a queen off the board, as we read it".to_owned(),
            count => format!("has {count} queens as we read it, where n is {size}"),
        };
        Some(format!("the placement at {} {shape}", self.at(misfit.line)))
    }

    fn rows_of_a_grid(&self) -> Option<String> {
        let placements = &self.claims.placements;
        let mut columns = placements
            .iter()
            .map(|claim| BTreeSet::from_iter(claim.value.squares().map(|queen| queen.column)));
        let are_rows = self.read.run.is_telling()
            && placements.len() >= self.board().size()
            && columns.all(|used| used.len() <= 2);
        let start = self.at(placements.first().filter(|_| are_rows)?.line);
        Some(format!(
            "the numbers from {start} may be the squares of a grid, in a layout that we do not read"
        ))
    }

    fn step_on_the_way(&self) -> Option<String> {
        let (line, _) = invalid_placement(self.claims, self.board())?;
        let failure = self.claims.failure.as_ref().filter(|failure| failure.line <= line);
        if let Some(failure) = failure.or(self.claims.denials.first()) {
            let (words, place) = (quote(&failure.value), self.at(line));
            return Some(format!(
                "it says {words}, so the placement at {place} may be only where its search stopped"
            ));
        }
        (self.evidence.task == Task::One && self.has_right_answer()).then(|| {
            format!("its last placement is right, but that at {} is no solution, and may be a step on the way", self.at(line))
        })
    }

    fn list_twice(&self) -> Option<String> {
        let total = self.read.total().filter(|&total| total > 0)? as usize;
        let second = self.claims.placements.get(total)?;
        let mut lists = self.claims.placements.chunks(total);
        let are_whole = lists.all(|list| {
            list.iter().map(|claim| claim.value.columns()).collect::<HashSet<_>>().len() == total
        });
        let is_explained = |fault| matches!(fault, &Fault::Repeated(_) | Fault::Count { .. });
        let start =
            (are_whole && self.faults.iter().all(is_explained)).then(|| self.at(second.line))?;
        Some(format!("the whole right list is there again from {start} as if from a second method"))
    }

    fn other_total(&self) -> Option<String> {
        let is_about_total = |fault| matches!(fault, &Fault::Count { .. } | Fault::Total { .. });
        let total = self.read.total().filter(|_| self.board().size() > 1)?;
        let right = self.claims.mentions.iter().find(|mention| mention.value.number == total)?;
        // A wrong count of classes is not put right by the total beside it.
        let totals = &self.claims.totals;
        let disputes_total = totals.is_empty() || totals.iter().any(|other| other.value != total);
        let is_explained = disputes_total && self.faults.iter().all(is_about_total);
        let place = is_explained.then(|| self.at(right.line))?;
        Some(format!("as we read it, {}; but {place} has the right total", self.faults[0]))
    }

    /// A number or a denial that is wrong may be about something else.
    fn stray_line(&self) -> Option<String> {
        let Claims { placements, totals, .. } = self.claims;
        let last_answer =
            placements.last().map(|last| last.line).max(totals.last().map(|last| last.line));
        let wrong_total = totals.iter().find(|total| Some(total.value) != self.read.total());
        let wrong_total = wrong_total.map(|total| total.line);
        let has_right_answer = self.has_right_answer();
        // Beside one right placement, a count may be of anything.
        let names_solutions =
            wrong_total.is_some_and(|line| self.at(line).to_lowercase().contains("sol"));
        let counts_other_things =
            self.evidence.task == Task::One && has_right_answer && !names_solutions;
        let is_guess = self.claims.are_totals_guessed || counts_other_things;
        let is_doubtful = is_guess && !self.evidence.has_right_total;
        let line_of = |fault: &Fault| match *fault {
            Fault::Contradiction { line } if has_right_answer && Some(line) < last_answer => {
                Some(line)
            }
            Fault::Silent(_) if !self.evidence.has_fitting_placements => {
                totals.first().map(|total| total.line)
            }
            Fault::Total { .. } | Fault::Count { .. } if is_doubtful => wrong_total,
            _ => None,
        };
        let lines: Vec<_> = self.faults.iter().map(line_of).collect::<Option<_>>()?;
        let place = self.at(lines[0]);
        Some(match self.faults[0] {
            Fault::Silent(_) => format!("{place} gives a total, and we find no placement"),
            _ => format!(
                "{place} would be wrong if it were its answer, but may be about something else"
            ),
        })
    }
}
