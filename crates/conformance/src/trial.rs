mod examiner;
mod keyless;

use std::sync::Arc;
use std::time::Duration;

use nqueens_core::{
    Board, Cancel, Context, Effort, Error, Observer, Order, Solver, Step, Task, Work,
};

use self::examiner::Examiner;
use self::keyless::Keyless;
use crate::Fault;
use crate::answer::Key;
use crate::guard::{self, Guarded};
use crate::stopwatch::Stopwatch;

/// How a solver fared on one job. Only [`Agreed`](Self::Agreed) is a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The answer is right.
    Agreed,
    /// The answer is wrong in these ways, or the solver crashed.
    Disagreed(Vec<Fault>),
    /// The job was not done or could not be marked, for this reason.
    Unsupported(String),
    /// No answer came in time, or the solver gave up on a board that has a solution.
    OutOfTime,
    /// A program's output could not be understood, for this reason. It may be right or wrong.
    Unreadable(String),
    /// An incomplete search ended with nothing, on a board that has a solution. A [`Trial`] gives
    /// this as [`OutOfTime`](Self::OutOfTime), with [`Outcome::gave_up_after`].
    GaveUp,
    /// The job was skipped, for this reason.
    NotTried(String),
}

/// The result of a [`Trial`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the solver was right.
    pub verdict: Verdict,
    /// The mean time of one run, without the marking; zero unless it agreed.
    pub seconds: f64,
    /// The work done, if it was [counted](Trial::count_work).
    pub work: Work,
    /// If the solver gave up, and so is [`OutOfTime`](Verdict::OutOfTime): after how many seconds.
    pub gave_up_after: Option<f64>,
    /// What the solver [reported](Context::report_effort) itself, if it agreed or gave up.
    pub reported: Effort,
    /// In a [keyless](Trial::keyless) trial, the solutions that it says there are. For
    /// [`Task::One`] that is 0 or 1.
    pub solutions: Option<u128>,
}

/// The settings of a guarded run, which survives a solver that panics or hangs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// When to stop waiting. A solver that does not stop then is left behind.
    pub timeout: Duration,
    /// The threads that the solver may use.
    pub threads: usize,
    /// The seed of a random solver.
    pub seed: u64,
    /// How many times to run, so that a very short job can be timed.
    pub repeats: u32,
    /// Whether to observe the run and add up its work. That makes its time meaningless.
    pub count_work: bool,
    /// Ends the trial early, as out of time.
    pub interrupt: Cancel,
    /// For a board whose answer nobody knows. Placements are verified, but their number is taken on
    /// trust, and the caller checks [`Outcome::solutions`] against other solvers.
    pub keyless: bool,
}

impl Default for Trial {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(60),
            threads: 1,
            seed: 0,
            repeats: 1,
            count_work: false,
            interrupt: Cancel::default(),
            keyless: false,
        }
    }
}

/// The repeats of one job, up to the first that has no answer.
struct Runs<Answer> {
    answers: Result<Vec<Answer>, Error>,
    elapsed: Duration,
    work: Work,
    reported: Effort,
}

impl Outcome {
    fn untimed(verdict: Verdict) -> Self {
        Self {
            verdict,
            seconds: 0.0,
            work: Work::default(),
            gave_up_after: None,
            reported: Effort::default(),
            solutions: None,
        }
    }

    fn crashed(message: String) -> Self {
        Self::untimed(Verdict::Disagreed(vec![Fault::Crashed(message)]))
    }
}

impl Trial {
    /// Gives `solver` the job and marks every answer.
    pub fn run(&self, solver: &Arc<dyn Solver>, task: Task, board: &Board) -> Outcome {
        self.run_observed(solver, task, board, |_| {}).0
    }

    /// Like [`run`](Self::run). If the work is [counted](Self::count_work), `observer` sees the
    /// steps too. It comes back unless the solver was late or panicked.
    pub fn run_observed<O: Observer + Send + 'static>(
        &self,
        solver: &Arc<dyn Solver>,
        task: Task,
        board: &Board,
        observer: O,
    ) -> (Outcome, Option<O>) {
        let refused = |reason| (Outcome::untimed(Verdict::Unsupported(reason)), None);
        if let Err(reason) = solver.info().admits(task, board) {
            refused(reason.to_string())
        } else if self.keyless {
            self.examine(solver, Keyless::new(task, board), observer)
        } else {
            Key::new(task, board).map_or_else(refused, |key| self.examine(solver, key, observer))
        }
    }

    fn examine<O: Observer + Send + 'static>(
        &self,
        solver: &Arc<dyn Solver>,
        examiner: impl Examiner,
        mut observer: O,
    ) -> (Outcome, Option<O>) {
        let order = solver.info().order;
        let trial = self.clone();
        let solver = Arc::clone(solver);
        let job = move |cancel| {
            let runs = trial.repeat(&*solver, &examiner, &mut observer, cancel);
            (runs, examiner, observer)
        };
        match guard::run(self.timeout, &self.interrupt, job) {
            Guarded::Done((runs, examiner, observer)) => {
                (self.mark(runs, &examiner, order), Some(observer))
            }
            Guarded::Late => (Outcome::untimed(Verdict::OutOfTime), None),
            Guarded::Panicked(message) => {
                (Outcome::crashed(format!("it panicked: {message}")), None)
            }
        }
    }

    fn mark<E: Examiner>(&self, runs: Runs<E::Answer>, examiner: &E, order: Order) -> Outcome {
        let Runs { answers, elapsed, work, reported } = runs;
        match answers {
            Ok(mut answers) => {
                answers.dedup();
                let mut marks = answers.iter().map(|answer| examiner.faults(answer, order));
                if let Some(faults) = marks.find(|faults| !faults.is_empty()) {
                    return Outcome::untimed(Verdict::Disagreed(faults));
                }
                Outcome {
                    seconds: elapsed.as_secs_f64() / f64::from(self.repeats.max(1)),
                    work,
                    reported,
                    solutions: answers.last().and_then(|answer| examiner.on_trust(answer)),
                    ..Outcome::untimed(Verdict::Agreed)
                }
            }
            Err(Error::Unsupported(reason)) => {
                Outcome::untimed(Verdict::Unsupported(reason.to_string()))
            }
            Err(Error::GaveUp) if !examiner.may_be_solvable() => Outcome::untimed(
                Verdict::Unsupported("cannot prove that there is no solution".into()),
            ),
            Err(Error::GaveUp) => Outcome {
                work,
                reported,
                gave_up_after: Some(elapsed.as_secs_f64()),
                ..Outcome::untimed(Verdict::OutOfTime)
            },
            Err(Error::Unreadable(reason)) => Outcome::untimed(Verdict::Unreadable(reason)),
            Err(error) => Outcome::crashed(format!("it {error}")),
        }
    }

    fn repeat<E: Examiner>(
        &self,
        solver: &dyn Solver,
        examiner: &E,
        observer: &mut impl Observer,
        cancel: Cancel,
    ) -> Runs<E::Answer> {
        let mut both = WorkAnd { work: Work::default(), observer };
        let mut context =
            Context::default().with_cancel(cancel).with_threads(self.threads).with_seed(self.seed);
        if self.count_work {
            context = context.with_observer(&mut both);
        }
        let mut answers = Vec::with_capacity(self.repeats as usize);
        let start = Stopwatch::start();
        let ended = (0..self.repeats.max(1)).try_for_each(|_| {
            examiner.take_answer(solver, &mut context).map(|answer| answers.push(answer))
        });
        let elapsed = context.reported_time().unwrap_or(start.elapsed());
        let reported = context.reported_effort();
        Runs { answers: ended.map(|()| answers), elapsed, work: both.work, reported }
    }
}

/// Adds up the work, and shows the steps to another observer too.
struct WorkAnd<'a, O> {
    work: Work,
    observer: &'a mut O,
}

impl<O: Observer> Observer for WorkAnd<'_, O> {
    fn step(&mut self, step: Step) {
        self.work.step(step);
        self.observer.step(step);
    }

    fn checks(&mut self, checks: u64) {
        self.work.checks(checks);
    }
}
