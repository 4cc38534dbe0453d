//! Shares a budget of time among the solvers.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use nqueens_conformance::{Stopwatch, Trial};
use nqueens_core::{Board, Solver, Task};

use super::climber::{Climber, Gauge, Plan};
use super::cross_check::cross_check;
use super::rung::Job;
use crate::{Machine, Report, Sizes};

const FIRST_SIZE: usize = 4;
/// The part of its task's time that a program may take to show its start-up.
const FOR_STARTUP: f64 = 0.05;

/// A board to time the solvers on, with its name in tables and records.
#[derive(Clone, Debug)]
pub struct NamedBoard {
    name: String,
    pub(super) board: Board,
}

impl NamedBoard {
    /// Two boards of one benchmark need different names.
    pub fn new(name: impl Into<String>, board: Board) -> Self {
        Self { name: name.into(), board }
    }
}

/// One task for all who take it, on one board or else up through the sizes.
struct Heat<'a> {
    board: Option<&'a Board>,
    climbers: Vec<Climber<'a>>,
}

/// What to time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bench {
    /// The sizes. With none, each solver climbs from n = 4 until its share of the budget ends.
    pub sizes: Option<RangeInclusive<usize>>,
    /// Sizes that need not follow each other. They take the place of `sizes`.
    pub listed_sizes: Option<Sizes>,
    /// Boards, which take the place of any sizes. Each placement is verified, and the answers are
    /// checked against each other. A solver that takes none of them is left out.
    pub boards: Vec<NamedBoard>,
    /// The tasks.
    pub tasks: Vec<Task>,
    /// The time for the whole run. What a solver leaves of its share goes to the others.
    pub budget: Duration,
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
    /// Whether to count the work even where that takes the time of further runs.
    pub needs_work: bool,
    /// Whether to follow the attacking pairs of each search for one solution, for its
    /// [`Convergence`](crate::Convergence).
    pub needs_convergence: bool,
}

impl Default for Bench {
    fn default() -> Self {
        let mut trial = Trial::default();
        trial.timeout = Duration::MAX;
        Self {
            sizes: None,
            listed_sizes: None,
            boards: Vec::new(),
            tasks: Task::EVERY.to_vec(),
            budget: Duration::from_secs(50),
            trial,
            programs: Vec::new(),
            runs: None,
            threads: Vec::new(),
            needs_work: false,
            needs_convergence: false,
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
        self.run_with_gauge(solvers, machine, &mut |_, _, _, _| None, progress)
    }

    /// Like [`run`](Self::run), and asks `gauge` for the memory at each size that was timed.
    pub fn run_with_gauge(
        &self,
        solvers: &[Arc<dyn Solver>],
        machine: Machine,
        gauge: &mut Gauge<'_>,
        progress: &mut dyn FnMut(f64),
    ) -> Report {
        let machine = Machine { threads: self.thread_counts()[0], ..machine };
        let mut report = Report::new(machine, self.is_free_climb());
        report.runs = self.runs;
        let start = Stopwatch::start();
        let budget = self.budget.as_secs_f64();
        let heats = self.heats(solvers);
        let mut to_come: usize = heats.iter().map(|heat| heat.climbers.len()).sum();
        for mut heat in heats {
            let left = budget - start.elapsed().as_secs_f64();
            let allowance = left * heat.climbers.len() as f64 / to_come.max(1) as f64;
            to_come -= heat.climbers.len();
            self.climb(&mut heat, allowance, gauge, &mut || {
                progress(start.elapsed().as_secs_f64() / budget);
            });
            for climber in heat.climbers {
                report.series.push(climber.into_series(&report.machine));
            }
        }
        self.cross_check(&mut report);
        report
    }

    pub(super) fn is_free_climb(&self) -> bool {
        self.boards.is_empty() && self.asked_for().is_none()
    }

    fn asked_for(&self) -> Option<Sizes> {
        self.listed_sizes.clone().or_else(|| self.sizes.clone().map(Sizes::from))
    }

    fn thread_counts(&self) -> Vec<usize> {
        if self.threads.is_empty() { vec![self.trial.threads] } else { self.threads.clone() }
    }

    fn heats<'a>(&'a self, solvers: &'a [Arc<dyn Solver>]) -> Vec<Heat<'a>> {
        let mut heats = Vec::new();
        for &task in &self.tasks {
            let able: Vec<_> =
                solvers.iter().filter(|solver| self.takes_part(&solver.info(), task)).collect();
            if self.boards.is_empty() {
                heats.push(self.heat(&able, task, None));
            }
            heats.extend(self.boards.iter().map(|board| self.heat(&able, task, Some(board))));
        }
        heats
    }

    fn heat<'a>(
        &self,
        solvers: &[&'a Arc<dyn Solver>],
        task: Task,
        named: Option<&'a NamedBoard>,
    ) -> Heat<'a> {
        let plan = Plan {
            is_asked_for: !self.is_free_climb(),
            runs: self.runs,
            needs_work: self.needs_work || self.needs_convergence,
        };
        let mut climbers = Vec::new();
        for &solver in solvers {
            let info = solver.info();
            let counts = if info.parallel { usize::MAX } else { 1 };
            for threads in self.thread_counts().into_iter().take(counts) {
                let mut trial = self.trial.clone();
                trial.threads = threads;
                trial.keyless = named.is_some();
                let job = Job {
                    solver,
                    task,
                    trial,
                    is_program: self.programs.contains(&info.name),
                    follows_pairs: self.needs_convergence && task == Task::One && info.traceable,
                };
                climbers.push(Climber::new(job, plan, named.map(|named| named.name.clone())));
            }
        }
        Heat { board: named.map(|named| &named.board), climbers }
    }

    fn ladder(&self) -> Vec<Board> {
        let sizes = self.asked_for().unwrap_or((FIRST_SIZE..=Board::MAX_SIZE).into());
        sizes.ladder().map_while(|size| Board::new(size).ok()).collect()
    }

    fn cross_check(&self, report: &mut Report) {
        let mut by_board: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for series in &mut report.series {
            by_board.entry(series.board.clone()).or_default().push(series);
        }
        for NamedBoard { name, board } in &self.boards {
            if self.trial.interrupt.is_cancelled() {
                return;
            }
            cross_check(board, by_board.entry(Some(name.clone())).or_default());
        }
    }

    fn climb(
        &self,
        heat: &mut Heat<'_>,
        allowance: f64,
        gauge: &mut Gauge<'_>,
        tick: &mut dyn FnMut(),
    ) {
        let climbers = &mut heat.climbers;
        for climber in climbers.iter_mut().filter(|climber| climber.is_program()) {
            climber.time_startup(FOR_STARTUP * allowance);
        }
        let ladder = heat.board.map_or_else(|| self.ladder(), |board| vec![board.clone()]);
        for (index, board) in ladder.iter().enumerate() {
            let share = share(climbers, allowance);
            for climber in climbers.iter_mut() {
                climber.begin(board, share, ladder.len() - index);
            }
            // One run of each solver in turn, so that a slow spell of the machine hits all alike.
            while climbers.iter().any(Climber::wants_a_run) {
                for climber in climbers.iter_mut().filter(|climber| climber.wants_a_run()) {
                    climber.run();
                    tick();
                }
            }
            if self.trial.interrupt.is_cancelled() {
                return;
            }
            for climber in climbers.iter_mut() {
                climber.finish(gauge);
            }
        }
    }
}

/// The time that each climber who is still at it may spend in all.
fn share(climbers: &[Climber<'_>], allowance: f64) -> f64 {
    let (climbing, ended): (Vec<_>, Vec<_>) =
        climbers.iter().partition(|climber| climber.is_climbing());
    let spent: f64 = ended.iter().map(|climber| climber.spent()).sum();
    (allowance - spent) / climbing.len().max(1) as f64
}
