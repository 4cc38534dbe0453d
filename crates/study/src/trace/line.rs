//! A line of a trace, as text and as JSON. In JSON, totals are decimal strings, as every count is.

use std::fmt;

use nqueens_core::{Square, Step};
use serde::{Serialize, Serializer};

use crate::words::spaced;
use crate::{Domain, Event, Obstacle};

/// One step as `nqueens trace` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceLine {
    /// The step.
    pub event: Event,
    /// What each row has left, if that was asked for and the step placed a queen.
    pub domains: Option<Vec<Domain>>,
}

impl fmt::Display for TraceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { event, domains } = self;
        write!(f, "{} {event}", event.number)?;
        let open_row = |(row, domain): (usize, &Domain)| match domain.safe_columns()? {
            [] => Some(format!("row {row}: none")),
            columns => Some(format!("row {row}: {}", spaced(columns))),
        };
        let rows: Vec<_> = domains.iter().flatten().enumerate().filter_map(open_row).collect();
        match rows.is_empty() {
            true => Ok(()),
            false => write!(f, "\n{} domains: {}", event.number, rows.join("; ")),
        }
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    attacker: Option<[usize; 2]>,
    backtracks: String,
    blocked: bool,
    kind: &'static str,
    placed: String,
    solutions: String,
    square: Option<[usize; 2]>,
    step: u64,
    tried: String,
    #[serde(flatten)]
    reason: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    domains: Option<Vec<Option<&'a [usize]>>>,
}

/// The fields that a reason adds.
#[derive(Serialize)]
#[serde(untagged)]
enum Reason {
    Line { line: String, index: usize, choices: usize },
    Weight { weight: u64, counted: String },
    Board { pairs: usize },
    Move { to: [usize; 2], taken: bool, pairs: usize, pairs_if_taken: Option<usize> },
    Swap { partner: [usize; 2], taken: bool, pairs: usize, pairs_if_taken: Option<usize> },
    Gamble { chance: f64 },
    Jump { from_row: usize, to_row: Option<usize> },
    Spare { checks: usize, attacked: bool },
    Strike { no_support_in_row: usize },
    Individual { pairs: usize, parents: Option<[usize; 2]>, mutated: bool },
}

impl Serialize for TraceLine {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { event, domains } = self;
        let attack = event.attack();
        let fields = Fields {
            attacker: attack.map(|attack| pair(attack.first)),
            backtracks: event.totals.backtracks.to_string(),
            blocked: event.obstacle == Some(Obstacle::Blocked),
            kind: event.kind(),
            placed: event.totals.placed.to_string(),
            solutions: event.totals.solutions.to_string(),
            square: event.square().or(attack.map(|attack| attack.second)).map(pair),
            step: event.number,
            tried: event.totals.tried.to_string(),
            reason: reason(event),
            domains: domains.as_ref().map(|rows| rows.iter().map(Domain::safe_columns).collect()),
        };
        fields.serialize(out)
    }
}

fn reason(event: &Event) -> Option<Reason> {
    let &Event { pairs, pairs_if_taken, .. } = event;
    Some(match event.step {
        Step::Choose { line, index, choices } => {
            Reason::Line { line: line.to_string(), index, choices }
        }
        Step::Draw { row, choices } => Reason::Line { line: "row".into(), index: row, choices },
        Step::DeadEnd { line, index } => Reason::Line { line: line.to_string(), index, choices: 0 },
        Step::Weigh { solutions } => {
            Reason::Weight { weight: solutions, counted: event.counted.to_string() }
        }
        Step::Start | Step::Restart => Reason::Board { pairs },
        Step::Move { to, taken, .. } => Reason::Move { to: pair(to), taken, pairs, pairs_if_taken },
        Step::Swap { second, taken, .. } => {
            Reason::Swap { partner: pair(second), taken, pairs, pairs_if_taken }
        }
        Step::Gamble { chance } => Reason::Gamble { chance: f64::from(chance) / 1e6 },
        Step::Individual { parents, mutated } => Reason::Individual { pairs, parents, mutated },
        Step::Jump { from, to } => Reason::Jump { from_row: from, to_row: to },
        Step::Spare { checks, is_attacked, .. } => Reason::Spare { checks, attacked: is_attacked },
        Step::Strike { row, .. } => Reason::Strike { no_support_in_row: row },
        _ => return None,
    })
}

fn pair(square: Square) -> [usize; 2] {
    [square.row, square.column]
}
