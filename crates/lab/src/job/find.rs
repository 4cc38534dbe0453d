use nqueens_core::{Placement, Task};
use serde::{Serialize, Serializer};

use super::Job;
use crate::error::Result;

/// What a search for one solution has found. Its JSON is that of `nqueens one`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Found {
    n: usize,
    /// Who answered.
    pub solver: String,
    /// `None` if it is certain that there is none.
    #[serde(serialize_with = "columns")]
    pub solution: Option<Placement>,
}

fn columns<S: Serializer>(solution: &Option<Placement>, out: S) -> Result<S::Ok, S::Error> {
    match solution {
        Some(placement) => out.collect_seq(placement.columns()),
        None => out.serialize_none(),
    }
}

impl Job {
    /// One solution: a random one if there is a seed. Where a default solver gives up, the next is
    /// asked.
    pub fn one(&self) -> Result<Found> {
        let choice = self.choice(Task::One)?;
        let best = choice.best().info();
        self.check_seed(&best)?;
        self.warn(&best, Task::One, Task::One);
        let answer = choice.one(&self.board, &mut self.context())?;
        Ok(Found { n: self.board.size(), solver: answer.solver, solution: answer.solution })
    }
}
