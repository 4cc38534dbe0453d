use std::sync::Arc;
use std::time::Duration;

use nqueens_checkerboard::Checkerboard;
use nqueens_compare::{Figure, Gauge, Machine, NamedBoard, Report, Sizes};
use nqueens_core::{Solver, Task};

use super::Entrants;
use crate::Monitor;
use crate::error::{Error, Result};

const BUDGET_OF_A_CLIMB: Duration = Duration::from_secs(50);
const BUDGET_OF_GIVEN_SIZES: Duration = Duration::from_secs(120);

/// Times solvers, functions and programs, and checks each timed answer, as `nqueens bench` does.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Bench {
    /// Who is timed.
    pub entrants: Entrants,
    /// With none, each entrant climbs from n = 4 until its share of the budget ends.
    pub sizes: Option<Sizes>,
    /// Boards, which take the place of the sizes.
    pub boards: Vec<NamedBoard>,
    /// What will be shown. Time is always measured, and work where that is quick.
    pub figures: Vec<Figure>,
    /// The time for the whole run: 50 seconds, or 120 with sizes or boards.
    pub budget: Option<Duration>,
    /// The limit for one run of one entrant.
    pub timeout: Option<Duration>,
    /// The runs of each entrant and size, each with its own seed: up to 5, or 20 if it is random.
    pub runs: Option<usize>,
    /// The numbers of threads to compare. By default, one.
    pub threads: Vec<usize>,
    /// The first of the seeds for random solvers.
    pub seed: u64,
    /// `checkerboard` on a code path that you choose.
    pub simd: Option<Checkerboard>,
    /// It can stop the benchmark.
    pub monitor: Monitor,
}

impl Bench {
    /// The benchmark of [`solvers`](crate::solvers), of a [`Function`](crate::Function) beside all of
    /// ours, or of any [`Entrants`].
    pub fn of(entrants: impl Into<Entrants>) -> Self {
        Self { entrants: entrants.into(), ..Self::default() }
    }

    /// Runs it. A wrong answer is no error, but one of the report's [faults](Report::faults).
    pub fn run(&self) -> Result<Report> {
        if self.figures.contains(&Figure::Memory) {
            let reason = "memory needs a process for each run, so only `nqueens bench` measures it";
            return Err(Error::BadOption { option: "show", reason: reason.into() });
        }
        self.run_with_gauge(&mut |_, _, _, _| None)
    }

    /// The same, and asks `gauge` for the peak memory at each size that was timed.
    pub fn run_with_gauge(&self, gauge: &mut Gauge<'_>) -> Result<Report> {
        #[cfg_attr(not(feature = "programs"), expect(unused_mut))]
        let mut entrants = self.entrants.clone();
        #[cfg(feature = "programs")]
        for program in &mut entrants.programs {
            let ready = program.ready_for_timing(self.monitor.cancel());
            *program = Arc::new(ready.map_err(|cause| {
                Error::BadInput(format!("{} cannot be timed: {cause}", program.name()))
            })?);
        }
        let mut solvers = [entrants.chosen_solvers()?, entrants.user_code()].concat();
        let bench = self.plan()?;
        self.check_all_take_part(&bench, &solvers)?;
        self.force_code_path(&bench, &mut solvers)?;
        if cfg!(debug_assertions) {
            let text = "this is a debug build, and only optimised code gives true times";
            self.monitor.warn(text.into(), None);
        }
        if bench.threads.len() > 1 && !solvers.iter().any(|solver| solver.info().parallel) {
            self.monitor
                .note("each of these solvers uses one thread, so there is no speed-up".into());
        }
        let progress = &mut |share| self.monitor.progress().set(share);
        let report = bench.run_with_gauge(&solvers, self.machine(), gauge, progress);
        self.monitor.check().map(|()| report)
    }

    fn plan(&self) -> Result<nqueens_compare::Bench> {
        let is_climb = self.sizes.is_none() && self.boards.is_empty();
        let usual_budget = if is_climb { BUDGET_OF_A_CLIMB } else { BUDGET_OF_GIVEN_SIZES };
        let mut bench = nqueens_compare::Bench::default();
        bench.listed_sizes.clone_from(&self.sizes);
        bench.boards.clone_from(&self.boards);
        bench.tasks = self.entrants.tasks();
        bench.budget = self.budget.unwrap_or(usual_budget);
        bench.programs.extend(self.entrants.user_code().iter().map(|code| code.info().name));
        bench.runs = self.runs;
        bench.threads.extend(self.threads.iter().map(|&asked| self.monitor.threads(Some(asked))));
        bench.threads.sort_unstable();
        bench.threads.dedup();
        bench.trial.timeout = self.timeout.unwrap_or(Duration::MAX);
        bench.trial.seed = self.seed;
        bench.trial.interrupt = self.monitor.cancel().clone();
        bench.prepare_for(&self.figures).map_err(Error::bad_input)?;
        Ok(bench)
    }

    /// Refuses an entrant that was asked for, and would be left out.
    fn check_all_take_part(
        &self,
        bench: &nqueens_compare::Bench,
        solvers: &[Arc<dyn Solver>],
    ) -> Result<()> {
        for info in solvers.iter().map(|solver| solver.info()) {
            let Some(reason) = bench.refusal(&info) else { continue };
            if bench.programs.contains(&info.name) && !self.boards.is_empty() {
                let hint = "a program gets a board in place of {board}";
                return Err(Error::BadInput(format!("{} {reason}; {hint}", info.name)));
            } else if bench.programs.contains(&info.name) || self.entrants.solvers.is_some() {
                return Err(Error::of_solver(&info.name, reason));
            }
        }
        Ok(())
    }

    fn force_code_path(
        &self,
        bench: &nqueens_compare::Bench,
        solvers: &mut [Arc<dyn Solver>],
    ) -> Result<()> {
        let Some(forced) = self.simd else { return Ok(()) };
        let name = forced.info().name;
        let timed = solvers.iter_mut().find(|solver| solver.info().name == name);
        let Some(timed) = timed.filter(|_| bench.tasks.contains(&Task::Count)) else {
            let reason = format!("it is for {name}, which is not timed here");
            return Err(Error::BadOption { option: "simd", reason });
        };
        *timed = Arc::new(forced);
        Ok(())
    }

    fn machine(&self) -> Machine {
        let mut machine = Machine::here();
        machine.cpu += &format!(" ({})", self.simd.unwrap_or_default().simd());
        machine.compiler = env!("NQUEENS_COMPILER").into();
        machine.commit = env!("NQUEENS_COMMIT").into();
        machine
    }
}
