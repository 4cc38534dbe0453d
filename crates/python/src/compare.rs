//! Checks and benchmarks. Each comes back as its exports, by their names.

use std::collections::BTreeMap;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use nqueens_compare as compare;
use nqueens_judge::{Ending, Execution, ProgramTask};
use nqueens_lab::parts::core::Cancel;
use nqueens_lab::{
    Bench, Check, Checked, Error, Function, Ignore, Measure, Reader, Report, Sizes, Solver, Style,
    Task,
};
use pulldown_cmark::{Options, Parser, html};
use pyo3::prelude::*;

use crate::error::{bad_input, raised};
use crate::values::{self, PyValue, optional};
use crate::worker::{self, Caller};

/// Every run is kept in the records.
const MOST_RUNS: usize = 1_000_000;
const MOST_ITEMS: usize = 100_000;

type Exports = BTreeMap<&'static str, String>;

/// One call of a function.
#[pyclass(name = "Question", frozen, module = "nqueens_lab._native")]
pub(crate) struct PyQuestion {
    asked: compare::Question,
    /// Set once nobody waits for the answer.
    cancel: Cancel,
}

#[pymethods]
impl PyQuestion {
    #[getter]
    fn n(&self) -> usize {
        self.asked.board.size()
    }

    #[getter]
    fn placement(&self) -> Option<Vec<u32>> {
        self.asked.placement.clone()
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.asked.seed
    }

    #[getter]
    fn is_late(&self) -> bool {
        self.cancel.is_cancelled()
    }
}

/// `Reply` in `_functions.py`.
#[derive(FromPyObject)]
struct PythonReply {
    value: String,
    printed: String,
    traceback: Option<String>,
    seconds: f64,
    gave_up: bool,
    obstacle: Option<String>,
}

impl PythonReply {
    fn to(self, question: &compare::Question) -> Execution {
        let ending = match self.obstacle {
            Some(cause) => Ending::Prevented(cause.into()),
            None if self.gave_up => Ending::GaveUp,
            None => Ending::Exited(self.traceback.is_some().into()),
        };
        Execution {
            returned: Some(self.value),
            stdout: self.printed.into(),
            stderr: self.traceback.unwrap_or_default(),
            time: Duration::try_from_secs_f64(self.seconds).unwrap_or_default(),
            ..question.ended(ending)
        }
    }
}

/// `Function` in `_functions.py`.
#[derive(Clone)]
struct PythonFunction {
    name: String,
    takes_seed: bool,
    /// Takes a `Question`, and gives a `Reply`.
    ask: Arc<Py<PyAny>>,
}

/// Solvers, and Python's functions.
#[pyclass(name = "Entrants", frozen, module = "nqueens_lab._native")]
#[derive(Clone)]
pub(crate) struct PyEntrants {
    solvers: Option<Vec<Arc<dyn Solver>>>,
    functions: Vec<PythonFunction>,
    task: Option<ProgramTask>,
    reader: Reader,
    incomplete: bool,
}

#[pymethods]
impl PyEntrants {
    #[new]
    fn new(
        solvers: Option<Vec<String>>,
        functions: Vec<(String, bool, Py<PyAny>)>,
        task: &PyValue<'_>,
        input_format: &PyValue<'_>,
        queen: &PyValue<'_>,
        ignore: &PyValue<'_>,
        incomplete: bool,
    ) -> PyResult<Self> {
        let task = optional(task, |task| {
            values::choice("task", task, ProgramTask::EVERY, ProgramTask::name)
        })?;
        let ignore = values::items("ignore", ignore, MOST_ITEMS, |_, pattern| {
            values::text("a pattern to ignore", pattern)
        })?;
        if !functions.is_empty() && task.is_none() {
            return Err(bad_input(
                "say what the function does: task=\"count\", \"all\" or \"one\"",
            ));
        } else if functions.is_empty() && task == Some(ProgramTask::Validate) {
            return Err(bad_input("the task valid is for functions"));
        } else if functions.is_empty()
            && !(input_format.is_none() && queen.is_none() && ignore.is_empty() && !incomplete)
        {
            return Err(bad_input("input_format, queen, ignore and incomplete are for functions"));
        } else if incomplete && task != Some(Task::One.into()) {
            return Err(bad_input("incomplete is for the task one"));
        }
        let mut reader = Reader::default();
        reader.dialect = optional(input_format, |name| values::dialect("input_format", name))?
            .unwrap_or_default();
        reader.queen = optional(queen, |queen| values::text("queen", queen))?;
        if reader.queen.as_deref() == Some("") {
            return Err(bad_input("queen must be a mark, such as 'Q'"));
        }
        reader.ignore =
            Ignore::new(&ignore).map_err(|error| bad_input(format!("ignore {error}")))?;
        let solvers = solvers.map(|names| match names.is_empty() {
            true => Ok(Vec::new()),
            false => nqueens_lab::solvers(&names).map_err(raised),
        });
        let function =
            |(name, takes_seed, ask)| PythonFunction { name, takes_seed, ask: Arc::new(ask) };
        let functions = functions.into_iter().map(function).collect();
        Ok(Self { solvers: solvers.transpose()?, functions, task, reader, incomplete })
    }

    fn check(
        &self,
        sizes: Option<&str>,
        timeout: &PyValue<'_>,
        runs: &PyValue<'_>,
        seed: &PyValue<'_>,
    ) -> PyResult<Exports> {
        let mut check = Check::default();
        check.sizes = sizes.map(Sizes::to_check).transpose().map_err(bad_sizes)?;
        check.timeout = values::seconds("timeout", timeout)?;
        check.seed = values::whole("seed", seed)?;
        let runs = values::positive("runs", runs, MOST_RUNS)?;
        if runs > 1 && self.functions.is_empty() {
            return Err(bad_input("runs is for functions"));
        }
        let entrants = self.clone();
        worker::run_with_caller(seed.py(), move |monitor, caller| {
            check.entrants = entrants.asked_through(caller, runs);
            check.monitor = monitor.clone();
            Ok(check_exports(&check.run()?))
        })
    }

    #[expect(clippy::too_many_arguments, reason = "Python's keywords")]
    fn bench(
        &self,
        sizes: Option<&str>,
        show: &PyValue<'_>,
        budget: &PyValue<'_>,
        timeout: &PyValue<'_>,
        runs: &PyValue<'_>,
        threads: &PyValue<'_>,
        seed: &PyValue<'_>,
        queens: &PyValue<'_>,
    ) -> PyResult<Exports> {
        if self.task == Some(ProgramTask::Validate) {
            return Err(bad_input("the task valid can be checked, but not timed"));
        }
        let mut bench = Bench::default();
        bench.sizes = sizes.map(str::parse).transpose().map_err(bad_sizes)?;
        bench.measures = values::items("show", show, Measure::EVERY.len(), |_, measure| {
            values::choice("show", measure, Measure::EVERY, Measure::name)
        })?;
        if bench.measures.is_empty() {
            return Err(bad_input("show must name a measure, such as 'time'"));
        }
        bench.budget = optional(budget, |budget| values::seconds("budget", budget))?;
        bench.timeout = optional(timeout, |timeout| values::seconds("timeout", timeout))?;
        bench.runs = optional(runs, |runs| values::positive("runs", runs, MOST_RUNS))?;
        bench.threads = values::items("threads", threads, MOST_ITEMS, |_, k| values::threads(k))?;
        bench.seed = values::whole("seed", seed)?;
        bench.queens = optional(queens, |queens| values::size("queens", queens))?;
        let entrants = self.clone();
        worker::run_with_caller(seed.py(), move |monitor, caller| {
            bench.entrants = entrants.asked_through(caller, 1);
            bench.monitor = monitor.clone();
            bench_exports(&bench.run()?, &bench.measures)
        })
    }
}

impl PyEntrants {
    fn asked_through(self, caller: &Caller, runs: usize) -> nqueens_lab::Entrants {
        let mut entrants = nqueens_lab::Entrants::default();
        entrants.solvers = self.solvers;
        let Some(task) = self.task else { return entrants };
        entrants.tasks.extend(task.task());
        for PythonFunction { name, takes_seed, ask } in self.functions {
            let caller = caller.clone();
            let function = Function::answering(&name, task, move |asked, cancel| {
                call(
                    &caller,
                    Arc::clone(&ask),
                    PyQuestion { asked: asked.clone(), cancel: cancel.clone() },
                )
            });
            let function = function.taking_seed(takes_seed).incomplete(self.incomplete);
            entrants.functions.push(function.with_reader(self.reader.clone()).with_runs(runs));
        }
        entrants
    }
}

fn call(caller: &Caller, ask: Arc<Py<PyAny>>, question: PyQuestion) -> Execution {
    let asked = question.asked.clone();
    let (sender, replies) = mpsc::channel();
    caller.send(move |py| {
        drop(sender.send(ask.bind(py).call1((question,))?.extract::<PythonReply>()?));
        Ok(())
    });
    // If the caller has left, nobody reads the result.
    replies.recv().map_or_else(|_| asked.ended(Ending::OutOfTime), |reply| reply.to(&asked))
}

fn bad_sizes(error: impl std::fmt::Display) -> PyErr {
    bad_input(format!("sizes: {error}"))
}

fn check_exports(checked: &Checked) -> Exports {
    let markdown = checked.render(Style::Markdown);
    Exports::from([
        ("table", checked.to_string()),
        ("html", to_html(&markdown)),
        ("markdown", markdown),
        ("csv", checked.agreement.to_csv()),
        ("json", checked.agreement.to_json()),
    ])
}

fn bench_exports(report: &Report, measures: &[Measure]) -> Result<Exports, Error> {
    let lacks_curves =
        measures.contains(&Measure::Convergence) && !Measure::Convergence.is_in(report);
    if lacks_curves && report.has_results() && report.faults().is_empty() {
        let cause = "convergence needs a search that improves a full board, such as annealing";
        return Err(Error::BadInput(cause.into()));
    }
    let overview = report.overview(measures);
    let faults = report.faults().join("\n\n");
    // Indented, they are a block of code in Markdown.
    let faults: String = faults.lines().map(|line| format!("\n    {line}")).collect();
    let markdown = overview.render(Style::Markdown) + &faults;
    Ok(Exports::from([
        ("table", overview.render(Style::Plain) + &faults),
        ("html", to_html(&markdown)),
        ("markdown", markdown),
        ("latex", overview.render(Style::Latex)),
        ("csv", report.to_csv()),
        ("runs", report.runs_csv()),
        ("convergence", report.convergence_csv()),
        ("json", report.to_json()),
        ("svg", report.plot(measures)),
    ]))
}

fn to_html(markdown: &str) -> String {
    // The classes keep Jupyter from setting what lies between two dollars as mathematics.
    let mut page = String::from("<div class=\"tex2jax_ignore mathjax_ignore\">\n");
    html::push_html(&mut page, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    page + "</div>\n"
}
