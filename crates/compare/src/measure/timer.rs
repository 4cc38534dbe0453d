//! One solver's way up through the sizes: which to try, for how long, and when to stop.

use std::sync::Arc;

use nqueens_conformance::{Stopwatch, Trial, Verdict};
use nqueens_core::{Board, Info, Solver, Task};

use super::at_size::{RunsAtSize, TimeAllowance, TimedJob};
use super::pair_history;
use crate::records::sizes::{FOUNDING_LANDMARKS, LANDMARKS};
use crate::{CheckedJob, Machine, Miss, Series, Status};

const STARTUP_RUNS: usize = 3;
/// Luck differs from size to size, so a search for one solution stops only after so many failures.
const FAILURES_IN_A_ROW: usize = 3;
/// What a size beyond [`Info::practical`] takes at least.
const IMPRACTICAL_SECONDS: f64 = 60.0;
/// A size that was asked for is tried, unless it should take this many times the time that is left.
const BENEFIT_OF_DOUBT: f64 = 4.0;
/// In a free climb, the parts of its share that a solver may spend at one size. Most is kept for
/// the largest sizes.
const FOR_FEW_RUNS: f64 = 1.0 / 4.0;
const FOR_ALL_RUNS: f64 = 1.0 / 25.0;
/// A search for one solution climbs through fifty sizes, and so hurries past those that no grid shows.
const IN_PASSING: f64 = 1.0 / 200.0;

/// Finds the most bytes that a solver has in use at once, with this trial's seed, threads and
/// limit. Only the program around this library can do that, since it takes a process of its own.
pub type MemoryGauge<'a> = dyn FnMut(&Arc<dyn Solver>, Task, &Board, &Trial) -> Option<u64> + 'a;

/// What the user asked for.
#[derive(Clone, Copy)]
pub(super) struct TimingRequest {
    /// Whether the sizes or boards were given. If not, each solver goes as far as its time allows.
    pub(super) is_asked_for: bool,
    pub(super) runs: Option<usize>,
    pub(super) needs_work: bool,
}

pub(super) struct SolverTimer<'a> {
    job: TimedJob<'a>,
    info: Info,
    plan: TimingRequest,
    series: Series,
    at_size: Option<RunsAtSize>,
    spent: f64,
    is_active: bool,
    failures_in_a_row: usize,
}

impl<'a> SolverTimer<'a> {
    pub(super) fn new(job: TimedJob<'a>, plan: TimingRequest, series: Series) -> Self {
        let info = job.solver.info();
        Self {
            series,
            job,
            info,
            plan,
            at_size: None,
            spent: 0.0,
            is_active: true,
            failures_in_a_row: 0,
        }
    }

    pub(super) fn is_program(&self) -> bool {
        self.job.is_program
    }

    pub(super) fn spent(&self) -> f64 {
        self.spent
    }

    pub(super) fn is_active(&self) -> bool {
        self.is_active
    }

    pub(super) fn time_startup(&mut self, limit: f64) {
        let Ok(board) = Board::new(1) else { return };
        let start = Stopwatch::start();
        let trial = self.job.trial(0, limit);
        let outcomes = (0..STARTUP_RUNS)
            .map(|_| trial.run(self.job.solver, self.job.task, &board))
            .take_while(|outcome| outcome.verdict == Verdict::Agreed);
        self.series.startup_seconds =
            outcomes.map(|outcome| outcome.seconds).min_by(f64::total_cmp);
        self.spent += start.elapsed().as_secs_f64();
    }

    /// Comes to a size, and decides whether to try it. `sizes_left` includes this one.
    pub(super) fn begin(&mut self, board: &Board, share: f64, sizes_left: usize) {
        let left = share - self.spent;
        let is_admitted = self.info.admits(self.job.task, board).is_ok();
        // A refusal takes no time, and gives its reason.
        if self.is_active && (!is_admitted || self.is_worth_trying(board.size(), left)) {
            let allowance = self.allowance(board.size(), share, sizes_left);
            self.at_size = Some(RunsAtSize::new(&self.job, board, allowance));
            return;
        }
        self.is_active = false;
        if self.plan.is_asked_for {
            let verdict = if is_admitted { Status::NotTried } else { Status::Unsupported };
            self.series.misses.push(Miss::unrun(board.size(), verdict));
        }
    }

    fn is_worth_trying(&self, size: usize, left: f64) -> bool {
        let forecast = self.series.forecast(size);
        if left <= 0.0 {
            false
        } else if !self.plan.is_asked_for {
            forecast <= left
        } else if self.series.board.is_some()
            || self.series.depends_on_luck()
            || self.job.trial.timeout.as_secs_f64() <= left
        {
            true
        } else {
            let is_practical = self.info.practical(self.job.task) >= Some(size);
            (is_practical || left >= IMPRACTICAL_SECONDS) && forecast <= BENEFIT_OF_DOUBT * left
        }
    }

    fn allowance(&self, size: usize, share: f64, sizes_left: usize) -> TimeAllowance {
        let TimingRequest { is_asked_for, runs, needs_work } = self.plan;
        let left = share - self.spent;
        let part_of_left = left / sizes_left.min(FAILURES_IN_A_ROW) as f64;
        let is_landmark = LANDMARKS.contains(&size) || FOUNDING_LANDMARKS.contains(&size);
        let (few_runs, all_runs) = if is_asked_for {
            (part_of_left, part_of_left)
        } else if runs.is_some() {
            (FOR_FEW_RUNS * share, FOR_FEW_RUNS * share)
        } else if self.series.depends_on_luck() && !is_landmark {
            (IN_PASSING * share, IN_PASSING * share)
        } else {
            (FOR_FEW_RUNS * share, FOR_ALL_RUNS * share)
        };
        TimeAllowance {
            limit: if is_asked_for && self.series.depends_on_luck() { part_of_left } else { left },
            work: if needs_work { f64::INFINITY } else { few_runs.min(left) },
            few_runs: few_runs.min(left),
            all_runs: all_runs.min(left),
            runs_asked_for: runs,
        }
    }

    pub(super) fn wants_a_run(&self) -> bool {
        !self.job.trial.interrupt.is_cancelled()
            && self.at_size.as_ref().is_some_and(RunsAtSize::wants_a_run)
    }

    pub(super) fn run(&mut self) {
        if let Some(at_size) = &mut self.at_size {
            at_size.run(&self.job);
        }
    }

    /// Records the present size, and decides whether to go on.
    pub(super) fn finish(&mut self, gauge: &mut MemoryGauge<'_>) {
        let Some(mut at_size) = self.at_size.take() else { return };
        self.spent += at_size.spent;
        if let Some(verdict) = at_size.stopped_by.take() {
            return self.stop(&at_size, verdict);
        }
        self.series.random |= at_size.has_varied;
        if at_size.reported.work.is_some() {
            self.series.work_unit.get_or_insert(format!("units of {}", self.info.name));
        }
        self.series.misses.append(&mut at_size.misses);
        self.series
            .convergence
            .extend(pair_history::summary(at_size.board.size(), &at_size.descents));
        let Some(run) = at_size.first_success else { return self.fail(at_size.board.size()) };
        self.failures_in_a_row = 0;
        at_size.sum_up_efforts();
        let start = Stopwatch::start();
        let trial = self.job.trial(run, at_size.generous_limit());
        at_size.point.peak_bytes = gauge(self.job.solver, self.job.task, &at_size.board, &trial);
        self.spent += start.elapsed().as_secs_f64();
        self.series.points.push(at_size.point);
    }

    fn stop(&mut self, at_size: &RunsAtSize, verdict: Verdict) {
        let board = &at_size.board;
        // An incomplete search cannot deny n = 2, and may well solve n = 4.
        let is_this_size_only = matches!(verdict, Verdict::Unsupported(_))
            && self.job.task == Task::One
            && self.info.admits(self.job.task, board).is_ok()
            && self.plan.is_asked_for;
        if is_this_size_only {
            self.series.misses.push(Miss::unrun(board.size(), Status::Unsupported));
        } else {
            self.end(board.size(), verdict);
            self.series.end_seed = at_size.seed.filter(|_| self.series.fault().is_some());
        }
    }

    /// No run at this size succeeded.
    fn fail(&mut self, size: usize) {
        let waited = self.series.waited_at(size);
        // Giving up is quick, and is what the user wants to see at a size that was asked for.
        if waited.is_some() || !self.plan.is_asked_for {
            self.failures_in_a_row += 1;
        }
        let may_go_on = waited.is_none() || self.plan.is_asked_for && self.series.depends_on_luck();
        self.is_active = may_go_on && self.failures_in_a_row < FAILURES_IN_A_ROW;
    }

    fn end(&mut self, size: usize, verdict: Verdict) {
        self.series.end =
            Some(CheckedJob::new(&self.info.name, self.job.task.name(), size, &verdict));
        self.is_active = false;
    }

    /// Its records, for a report that was made on `machine`.
    pub(super) fn into_series(mut self, machine: &Machine) -> Series {
        let last_timed = self.series.points.last().map(|point| point.n);
        let late = self.series.misses.iter().filter(|miss| miss.verdict == Status::OutOfTime);
        let first_late = late.map(|miss| miss.n).find(|&size| Some(size) > last_timed);
        if let Some(size) = first_late.filter(|_| self.series.end.is_none()) {
            self.series.waited_seconds = self.series.waited_at(size).unwrap_or(0.0);
            self.end(size, Verdict::OutOfTime);
        }
        let threads = self.job.trial.threads;
        if threads != machine.threads {
            self.series.machine = Some(Machine { threads, ..machine.clone() });
        }
        self.series
    }
}
