//! A function of the caller's, marked as `nqueens check --function` marks one in a file: its value is
//! written as JSON, and the one judge reads that.

mod hearing;
mod solver;

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use nqueens_core::{Board, Cancel, Task};
use nqueens_judge::{Duty, Ending, Rules, Run, TELLING_SIZE};
use serde::Serialize;
use serde_json::Value;

use crate::Reader;

/// The status of a Rust program that has panicked.
const PANICKED: i32 = 101;

type Body = dyn Fn(&Question) -> Reply + Send + Sync;

/// A function of yours, to be checked or timed.
///
/// It runs on a thread of its own. A panic is a verdict. If it is late, it is left behind, and runs
/// on until it returns.
#[derive(Clone)]
pub struct Function {
    name: String,
    duty: Duty,
    reader: Reader,
    /// How often a check asks each question.
    runs: usize,
    body: Arc<Body>,
    /// Its runs at the sample sizes, once it has needed them as a solver.
    samples: OnceLock<Vec<Run>>,
}

/// One call of a function. This is for our binding to Python, and may change.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Question {
    pub size: usize,
    /// The one that it is to validate.
    pub placement: Option<Vec<u32>>,
    /// Set once nobody waits for the reply.
    pub cancel: Cancel,
}

/// What came of that call.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// What it returned, as JSON.
    pub value: String,
    pub has_printed: bool,
    /// With the traceback of any exception.
    pub stderr: String,
    /// That of a program which had ended in this way.
    pub status: i32,
    pub time: Duration,
    /// Why it could not be called.
    pub hindrance: Option<String>,
}

impl Function {
    /// One that gets n. It returns a count; a placement, or `None`; or all the solutions. Columns,
    /// grids and strings such as `".Q.."` are all read.
    pub fn new<T: Serialize>(
        name: &str,
        task: Task,
        function: impl Fn(usize) -> T + Send + Sync + 'static,
    ) -> Self {
        Self::replying(name, task.into(), move |question| reply(|| function(question.size)))
    }

    /// One that gets a placement, and says whether no two queens attack each other.
    pub fn validator(name: &str, is_safe: impl Fn(&[u32]) -> bool + Send + Sync + 'static) -> Self {
        Self::replying(name, Duty::Validate, move |question| {
            reply(|| is_safe(question.placement.as_deref().unwrap_or_default()))
        })
    }

    #[doc(hidden)]
    pub fn replying(
        name: &str,
        duty: Duty,
        body: impl Fn(&Question) -> Reply + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            duty,
            reader: Reader::default(),
            runs: 1,
            body: Arc::new(body),
            samples: OnceLock::new(),
        }
    }

    /// Settles how its value is read.
    #[must_use]
    pub fn with_reader(self, reader: Reader) -> Self {
        Self { reader, ..self }
    }

    /// Has a check ask each question so many times, for a function that is random.
    #[must_use]
    pub fn with_runs(self, runs: usize) -> Self {
        Self { runs: runs.max(1), ..self }
    }

    fn rules(&self) -> Rules {
        let mut rules = self.reader.rules(self.duty);
        rules.is_returned = true;
        rules
    }
}

fn reply<T: Serialize>(call: impl FnOnce() -> T) -> Reply {
    let start = Instant::now();
    let returned = catch_unwind(AssertUnwindSafe(call));
    let mut reply = Reply { time: start.elapsed(), ..Reply::default() };
    match returned.map(|value| serde_json::to_string(&value)) {
        Ok(Ok(value)) => reply.value = value,
        Ok(Err(error)) => reply.hindrance = Some(format!("its value has no JSON: {error}")),
        Err(panic) => {
            reply.stderr = format!("it panicked: {}", message_of(&*panic));
            reply.status = PANICKED;
        }
    }
    reply
}

fn message_of(panic: &dyn Any) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref().copied()).unwrap_or_default()
}

impl Question {
    /// The call as the judge takes it. With no reply, it was late.
    fn run(&self, board: &Board, reply: Option<Reply>) -> Run {
        let mut run = Run::printing(board.clone(), "");
        run.placement.clone_from(&self.placement);
        run.ending = Ending::OutOfTime;
        let Some(reply) = reply.filter(|_| !self.cancel.is_cancelled()) else { return run };
        let only_prints = reply.has_printed
            && reply.status == 0
            && matches!(reply.value.as_str(), "" | "null" | "true" | "false")
            && self.placement.is_none()
            && self.size >= TELLING_SIZE;
        run.ending = match reply.hindrance {
            Some(reason) => Ending::Hindered(reason),
            None if only_prints => {
                Ending::Hindered("its function prints, and returns no answer".into())
            }
            None => Ending::Exited(reply.status),
        };
        run.stdout = drawn_text(&reply.value).unwrap_or(reply.value).into();
        run.stderr = reply.stderr;
        run
    }
}

/// The text of a value that is a string, or a list of strings with line breaks in them.
fn drawn_text(json: &str) -> Option<String> {
    if json.starts_with('"') {
        return serde_json::from_str(json).ok();
    }
    let items: Vec<Value> = json.contains(r"\n").then(|| serde_json::from_str(json).ok())??;
    let texts: Option<Vec<_>> = items.iter().map(Value::as_str).collect();
    texts.map(|texts| texts.join("\n\n"))
}
