//! A part of a benchmark.

use std::collections::BTreeSet;

use nqueens_core::Task;

use super::report::Report;
use super::series::Series;
use super::sizes::Sizes;

/// A report lacks what was asked of it. The message says what it has instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved results have {0}")]
pub struct NarrowError(String);

impl Report {
    /// Keeps only these tasks, solvers and sizes. An empty list keeps all.
    pub fn narrow(
        &mut self,
        tasks: &[Task],
        solvers: &[String],
        sizes: Option<&Sizes>,
    ) -> Result<(), NarrowError> {
        self.keep("task", tasks.iter().map(|task| task.name()).collect(), |series| &series.task)?;
        self.keep("solver", solvers.iter().map(String::as_str).collect(), |series| &series.solver)?;
        let Some(sizes) = sizes else { return Ok(()) };
        let known: BTreeSet<_> = self.series.iter().flat_map(Series::sizes).collect();
        if !known.iter().any(|&size| sizes.contains(size)) {
            let span = known.first().zip(known.last());
            let span = span.map(|(least, most)| format!("; theirs lie within {least}..{most}"));
            return Err(NarrowError(format!("none of these sizes{}", span.unwrap_or_default())));
        }
        self.keep_sizes(sizes);
        Ok(())
    }

    /// Keeps only these sizes, and the boards of these sizes.
    pub(crate) fn keep_sizes(&mut self, sizes: &Sizes) {
        self.climbed = false;
        for series in &mut self.series {
            series.points.retain(|point| sizes.contains(point.n));
            series.misses.retain(|miss| sizes.contains(miss.n));
            series.convergence.retain(|curve| sizes.contains(curve.n));
            if series.end.take_if(|end| !sizes.contains(end.n)).is_some() {
                series.waited_seconds = 0.0;
                series.end_seed = None;
            }
        }
        self.series.retain(|series| series.board.is_none() || !series.sizes().is_empty());
    }

    fn keep(
        &mut self,
        what: &str,
        wanted: BTreeSet<&str>,
        name: fn(&Series) -> &str,
    ) -> Result<(), NarrowError> {
        let known: BTreeSet<_> = self.series.iter().map(name).collect();
        if let Some(missing) = wanted.difference(&known).next() {
            let known = Vec::from_iter(known.iter().copied()).join(", ");
            return Err(NarrowError(format!("no {what} {missing:?} to show; they have {known}")));
        }
        self.series.retain(|series| wanted.is_empty() || wanted.contains(name(series)));
        Ok(())
    }
}
