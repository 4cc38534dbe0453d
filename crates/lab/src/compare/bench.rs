use std::sync::Arc;
use std::time::Duration;

use nqueens_checkerboard::Checkerboard;
use nqueens_checkerboard::backend::Backend;
use nqueens_compare::{Machine, Measure, MemoryGauge, NamedBoard, Report, Sizes, Workload};
use nqueens_core::{Info, Solver, Task};

use super::Entrants;
use super::entrants::Participants;
use crate::Monitor;
use crate::error::{Error, Result};

const BOARD_HINT: &str =
    "a program gets a board in place of {board}, or a formula in place of {cnf}";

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
    /// How many queens to place in all, if not n. Then the task is `count`.
    pub queens: Option<usize>,
    /// What will be shown. Time is always measured, and work where that is quick.
    pub measures: Vec<Measure>,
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
        if self.measures.contains(&Measure::Memory) {
            let reason = "memory needs a process for each run, so only `nqueens bench` measures it";
            return Err(Error::BadOption { option: "show", reason: reason.into() });
        }
        self.run_with_gauge(&mut |_, _, _, _| None)
    }

    /// The same, and asks `gauge` for the peak memory at each size that was timed.
    pub fn run_with_gauge(&self, gauge: &mut MemoryGauge<'_>) -> Result<Report> {
        #[cfg_attr(not(feature = "programs"), expect(unused_mut))]
        let mut entrants = self.entrants.clone();
        #[cfg(feature = "programs")]
        for program in &mut entrants.programs {
            let ready = program.ready_for_timing(self.monitor.cancel());
            *program = Arc::new(ready.map_err(|cause| {
                Error::BadInput(format!("{} cannot be timed: {cause}", program.name()))
            })?);
        }
        let workload = self.workload();
        let bench = self.plan(&workload)?;
        let admits = |info: &Info| {
            // A task that it does has the more telling reason.
            let mut tasks = bench.tasks.clone();
            tasks.sort_by_key(|&task| !info.can(task));
            let by_task = tasks.into_iter().map(|task| workload.admits(info, task));
            by_task.reduce(|first, next| next.or(first)).unwrap_or(Ok(()))
        };
        let Participants { mut solvers, left_out } = entrants.participants(admits)?;
        for code in entrants.user_code() {
            let info = code.info();
            admits(&info).map_err(|reason| match self.boards.is_empty() {
                true => Error::of_solver(&info.name, reason),
                false => Error::BadInput(format!("{} {reason}; {BOARD_HINT}", info.name)),
            })?;
            solvers.push(code);
        }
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
        let mut report = bench.run_on(&workload, &solvers, self.machine(), gauge, progress);
        report.left_out = left_out;
        self.monitor.check().map(|()| report)
    }

    fn workload(&self) -> Workload {
        let workload = match &self.sizes {
            _ if !self.boards.is_empty() => Workload::Boards(self.boards.clone()),
            Some(sizes) => Workload::Sizes(sizes.clone()),
            None => Workload::Growing,
        };
        self.queens.into_iter().fold(workload, Workload::with_queens)
    }

    fn plan(&self, workload: &Workload) -> Result<nqueens_compare::Bench> {
        let mut bench = nqueens_compare::Bench::default();
        bench.tasks = self.entrants.tasks();
        let shows_convergence = self.measures.contains(&Measure::Convergence);
        if shows_convergence && matches!(workload, Workload::Growing) {
            return Err(Error::bad_input("convergence needs a size or a board"));
        } else if shows_convergence && !bench.tasks.contains(&Task::One) {
            return Err(Error::bad_input("convergence is for the task `one`"));
        } else if self.measures == [Measure::Convergence] {
            bench.tasks = vec![Task::One];
        }
        if self.queens.is_some() {
            if self.entrants.tasks.iter().any(|&task| task != Task::Count) || shows_convergence {
                return Err(Error::BadOption {
                    option: "queens",
                    reason: "it is for the task `count`".into(),
                });
            }
            bench.tasks = vec![Task::Count];
        }
        bench.measures.clone_from(&self.measures);
        bench.budget = self.budget;
        bench.programs.extend(self.entrants.user_code().iter().map(|code| code.info().name));
        bench.runs = self.runs;
        bench.threads.extend(self.threads.iter().map(|&asked| self.monitor.threads(Some(asked))));
        bench.threads.sort_unstable();
        bench.threads.dedup();
        bench.trial.timeout = self.timeout.unwrap_or(Duration::MAX);
        bench.trial.seed = self.seed;
        bench.trial.interrupt = self.monitor.cancel().clone();
        Ok(bench)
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
        machine.cpu += &format!(" ({})", self.simd.unwrap_or_default().code_path());
        machine.compiler = env!("NQUEENS_COMPILER").into();
        machine.commit = env!("NQUEENS_COMMIT").into();
        machine
    }
}
