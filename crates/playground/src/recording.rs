//! The recordings that the report makes beforehand, made on demand.

use nqueens_lab::Task;
use nqueens_lab::parts::core::Context;
use nqueens_study::{Excerpt, Recording, RecordingKind, SearchTrace};
use serde::Deserialize;

use crate::Fallible;
use crate::question::{Sketch, seed};

/// A search is cut short after so many steps, which take about a second to record. A limit in steps,
/// not in seconds, lets a link show the same race on every device.
const MOST_STEPS: u64 = 5_000_000;

#[derive(Deserialize)]
pub(crate) struct RecordingRequest {
    solver: String,
    board: Sketch,
    #[serde(default, deserialize_with = "seed")]
    seed: u64,
    #[serde(flatten)]
    excerpt: Excerpt,
}

impl RecordingRequest {
    pub(crate) fn record(&self, kind: RecordingKind) -> Fallible<Recording> {
        let solver = nqueens_lab::solver(&self.solver)?;
        let board = self.board.board()?;
        let task = Some(Task::One).filter(|&one| self.excerpt.wants_one && solver.info().can(one));
        let trace = SearchTrace::new(&*solver, &board, task)?.up_to(Some(MOST_STEPS));
        Ok(trace.record_excerpt(kind, self.excerpt, &Context::default().with_seed(self.seed))?)
    }
}
