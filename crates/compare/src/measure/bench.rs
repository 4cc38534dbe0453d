//! Shares a budget of time among the solvers.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use nqueens_conformance::{Stopwatch, Trial};
use nqueens_core::{Board, Solver, Task};

use super::at_size::TimedJob;
use super::cross_check::cross_check;
use super::timer::{MemoryGauge, SolverTimer, TimingRequest};
use super::workload::{NamedBoard, Workload};
use crate::{Machine, Measure, Report, Series, Sizes};

const FIRST_SIZE: usize = 4;
const USUAL_BUDGET: Duration = Duration::from_secs(50);
const BUDGET_FOR_GIVEN_BOARDS: Duration = Duration::from_secs(120);
/// The part of its task's time that a program may take to show its start-up.
const FOR_STARTUP: f64 = 0.05;

/// One task for all who take it, on one board or else up through the sizes.
struct TaskGroup<'a> {
    boards: Vec<Board>,
    timers: Vec<SolverTimer<'a>>,
}

/// What to time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bench {
    /// The sizes. With none, each solver climbs from n = 4 until its share of the budget ends.
    pub sizes: Option<RangeInclusive<usize>>,
    /// The tasks.
    pub tasks: Vec<Task>,
    /// The time for the whole run. What a solver leaves of its share goes to the others. By
    /// default it is 50 seconds, or 120 with sizes or boards.
    pub budget: Option<Duration>,
    /// The limit for one run, the threads, and the first seed.
    pub trial: Trial,
    /// The names of the solvers that are programs, whose start-up is timed apart. Any of them may
    /// be random, whether or not it takes a seed.
    pub programs: Vec<String>,
    /// The runs of each solver and size, as far as the budget goes. By default there are up to 5,
    /// and up to 20 of a random solver.
    pub runs: Option<usize>,
    /// Numbers of threads to compare, in place of the trial's. A solver that uses only one is timed
    /// with the first alone.
    pub threads: Vec<usize>,
    /// What will be shown. Time is always measured, and work, nodes and checks where that is quick.
    pub measures: Vec<Measure>,
}

impl Default for Bench {
    fn default() -> Self {
        let mut trial = Trial::default();
        trial.timeout = Duration::MAX;
        Self {
            sizes: None,
            tasks: Task::EVERY.to_vec(),
            budget: None,
            trial,
            programs: Vec::new(),
            runs: None,
            threads: Vec::new(),
            measures: Vec::new(),
        }
    }
}

impl Bench {
    /// Runs the benchmark. `progress` gets the share of the budget that is spent.
    pub fn run(
        &self,
        solvers: &[Arc<dyn Solver>],
        machine: Machine,
        progress: &mut dyn FnMut(f64),
    ) -> Report {
        let workload = self.sizes.clone().map(|sizes| Workload::Sizes(sizes.into()));
        self.run_on(
            &workload.unwrap_or_default(),
            solvers,
            machine,
            &mut |_, _, _, _| None,
            progress,
        )
    }

    /// Like [`run`](Self::run), on any boards. It asks `gauge` for the memory of each that was timed.
    pub fn run_on(
        &self,
        workload: &Workload,
        solvers: &[Arc<dyn Solver>],
        machine: Machine,
        gauge: &mut MemoryGauge<'_>,
        progress: &mut dyn FnMut(f64),
    ) -> Report {
        let machine = Machine { threads: self.thread_counts()[0], ..machine };
        let is_growing = matches!(workload, Workload::Growing);
        let mut report = Report::new(machine, is_growing);
        report.runs = self.runs;
        let start = Stopwatch::start();
        let usual = if is_growing { USUAL_BUDGET } else { BUDGET_FOR_GIVEN_BOARDS };
        let budget = self.budget.unwrap_or(usual).as_secs_f64();
        let groups = self.groups(workload, solvers);
        let mut to_come: usize = groups.iter().map(|group| group.timers.len()).sum();
        for mut group in groups {
            let left = budget - start.elapsed().as_secs_f64();
            let allowance = left * group.timers.len() as f64 / to_come.max(1) as f64;
            to_come -= group.timers.len();
            self.climb(&mut group, allowance, gauge, &mut || {
                progress(start.elapsed().as_secs_f64() / budget);
            });
            for timer in group.timers {
                report.series.push(timer.into_series(&report.machine));
            }
        }
        self.cross_check(workload, &mut report);
        report
    }

    fn thread_counts(&self) -> Vec<usize> {
        if self.threads.is_empty() { vec![self.trial.threads] } else { self.threads.clone() }
    }

    fn groups<'a>(
        &self,
        workload: &Workload,
        solvers: &'a [Arc<dyn Solver>],
    ) -> Vec<TaskGroup<'a>> {
        let mut groups = Vec::new();
        for &task in &self.tasks {
            let is_able = |solver: &&Arc<dyn Solver>| workload.admits(&solver.info(), task).is_ok();
            let able: Vec<_> = solvers.iter().filter(is_able).collect();
            let on_sizes = |sizes: &Sizes, is_asked_for| TaskGroup {
                boards: sizes.ladder().map_while(|size| Board::new(size).ok()).collect(),
                timers: self.timers(&able, task, None, is_asked_for),
            };
            match workload {
                Workload::Growing => {
                    groups.push(on_sizes(&(FIRST_SIZE..=Board::MAX_SIZE).into(), false))
                }
                Workload::Sizes(sizes) => groups.push(on_sizes(sizes, true)),
                Workload::Boards(boards) => groups.extend(boards.iter().map(|named| TaskGroup {
                    boards: vec![named.board.clone()],
                    timers: self.timers(&able, task, Some(named), true),
                })),
            }
        }
        groups
    }

    fn timers<'a>(
        &self,
        solvers: &[&'a Arc<dyn Solver>],
        task: Task,
        named: Option<&NamedBoard>,
        is_asked_for: bool,
    ) -> Vec<SolverTimer<'a>> {
        let needs_convergence = self.measures.contains(&Measure::Convergence);
        let needs_work =
            needs_convergence || self.measures.iter().any(|measure| measure.is_count());
        let plan = TimingRequest { is_asked_for, runs: self.runs, needs_work };
        let board_checksum = named.map(NamedBoard::checksum);
        let mut timers = Vec::new();
        for &solver in solvers {
            let info = solver.info();
            let counts = if info.parallel { usize::MAX } else { 1 };
            for threads in self.thread_counts().into_iter().take(counts) {
                let mut trial = self.trial.clone();
                trial.threads = threads;
                trial.keyless = named.is_some();
                let job = TimedJob {
                    solver,
                    task,
                    trial,
                    is_program: self.programs.contains(&info.name),
                    follows_pairs: needs_convergence && task == Task::One && info.traceable,
                };
                let series = Series {
                    board: named.map(|named| named.name.clone()),
                    board_checksum: board_checksum.clone(),
                    ..Series::new(&info, task)
                };
                timers.push(SolverTimer::new(job, plan, series));
            }
        }
        timers
    }

    fn cross_check(&self, workload: &Workload, report: &mut Report) {
        let mut by_board: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for series in &mut report.series {
            by_board.entry(series.board.clone()).or_default().push(series);
        }
        for NamedBoard { name, board } in workload.boards() {
            if self.trial.interrupt.is_cancelled() {
                return;
            }
            cross_check(board, by_board.entry(Some(name.clone())).or_default());
        }
    }

    fn climb(
        &self,
        group: &mut TaskGroup<'_>,
        allowance: f64,
        gauge: &mut MemoryGauge<'_>,
        tick: &mut dyn FnMut(),
    ) {
        let timers = &mut group.timers;
        for timer in timers.iter_mut().filter(|timer| timer.is_program()) {
            timer.time_startup(FOR_STARTUP * allowance);
        }
        for (index, board) in group.boards.iter().enumerate() {
            let share = share(timers, allowance);
            for timer in timers.iter_mut() {
                timer.begin(board, share, group.boards.len() - index);
            }
            // One run of each solver in turn, so that a slow spell of the machine hits all alike.
            while timers.iter().any(SolverTimer::wants_a_run) {
                for timer in timers.iter_mut().filter(|timer| timer.wants_a_run()) {
                    timer.run();
                    tick();
                }
            }
            if self.trial.interrupt.is_cancelled() {
                return;
            }
            for timer in timers.iter_mut() {
                timer.finish(gauge);
            }
        }
    }
}

/// The time that each climber who is still at it may spend in all.
fn share(timers: &[SolverTimer<'_>], allowance: f64) -> f64 {
    let (climbing, ended): (Vec<_>, Vec<_>) = timers.iter().partition(|timer| timer.is_active());
    let spent: f64 = ended.iter().map(|timer| timer.spent()).sum();
    (allowance - spent) / climbing.len().max(1) as f64
}
