//! A search as it is worked by hand.

use std::ops::ControlFlow;

use nqueens_core::{Context, Error, Square, Step};
use nqueens_render::{Style, Table};

use super::{SearchTrace, TraceError};
use crate::repairs::{RepairAction, RepairStep, RepairSteps};
use crate::words::{percent, spaced};
use crate::{Domain, Replay};

/// Each row of the board has a column in a table of domains, and a page has room for so many.
const LARGEST_WITH_DOMAINS: usize = 16;

/// The columns that hold only a word or a number.
const SHORT_COLUMNS: [&str; 4] = ["#", "Pairs", "Queen", "Outcome"];

/// A table of a search, with a line for each move of a repair, or else for each queen that is placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    table: Table,
    has_given_up: bool,
}

impl Working {
    /// The most lines that a table may have.
    pub(crate) const MOST_LINES: usize = 10_000;

    /// Whether the search ended by giving up. The table then says so too.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// The title, the table and its notes.
    pub fn to_markdown(&self) -> String {
        self.table.render(Style::Markdown)
    }

    /// A whole document, for pdfLaTeX. The table needs the packages `longtable` and `array`.
    pub fn to_latex(&self) -> String {
        let is_short = |column: usize| SHORT_COLUMNS.contains(&self.table.header[column].as_str());
        self.table.to_latex_document(|column| !is_short(column))
    }
}

impl SearchTrace<'_> {
    /// The search as a table.
    pub fn working(&self, context: &Context<'_>) -> Result<Working, TraceError> {
        if self.is_repair() { self.moves(context) } else { self.queens(context) }
    }

    fn moves(&self, context: &Context<'_>) -> Result<Working, TraceError> {
        let columns = ["#", "Move", "Pairs", "Placement"].map(String::from).into();
        let note = "A square is (row, column), from 0. \
            The attacking pairs and the placement are those after the move.";
        let mut turns = RepairSteps::new(self.board);
        self.tabulate(columns, note, Vec::new(), context, |step, lines| {
            let line = |turn| vec![describe(&turn), turn.pairs.to_string(), spaced(&turn.columns)];
            lines.extend(turns.apply(step).map(line));
        })
    }

    fn queens(&self, context: &Context<'_>) -> Result<Working, TraceError> {
        self.check_size("a table of domains", LARGEST_WITH_DOMAINS)?;
        let mut columns = vec!["#".into(), "Queen".into()];
        columns.extend((0..self.board.size()).map(|row| format!("Row {row}")));
        columns.push("Outcome".into());
        let note = "A square is (row, column), from 0. A row shows its safe columns, or Q and the \
            column of its queen. Where the search backs up, the queens that it lifts are gone.";
        let mut replay = Replay::new(self.board);
        let first = domains_line("start".into(), &replay, 0);
        self.tabulate(columns, note, vec![first], context, |step, lines| {
            let event = replay.apply(step);
            let label = match step {
                Step::Place(queen) => queen.to_string(),
                // The line of the newest queen shows what is left after all her strikes.
                Step::Strike { .. } if let Some(mut line) = lines.pop() => line.swap_remove(0),
                _ => return,
            };
            lines.push(domains_line(label, &replay, event.pairs));
        })
    }

    /// Has `add_lines` add to `lines` for each step, and numbers them all.
    fn tabulate(
        &self,
        header: Vec<String>,
        note: &'static str,
        mut lines: Vec<Vec<String>>,
        context: &Context<'_>,
        mut add_lines: impl FnMut(Step, &mut Vec<Vec<String>>),
    ) -> Result<Working, TraceError> {
        let end = self.follow(context, |step| {
            add_lines(step, &mut lines);
            match lines.len() > Working::MOST_LINES {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        let has_given_up = matches!(end, Err(TraceError::Solver { error: Error::GaveUp, .. }));
        let mut notes = vec![note.to_owned()];
        if lines.len() > Working::MOST_LINES {
            return Err(TraceError::TooManyLines);
        } else if has_given_up {
            notes.push("There the search gave up.".into());
        } else {
            end?;
        }
        for (number, line) in lines.iter_mut().enumerate() {
            line.insert(0, number.to_string());
        }
        let mut title = self.title();
        if self.solver.info().random {
            title += &format!(", seed {}", context.seed());
        }
        Ok(Working { table: Table { title, header, rows: lines, notes, labels: 0 }, has_given_up })
    }
}

fn domains_line(label: String, replay: &Replay<'_>, pairs: usize) -> Vec<String> {
    let domains = replay.domains();
    let outcome = if pairs > 0 {
        "attack"
    } else if domains.contains(&Domain::Safe(Vec::new())) {
        "dead end"
    } else if replay.queens().len() == domains.len() {
        "solution"
    } else {
        ""
    };
    let cell = |domain: &Domain| match domain {
        Domain::Queen(column) => format!("Q{column}"),
        Domain::Safe(columns) if columns.is_empty() => "none".into(),
        Domain::Safe(columns) => spaced(columns),
    };
    [label].into_iter().chain(domains.iter().map(cell)).chain([outcome.into()]).collect()
}

fn describe(turn: &RepairStep) -> String {
    match &turn.deed {
        RepairAction::Start if turn.number == 0 => "start".into(),
        RepairAction::Start => "fresh start".into(),
        RepairAction::Change { queens, taken, after, chance, .. } => {
            let moving = |&(queen, column): &(Square, usize)| {
                format!("{queen} to {}", Square::new(queen.row, column))
            };
            let mut words = queens.iter().map(moving).collect::<Vec<_>>().join(" and ");
            if !taken {
                words += &format!(" refused: would leave {after}");
            }
            words.extend(chance.map(|chance| format!("; chance {}", percent(chance))));
            words
        }
        RepairAction::Individual { parents: None, .. } => "made at random".into(),
        RepairAction::Individual { parents: Some([first, second]), mutated } => {
            let mutation = if *mutated { ", and mutated" } else { "" };
            format!("bred from boards with {first} and {second} pairs{mutation}")
        }
    }
}
