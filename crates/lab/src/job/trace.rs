use std::ops::ControlFlow;
use std::sync::Arc;

use nqueens_core::{Context, Info, Observer, Solver, Step, Task, Unsupported};
use nqueens_study::{Profile, TraceError, TraceLine, Tree, Working};

use super::Job;
use crate::error::{Error, Result};

/// A search to be watched. Each view of it runs it anew, with the same steps.
///
/// Unless its job names a solver, it takes `row-wise`; `hill-climbing` with a start; or
/// `forward-checking` with domains.
#[derive(Clone)]
pub struct Trace {
    job: Job,
    task: Option<Task>,
    start: Option<Vec<u32>>,
    shows_domains: bool,
    limit: Option<u64>,
}

impl Job {
    /// The search for all solutions, or for one if that is all that the solver can do.
    pub fn trace(&self) -> Trace {
        Trace { job: self.clone(), task: None, start: None, shows_domains: false, limit: None }
    }
}

impl Trace {
    /// The search for this.
    #[must_use]
    pub fn with_task(self, task: impl Into<Option<Task>>) -> Self {
        Self { task: task.into(), ..self }
    }

    /// Has a repair begin from this placement.
    #[must_use]
    pub fn with_start(self, start: impl Into<Option<Vec<u32>>>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// Whether to show the safe squares that each row has left, after each queen.
    #[must_use]
    pub fn with_domains(self, shows_domains: bool) -> Self {
        Self { shows_domains, ..self }
    }

    /// Has it end after so many steps. Reasons are not counted.
    #[must_use]
    pub fn with_limit(self, limit: impl Into<Option<u64>>) -> Self {
        Self { limit: limit.into(), ..self }
    }

    /// Who will search, if the trace can be made.
    pub fn solver(&self) -> Result<Info> {
        self.view(|trace, _| Ok(trace.solver().info()))
    }

    /// Hands each step to `take`, as a line of `nqueens trace`, until it has had enough.
    pub fn each(&self, take: impl FnMut(&TraceLine) -> ControlFlow<()>) -> Result<()> {
        self.view(|trace, context| Ok(trace.lines(context, take)?))
    }

    /// The same with the bare steps.
    pub fn follow(&self, take: impl FnMut(Step) -> ControlFlow<()>) -> Result<()> {
        self.view(|trace, context| Ok(trace.follow(context, take)?))
    }

    /// A table with a line for each move, or for each queen and her domains.
    pub fn working(&self) -> Result<Working> {
        self.view(|trace, context| Ok(trace.working(context)?))
    }

    /// The number of nodes at each depth.
    pub fn profile(&self) -> Result<Profile> {
        self.view(|trace, context| {
            self.job.warn_if_slow(&trace.solver().info(), trace.task(), trace.task());
            let mut profile = Profile::default();
            trace.follow(context, |step| {
                profile.step(step);
                ControlFlow::Continue(())
            })?;
            Ok(profile)
        })
    }

    /// The search tree, for Graphviz.
    pub fn tree_dot(&self) -> Result<String> {
        Ok(self.tree()?.to_dot()?)
    }

    /// The search tree as a picture, with its dead ends and solutions.
    pub fn tree_svg(&self) -> Result<String> {
        let title = self.view(|trace, _| Ok(trace.title()))?;
        Ok(self.tree()?.to_svg(&title)?)
    }

    fn tree(&self) -> Result<Tree> {
        let mut tree = Tree::default();
        self.follow(|step| {
            tree.step(step);
            if tree.check().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(tree)
    }

    fn view<T>(
        &self,
        view: impl FnOnce(nqueens_study::SearchTrace<'_>, &Context<'_>) -> Result<T>,
    ) -> Result<T> {
        let default =
            nqueens_study::SearchTrace::default_solver(self.start.is_some(), self.shows_domains);
        let solver: Arc<dyn Solver> =
            self.job.solver.clone().map_or_else(|| crate::solver(default), Ok)?;
        let mut trace = nqueens_study::SearchTrace::new(&*solver, &self.job.board, self.task)?;
        if let Some(start) = &self.start {
            trace = trace.starting_from(start).map_err(with_those_that_can)?;
        }
        if self.shows_domains {
            trace = trace.with_domains()?;
        }
        self.job.check_seed(&solver.info())?;
        view(trace.up_to(self.limit), &self.job.context())
    }
}

fn with_those_that_can(error: TraceError) -> Error {
    let refusal = nqueens_core::Error::from(Unsupported::Start);
    if !matches!(&error, TraceError::Solver { error, .. } if *error == refusal) {
        return error.into();
    }
    let infos = nqueens_solvers::all().into_iter().map(|solver| solver.info());
    let able: Vec<_> = infos.filter(|info| info.takes_start).map(|info| info.name).collect();
    Error::BadInput(format!("{error}; these can: {}", able.join(", ")))
}
