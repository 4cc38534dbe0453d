//! A search as it is worked by hand.

use std::ops::ControlFlow;

use nqueens_core::{Context, Error, Square, Step};

use super::{Trace, TraceError};
use crate::repairs::{Deed, Turn, Turns};
use crate::words::{percent, spaced};
use crate::{Domain, Replay};

/// Each row of the board has a column in a table of domains, and a page has room for so many.
const LARGEST_WITH_DOMAINS: usize = 16;

/// A table of a search, with a line for each move of a repair, or else for each queen that is placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    pub(super) title: String,
    pub(super) columns: Vec<Column>,
    pub(super) lines: Vec<Vec<String>>,
    pub(super) notes: Vec<&'static str>,
    has_given_up: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Column {
    pub(super) heading: String,
    pub(super) content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Figure,
    /// A word or two.
    Label,
    /// Words or numbers that may take several lines.
    Text,
}

impl Working {
    /// The most lines that a table may have.
    pub const MOST_LINES: usize = 10_000;

    /// Whether the search ended by giving up. The table then says so too.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }
}

impl Trace<'_> {
    /// The search as a table.
    pub fn working(&self, context: &Context<'_>) -> Result<Working, TraceError> {
        if self.is_repair() { self.moves(context) } else { self.queens(context) }
    }

    fn moves(&self, context: &Context<'_>) -> Result<Working, TraceError> {
        let columns = vec![
            column("#", Content::Figure),
            column("Move", Content::Text),
            column("Pairs", Content::Figure),
            column("Placement", Content::Text),
        ];
        let note = "A square is (row, column), from 0. \
            The attacking pairs and the placement are those after the move.";
        let mut turns = Turns::new(self.board);
        self.tabulate(columns, note, Vec::new(), context, |step| {
            let turn = turns.apply(step)?;
            Some(vec![describe(&turn), turn.pairs.to_string(), spaced(&turn.columns)])
        })
    }

    fn queens(&self, context: &Context<'_>) -> Result<Working, TraceError> {
        self.check_size("a table of domains", LARGEST_WITH_DOMAINS)?;
        let mut columns = vec![column("#", Content::Figure), column("Queen", Content::Label)];
        columns
            .extend((0..self.board.size()).map(|row| column(format!("Row {row}"), Content::Text)));
        columns.push(column("Outcome", Content::Label));
        let note = "A square is (row, column), from 0. A row shows its safe columns, or Q and the \
            column of its queen. Where the search backs up, the queens that it lifts are gone.";
        let mut replay = Replay::new(self.board);
        let first = domains_line("start".into(), &replay, 0);
        self.tabulate(columns, note, vec![first], context, |step| {
            let event = replay.apply(step);
            let Step::Place(queen) = step else { return None };
            Some(domains_line(queen.to_string(), &replay, event.pairs))
        })
    }

    /// Adds to `lines` the one that each step makes, if any, and numbers them all.
    fn tabulate(
        &self,
        columns: Vec<Column>,
        note: &'static str,
        mut lines: Vec<Vec<String>>,
        context: &Context<'_>,
        mut line_of: impl FnMut(Step) -> Option<Vec<String>>,
    ) -> Result<Working, TraceError> {
        let end = self.follow(context, |step| {
            lines.extend(line_of(step));
            match lines.len() > Working::MOST_LINES {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        let has_given_up = matches!(end, Err(TraceError::Solver { error: Error::GaveUp, .. }));
        let mut notes = vec![note];
        if lines.len() > Working::MOST_LINES {
            return Err(TraceError::TooManyLines);
        } else if has_given_up {
            notes.push("There the search gave up.");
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
        Ok(Working { title, columns, lines, notes, has_given_up })
    }
}

fn column(heading: impl Into<String>, content: Content) -> Column {
    Column { heading: heading.into(), content }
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

fn describe(turn: &Turn) -> String {
    match &turn.deed {
        Deed::Start if turn.number == 0 => "start".into(),
        Deed::Start => "fresh start".into(),
        Deed::Change { queens, taken, after, chance, .. } => {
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
        Deed::Individual { parents: None, .. } => "made at random".into(),
        Deed::Individual { parents: Some([first, second]), mutated } => {
            let mutation = if *mutated { ", and mutated" } else { "" };
            format!("bred from boards with {first} and {second} pairs{mutation}")
        }
    }
}
