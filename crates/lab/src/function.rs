//! A function of the caller's, marked as `nqueens check --function` marks one in a file.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use nqueens_compare::{Examination, Question, Transcript, UserCode, spans};
use nqueens_conformance::Trial;
use nqueens_core::{Board, Cancel, Info, Task};
use nqueens_formats::Reader;
use nqueens_judge::{Change, Ending, Execution, ProgramTask, Rules};
use serde::Serialize;

/// How long a late call has to end before the next begins.
const GRACE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(25);
const STACK_BYTES: usize = 64 << 20;
/// The status of a Rust program that has panicked.
const PANICKED: i32 = 101;

type Body = dyn Fn(&Question, &Cancel) -> Execution + Send + Sync;

/// A function of yours, to be checked or timed.
///
/// It runs on a thread of its own. A panic is a verdict. If it is late, it is left behind, and runs
/// on until it returns.
#[derive(Clone)]
pub struct Function {
    name: String,
    rules: Rules,
    takes_seed: bool,
    /// How often a check asks each question.
    repeats: u64,
    body: Arc<Body>,
}

impl Function {
    /// One that gets n. It returns a count; a placement, or `None`; or all the solutions. Columns,
    /// grids and strings such as `".Q.."` are all read.
    pub fn new<T: Serialize>(
        name: &str,
        task: Task,
        function: impl Fn(usize) -> T + Send + Sync + 'static,
    ) -> Self {
        Self::answering(name, task.into(), move |question, _| {
            call(question, || function(question.board.size()))
        })
    }

    /// One that gets a placement, and says whether no two queens attack each other.
    pub fn validator(name: &str, is_safe: impl Fn(&[u32]) -> bool + Send + Sync + 'static) -> Self {
        Self::answering(name, ProgramTask::Validate, move |question, _| {
            call(question, || is_safe(question.placement.as_deref().unwrap_or_default()))
        })
    }

    /// For our binding to Python. The flag is set once nobody waits for the answer.
    #[doc(hidden)]
    pub fn answering(
        name: &str,
        task: ProgramTask,
        body: impl Fn(&Question, &Cancel) -> Execution + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            rules: Rules::new(task),
            takes_seed: false,
            repeats: 1,
            body: Arc::new(body),
        }
    }

    /// Says that its answer depends on the question's seed.
    #[doc(hidden)]
    #[must_use]
    pub fn taking_seed(self, takes_seed: bool) -> Self {
        Self { takes_seed, ..self }
    }

    /// Settles how its value is read.
    #[must_use]
    pub fn with_reader(mut self, reader: Reader) -> Self {
        self.rules.reader = reader;
        self
    }

    /// Has a check ask each question so many times, for a function that is random.
    #[must_use]
    pub fn with_runs(self, runs: usize) -> Self {
        Self { repeats: runs.max(1) as u64, ..self }
    }

    /// Says whether its "no solution" means only that it gave up.
    #[must_use]
    pub fn incomplete(mut self, is_incomplete: bool) -> Self {
        self.rules.incomplete = is_incomplete;
        self
    }
}

impl UserCode for Function {
    fn info(&self) -> Info {
        let mut info = Info::new(&self.name).about("a function of the user's", "");
        info.random = self.takes_seed || self.rules.incomplete;
        self.rules.task.task().into_iter().fold(info, |info, task| info.does(task, Board::MAX_SIZE))
    }

    fn rules(&self) -> Rules {
        self.rules.clone()
    }

    fn repeats(&self) -> u64 {
        self.repeats
    }

    fn run(&self, question: &Question, limit: Duration, cancel: &Cancel) -> Execution {
        // A benchmark has no limit here, since it already runs us on a thread that it can leave behind.
        if limit == Duration::MAX {
            return (self.body)(question, cancel);
        }
        let (sender, answers) = mpsc::channel();
        let is_late = Cancel::default();
        let (body, asked, flag) = (Arc::clone(&self.body), question.clone(), is_late.clone());
        let thread =
            thread::Builder::new().name(self.name.replace('\0', "")).stack_size(STACK_BYTES);
        if let Err(error) = thread.spawn(move || drop(sender.send(body(&asked, &flag)))) {
            return question.ended(Ending::Prevented(
                format!("there is no thread to run it on: {error}").into(),
            ));
        }
        let start = Instant::now();
        while start.elapsed() < limit && !cancel.is_cancelled() {
            if let Ok(run) = answers.recv_timeout(TICK.min(limit.saturating_sub(start.elapsed()))) {
                return run;
            }
        }
        is_late.cancel();
        drop(answers.recv_timeout(GRACE));
        question.ended(Ending::OutOfTime)
    }

    /// Its advice has the options as keywords, since a function has no command line.
    fn examine(&self, boards: &[Board], trial: &Trial, tick: &dyn Fn()) -> Examination {
        let mut transcript = Transcript::record(self, boards, trial, tick);
        let mut examination = transcript.examination();
        // The hints name flags of the command.
        examination.results.iter_mut().for_each(|result| result.hint = None);
        let (reason, changes) = transcript.follow_advice().unzip();
        if let Some(advice) = transcript.recommendation(reason) {
            let sizes =
                advice.sizes.map(|sizes| format!("sizes={:?}", spans(&sizes).replace(' ', "")));
            let keywords: Vec<_> = changes.iter().flatten().map(keyword).chain(sizes).collect();
            examination.remarks.advice = Some(format!("{}: {}", advice.text, keywords.join(", ")));
        }
        examination
    }
}

fn keyword(change: &Change) -> String {
    match change {
        Change::InputFormat(dialect) => format!("input_format=\"{dialect}\""),
        Change::Queen(mark) => format!("queen={mark:?}"),
        Change::Ignore(pattern) => format!("ignore={pattern:?}"),
        Change::AnyStatus => "any_status=True".into(),
        Change::Incomplete => "incomplete=True".into(),
        Change::Task(task) => format!("task=\"{task}\""),
    }
}

fn call<T: Serialize>(question: &Question, function: impl FnOnce() -> T) -> Execution {
    let start = Instant::now();
    let returned = catch_unwind(AssertUnwindSafe(function));
    let mut run = Execution {
        time: start.elapsed(),
        returned: Some("null".into()),
        ..question.ended(Ending::Exited(0))
    };
    match returned.map(|value| serde_json::to_string(&value)) {
        Ok(Ok(value)) => run.returned = Some(value),
        Ok(Err(error)) => {
            run.ending = Ending::Prevented(format!("its value has no JSON: {error}").into())
        }
        Err(panic) => {
            run.stderr = format!("it panicked: {}", message_of(&*panic));
            run.ending = Ending::Exited(PANICKED);
        }
    }
    run
}

fn message_of(panic: &dyn Any) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref().copied()).unwrap_or_default()
}
