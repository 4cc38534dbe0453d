//! The runs of one solver at one size.

use std::sync::Arc;
use std::time::Duration;

use nqueens_conformance::{Fault, Outcome, Stopwatch, Trial, Verdict};
use nqueens_core::{Board, Effort, Solver, Task};

use super::pair_history::{PairCounter, PairHistory};
use crate::records::point::FEWEST_TRUSTED_RUNS;
use crate::records::statistics::Quartiles;
use crate::{Miss, Point, Status};

const RUNS: usize = 5;
const RUNS_IF_RANDOM: usize = 20;
/// A shorter job is repeated within a run until it takes this long.
const SHORTEST_RUN: f64 = 0.0005;
/// Many runs steady a median by themselves, so all their repeats together take no longer than this.
const FOR_REPEATS: f64 = 0.1;
const MOST_REPEATS: f64 = 1000.0;
/// A first run this long has warmed itself up, and counts.
const SELF_WARMING: f64 = 0.01;
/// The work of a job this short is always counted.
const TRIFLING: f64 = 0.005;
/// No clock is finer, and a time of zero has no ratios.
const SHORTEST_TIME: f64 = 1e-12;

/// A solver with its task and its settings.
pub(super) struct TimedJob<'a> {
    pub(super) solver: &'a Arc<dyn Solver>,
    pub(super) task: Task,
    pub(super) trial: Trial,
    pub(super) is_program: bool,
    /// Whether to follow the attacking pairs while the work is counted.
    pub(super) follows_pairs: bool,
}

impl TimedJob<'_> {
    /// Its trial with the seed of this run, and within this limit too.
    pub(super) fn trial(&self, run: usize, limit: f64) -> Trial {
        let mut trial = self.trial.clone();
        let limit = Duration::try_from_secs_f64(limit.max(0.0)).unwrap_or(Duration::MAX);
        trial.timeout = trial.timeout.min(limit);
        trial.seed = trial.seed.wrapping_add(run as u64);
        trial
    }
}

/// What a rung may spend, in seconds from its start.
pub(super) struct TimeAllowance {
    /// The limit for its first run.
    pub(super) limit: f64,
    /// For counting the work.
    pub(super) work: f64,
    /// For the first few runs.
    pub(super) few_runs: f64,
    /// For all runs.
    pub(super) all_runs: f64,
    pub(super) runs_asked_for: Option<usize>,
}

pub(super) struct RunsAtSize {
    pub(super) board: Board,
    pub(super) point: Point,
    pub(super) misses: Vec<Miss>,
    /// A verdict that makes further runs pointless: wrong, unreadable or unsupported.
    pub(super) stopped_by: Option<Verdict>,
    /// The number of the first run that succeeded.
    pub(super) first_success: Option<usize>,
    pub(super) spent: f64,
    /// That of the latest run, if the solver takes one.
    pub(super) seed: Option<u64>,
    /// Whether two runs have differed in their work, or in whether they gave up.
    pub(super) has_varied: bool,
    /// What the latest run said of itself, if it is a program's.
    pub(super) reported: Effort,
    /// Of each timed run, or only of the first if all are alike.
    efforts: Vec<Effort>,
    pub(super) descents: Vec<PairHistory>,
    allowance: TimeAllowance,
    takes_seed: bool,
    is_program: bool,
    /// How the first run that came to an end did so.
    first_ending: Option<RunEnding>,
    counts_work: bool,
    runs: usize,
    repeats: u32,
    longest_run: f64,
}

#[derive(Clone, Copy, PartialEq)]
struct RunEnding {
    gave_up: bool,
    reported: Effort,
}

impl RunsAtSize {
    pub(super) fn new(job: &TimedJob<'_>, board: &Board, allowance: TimeAllowance) -> Self {
        let info = job.solver.info();
        Self {
            board: board.clone(),
            point: Point::new(board.size()),
            misses: Vec::new(),
            stopped_by: None,
            first_success: None,
            spent: 0.0,
            seed: None,
            has_varied: false,
            reported: Effort::default(),
            efforts: Vec::new(),
            descents: Vec::new(),
            allowance,
            takes_seed: info.random,
            is_program: job.is_program,
            first_ending: None,
            counts_work: info.work_unit.is_some() || info.counts_nodes,
            runs: 0,
            repeats: 1,
            longest_run: 0.0,
        }
    }

    pub(super) fn wants_a_run(&self) -> bool {
        if self.runs == 0 {
            return true;
        }
        let TimeAllowance { few_runs, all_runs, .. } = self.allowance;
        let affordable = if self.runs < FEWEST_TRUSTED_RUNS { few_runs } else { all_runs };
        self.may_still_succeed()
            && self.runs < self.most_runs()
            && self.spent + self.longest_run <= affordable
    }

    fn most_runs(&self) -> usize {
        let is_random = self.takes_seed || self.has_varied;
        self.allowance.runs_asked_for.unwrap_or(if is_random { RUNS_IF_RANDOM } else { RUNS })
    }

    /// Only luck can do better than a run that was late. A program may draw its own seed.
    fn may_still_succeed(&self) -> bool {
        let was_late = self.misses.last().is_some_and(|miss| miss.verdict == Status::OutOfTime);
        let is_repeated_program = self.is_program && self.allowance.runs_asked_for.is_some();
        let may_be_lucky = self.takes_seed || self.has_varied || is_repeated_program;
        self.stopped_by.is_none() && (may_be_lucky || !was_late)
    }

    /// A limit that a job which has been seen to end will keep to, even on a busy machine.
    pub(super) fn generous_limit(&self) -> f64 {
        1.0 + 4.0 * self.longest_run
    }

    /// Takes one more run, with a seed of its own.
    pub(super) fn run(&mut self, job: &TimedJob<'_>) {
        let start = Stopwatch::start();
        let limit = match self.runs {
            0 => self.allowance.limit,
            _ if self.takes_seed || self.is_program => {
                self.allowance.limit.max(self.generous_limit())
            }
            _ => self.generous_limit(),
        };
        self.seed = self.takes_seed.then(|| job.trial(self.runs, limit).seed);
        let (outcome, waited) = self.timed(job, limit);
        match (&outcome.verdict, outcome.gave_up_after) {
            (Verdict::Agreed, _) => self.succeed(job, &outcome),
            (_, Some(seconds)) => {
                self.note_ending(&outcome);
                let work = self.effort(job).work;
                self.miss(Status::GaveUp, seconds, work);
            }
            (Verdict::OutOfTime, None) => self.miss(Status::OutOfTime, waited.as_secs_f64(), None),
            (_, None) => self.stopped_by = Some(outcome.verdict),
        }
        self.runs += 1;
        self.spent += start.elapsed().as_secs_f64();
    }

    fn succeed(&mut self, job: &TimedJob<'_>, outcome: &Outcome) {
        if let Some((before, now)) = self.point.solutions.zip(outcome.solutions)
            && before != now
        {
            let fault = Fault::Crashed(format!("found {before} in one run, and {now} in another"));
            self.stopped_by = Some(Verdict::Disagreed(vec![fault]));
            return;
        }
        self.note_ending(outcome);
        self.first_success.get_or_insert(self.runs);
        self.point.solutions = outcome.solutions;
        self.point.seconds.push(outcome.seconds.max(SHORTEST_TIME));
        self.point.seeds.extend(self.seed);
        if self.runs == 0 || self.runs_may_differ() {
            let effort = self.effort(job);
            self.efforts.push(effort);
        }
    }

    fn runs_may_differ(&self) -> bool {
        self.takes_seed || self.reported != Effort::default()
    }

    /// Enters the medians. A measure that some run lacks is left out, since that could flatter.
    pub(super) fn sum_up_efforts(&mut self) {
        let runs = if self.runs_may_differ() { self.point.seconds.len() } else { 1 };
        let of_every_run = |measure: fn(&Effort) -> Option<u64>| {
            let values: Vec<_> = self.efforts.iter().filter_map(measure).collect();
            if values.len() == runs { values } else { Vec::new() }
        };
        let median = |values: &[u64]| match values {
            [first, rest @ ..] if rest.iter().all(|value| value == first) => Some(*first),
            _ => Quartiles::of(values.iter().map(|&value| value as f64))
                .map(|all| all.median.round() as u64),
        };
        let works = of_every_run(|effort| effort.work);
        self.point.work = median(&works);
        self.point.nodes = median(&of_every_run(|effort| effort.nodes));
        self.point.checks = median(&of_every_run(|effort| effort.checks));
        if self.runs_may_differ() {
            self.point.work_by_seed = works;
        }
    }

    fn miss(&mut self, verdict: Status, seconds: f64, work: Option<u64>) {
        self.misses.push(Miss { n: self.board.size(), verdict, seconds, work, seed: self.seed });
    }

    fn note_ending(&mut self, outcome: &Outcome) {
        self.reported = outcome.reported;
        let ending =
            RunEnding { gave_up: outcome.gave_up_after.is_some(), reported: self.reported };
        self.has_varied |= *self.first_ending.get_or_insert(ending) != ending;
    }

    /// The outcome, and the limit that it had. A short job is run once more, warm and repeated.
    /// A program is not, since its second run need not be like its first.
    fn timed(&mut self, job: &TimedJob<'_>, limit: f64) -> (Outcome, Duration) {
        let is_new_job = self.runs == 0 || self.takes_seed;
        if is_new_job {
            self.repeats = 1;
        }
        let first = self.repeated(job, limit);
        let (outcome, _) = &first;
        let warm_from = if self.runs == 0 { SELF_WARMING } else { SHORTEST_RUN };
        let is_short = outcome.verdict == Verdict::Agreed && outcome.seconds < warm_from;
        if !is_new_job || !is_short || self.is_program || outcome.reported != Effort::default() {
            return first;
        }
        // The repeats share the limit for one run, so they must not use it up.
        let longest = SHORTEST_RUN.min(job.trial.timeout.as_secs_f64() / 10.0);
        let longest = longest.min(FOR_REPEATS / self.most_runs() as f64);
        self.repeats = (longest / outcome.seconds).clamp(1.0, MOST_REPEATS) as u32;
        self.repeated(job, self.generous_limit())
    }

    fn repeated(&mut self, job: &TimedJob<'_>, limit: f64) -> (Outcome, Duration) {
        let mut trial = job.trial(self.runs, limit);
        trial.repeats = self.repeats;
        let start = Stopwatch::start();
        let outcome = trial.run(job.solver, job.task, &self.board);
        self.longest_run = self.longest_run.max(start.elapsed().as_secs_f64());
        (outcome, trial.timeout)
    }

    /// What the present run reported, or else what an observer counts when it is done again. That is
    /// done for every seed or for none, since to leave out the slow ones would flatter the solver.
    fn effort(&mut self, job: &TimedJob<'_>) -> Effort {
        if self.reported != Effort::default() {
            return self.reported;
        }
        let is_affordable =
            self.longest_run < TRIFLING || 3.0 * self.longest_run < self.allowance.work;
        self.counts_work &= is_affordable || self.runs > 0;
        if !self.counts_work {
            return Effort::default();
        }
        let mut trial = job.trial(self.runs, 0.0);
        // An observed run is slower, and the user's limit is meant for a timed one.
        trial.timeout = Duration::from_secs_f64(2.0 * self.generous_limit());
        trial.count_work = true;
        let outcome = if job.follows_pairs {
            let counter = PairCounter::new(&self.board);
            let (outcome, counter) = trial.run_observed(job.solver, job.task, &self.board, counter);
            self.descents.extend(counter.and_then(PairCounter::into_descent));
            outcome
        } else {
            trial.run(job.solver, job.task, &self.board)
        };
        self.counts_work = outcome.verdict == Verdict::Agreed || outcome.gave_up_after.is_some();
        if !self.counts_work {
            self.efforts.clear();
            self.descents.clear();
            self.misses.iter_mut().for_each(|miss| miss.work = None);
            return Effort::default();
        }
        job.solver.info().effort(outcome.work)
    }
}
