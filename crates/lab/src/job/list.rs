use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Arc;

use nqueens_core::{Solver, Task};
use nqueens_formats::{Format, Writer};

use super::Job;
use crate::error::{Error, Result};

/// A list that stops this soon costs about as much as finding one solution.
const FEW: u64 = 10_000;

/// The solutions of a board, yet to be found. Unless its job names a solver, they come in
/// lexicographic order.
#[derive(Clone)]
pub struct Listing {
    job: Job,
    solver: Arc<dyn Solver>,
    unique: bool,
}

impl Job {
    /// Every solution.
    pub fn all(&self) -> Result<Listing> {
        let solver = Arc::clone(self.choice(Task::All)?.best());
        Ok(Listing { job: self.clone(), solver, unique: false })
    }

    /// The least solution of each class under rotation and reflection.
    pub fn all_unique(&self) -> Result<Listing> {
        let listing = self.all()?;
        self.check_unique(&listing.solver.info(), Task::All)?;
        Ok(Listing { unique: true, ..listing })
    }
}

impl Listing {
    /// Starts the search on a thread of its own. It runs only a little ahead of the iterator, and
    /// ends when that is dropped.
    #[cfg(feature = "system")]
    pub fn iter(&self) -> Result<crate::Solutions> {
        let start = if self.unique { crate::Solutions::all_unique } else { crate::Solutions::all };
        start(Arc::clone(&self.solver), self.job.board.clone(), &self.job.context())
            .map_err(|error| Error::of_solver(&self.solver.info().name, error))
    }

    /// Hands each solution to `visit`, which may end the list. This is the fastest way.
    pub fn each(&self, mut visit: impl FnMut(&[u32]) -> ControlFlow<()>) -> Result<()> {
        let list = if self.unique { Solver::all_unique } else { Solver::all };
        list(&*self.solver, &self.job.board, &mut self.job.context(), &mut visit)
            .map_err(|error| Error::of_solver(&self.solver.info().name, error))
    }

    /// Writes them, or up to `limit` of them, and says how many. `out` should be buffered. If the
    /// search is stopped, the output still ends whole.
    pub fn write(&self, out: impl Write, format: Format, limit: Option<u64>) -> Result<u128> {
        let mut output = Writer::new(out, format, self.job.board.size())?;
        self.warn(limit);
        let end = self.fill(&mut output, limit)?;
        let count = output.written();
        output.finish()?.flush()?;
        end.map(|()| count)
    }

    /// The same as the JSON of `nqueens all`, on one line.
    pub fn write_json(&self, out: impl Write, limit: Option<u64>) -> Result<u128> {
        let size = self.job.board.size();
        let solver = serde_json::Value::from(self.solver.info().name);
        let unique = self.unique;
        let mut output = Writer::new(out, Format::JsonItems, size)?;
        self.warn(limit);
        write!(
            output.output(),
            r#"{{"n":{size},"solver":{solver},"unique":{unique},"solutions":["#
        )?;
        let end = self.fill(&mut output, limit)?;
        let count = output.written();
        let is_complete = end.is_ok() && limit.is_none_or(|limit| count < limit.into());
        let mut out = output.finish()?;
        writeln!(out, r#"],"count":"{count}","complete":{is_complete}}}"#)?;
        out.flush()?;
        end.map(|()| count)
    }

    fn warn(&self, limit: Option<u64>) {
        let like = if limit.is_some_and(|limit| limit <= FEW) { Task::One } else { Task::All };
        self.job.warn(&self.solver.info(), Task::All, like);
    }

    /// How the search ended, unless the output failed.
    fn fill(&self, output: &mut Writer<impl Write>, limit: Option<u64>) -> Result<Result<()>> {
        if limit == Some(0) {
            return Ok(Ok(()));
        }
        let mut fault = None;
        let end = self.each(|columns| {
            fault = output.write(columns.iter().copied()).err();
            let is_full = limit.is_some_and(|limit| output.written() >= limit.into());
            if fault.is_some() || is_full {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        fault.map_or(Ok(end), |fault| Err(fault.into()))
    }
}
