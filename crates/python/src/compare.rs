//! Checks and benchmarks. Each comes back as its exports, by their names.

use std::collections::BTreeMap;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use nqueens_judge::Duty;
use nqueens_lab::parts::study::plots_of;
use nqueens_lab::{
    Bench, Check, Checked, Error, Figure, Function, Ignore, Reader, Reply, Report, Sizes, Solver,
    Style,
};
use pulldown_cmark::{Options, Parser, html};
use pyo3::prelude::*;

use crate::error::{bad_input, raised};
use crate::values::{self, Value, optional};
use crate::worker::{self, Caller};

/// Every run is kept in the records.
const MOST_RUNS: usize = 1_000_000;
const MOST_ITEMS: usize = 100_000;

type Exports = BTreeMap<&'static str, String>;

/// One call of a function.
#[pyclass(frozen, module = "nqueens_lab._native")]
pub(crate) struct Question(nqueens_lab::Question);

#[pymethods]
impl Question {
    #[getter]
    fn n(&self) -> usize {
        self.0.size
    }

    #[getter]
    fn placement(&self) -> Option<Vec<u32>> {
        self.0.placement.clone()
    }

    #[getter]
    fn is_late(&self) -> bool {
        self.0.cancel.is_cancelled()
    }
}

/// `Reply` in `_functions.py`.
#[derive(FromPyObject)]
struct Replied {
    value: String,
    printed: String,
    traceback: Option<String>,
    seconds: f64,
    hindrance: Option<String>,
}

impl From<Replied> for Reply {
    fn from(replied: Replied) -> Self {
        Self {
            value: replied.value,
            has_printed: !replied.printed.trim().is_empty(),
            status: replied.traceback.is_some().into(),
            stderr: replied.traceback.unwrap_or(replied.printed),
            time: Duration::try_from_secs_f64(replied.seconds).unwrap_or_default(),
            hindrance: replied.hindrance,
        }
    }
}

/// Solvers, and Python's functions.
#[pyclass(frozen, module = "nqueens_lab._native")]
#[derive(Clone)]
pub(crate) struct Entrants {
    solvers: Option<Vec<Arc<dyn Solver>>>,
    /// Each takes a `Question`, and gives a `Replied`.
    functions: Vec<(String, Arc<Py<PyAny>>)>,
    duty: Option<Duty>,
    reader: Reader,
}

#[pymethods]
impl Entrants {
    #[new]
    fn new(
        solvers: Option<Vec<String>>,
        functions: Vec<(String, Py<PyAny>)>,
        task: &Value<'_>,
        input_format: &Value<'_>,
        queen: &Value<'_>,
        ignore: &Value<'_>,
    ) -> PyResult<Self> {
        let duty = optional(task, |task| values::choice("task", task, Duty::EVERY, Duty::name))?;
        let ignore = values::items("ignore", ignore, MOST_ITEMS, |_, pattern| {
            values::text("a pattern to ignore", pattern)
        })?;
        if !functions.is_empty() && duty.is_none() {
            return Err(bad_input(
                "say what the function does: task=\"count\", \"all\" or \"one\"",
            ));
        } else if functions.is_empty() && duty == Some(Duty::Validate) {
            return Err(bad_input("the task valid is for functions"));
        } else if functions.is_empty()
            && !(input_format.is_none() && queen.is_none() && ignore.is_empty())
        {
            return Err(bad_input("input_format, queen and ignore are for functions"));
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
        let functions = functions.into_iter().map(|(name, ask)| (name, Arc::new(ask))).collect();
        Ok(Self { solvers: solvers.transpose()?, functions, duty, reader })
    }

    fn check(
        &self,
        sizes: Option<&str>,
        timeout: &Value<'_>,
        runs: &Value<'_>,
        seed: &Value<'_>,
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
        show: &Value<'_>,
        budget: &Value<'_>,
        timeout: &Value<'_>,
        runs: &Value<'_>,
        threads: &Value<'_>,
        seed: &Value<'_>,
    ) -> PyResult<Exports> {
        if self.duty == Some(Duty::Validate) {
            return Err(bad_input("the task valid can be checked, but not timed"));
        }
        let mut bench = Bench::default();
        bench.sizes = sizes.map(str::parse).transpose().map_err(bad_sizes)?;
        bench.figures = values::items("show", show, Figure::EVERY.len(), |_, figure| {
            values::choice("show", figure, Figure::EVERY, Figure::name)
        })?;
        if bench.figures.is_empty() {
            return Err(bad_input("show must name a figure, such as 'time'"));
        }
        bench.budget = optional(budget, |budget| values::seconds("budget", budget))?;
        bench.timeout = optional(timeout, |timeout| values::seconds("timeout", timeout))?;
        bench.runs = optional(runs, |runs| values::positive("runs", runs, MOST_RUNS))?;
        bench.threads = values::items("threads", threads, MOST_ITEMS, |_, k| values::threads(k))?;
        bench.seed = values::whole("seed", seed)?;
        let entrants = self.clone();
        worker::run_with_caller(seed.py(), move |monitor, caller| {
            bench.entrants = entrants.asked_through(caller, 1);
            bench.monitor = monitor.clone();
            bench_exports(&bench.run()?, &bench.figures)
        })
    }
}

impl Entrants {
    fn asked_through(self, caller: &Caller, runs: usize) -> nqueens_lab::Entrants {
        let mut entrants = nqueens_lab::Entrants::default();
        entrants.solvers = self.solvers;
        let Some(duty) = self.duty else { return entrants };
        entrants.tasks.extend(duty.task());
        for (name, ask) in self.functions {
            let caller = caller.clone();
            let function = Function::replying(&name, duty, move |question| {
                reply(&caller, Arc::clone(&ask), question.clone())
            });
            entrants.functions.push(function.with_reader(self.reader.clone()).with_runs(runs));
        }
        entrants
    }
}

/// If the caller has left, nobody reads the reply.
fn reply(caller: &Caller, ask: Arc<Py<PyAny>>, question: nqueens_lab::Question) -> Reply {
    let (sender, replies) = mpsc::channel();
    caller.send(move |py| {
        let replied: Replied = ask.bind(py).call1((Question(question),))?.extract()?;
        drop(sender.send(replied.into()));
        Ok(())
    });
    replies.recv().unwrap_or_default()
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

fn bench_exports(report: &Report, figures: &[Figure]) -> Result<Exports, Error> {
    let lacks_curves = figures.contains(&Figure::Convergence) && !Figure::Convergence.is_in(report);
    if lacks_curves && report.has_results() && report.faults().is_empty() {
        let cause = "convergence needs a search that improves a full board, such as annealing";
        return Err(Error::BadInput(cause.into()));
    }
    let overview = report.overview(figures);
    let faults = report.faults().join("\n\n");
    // Indented, they are a block of code in Markdown.
    let faults: String = faults.lines().map(|line| format!("\n    {line}")).collect();
    let markdown = overview.render(Style::Markdown) + &faults;
    let svg = plots_of(report, figures).map_err(|error| Error::Failed(error.to_string()))?;
    Ok(Exports::from([
        ("table", overview.render(Style::Plain) + &faults),
        ("html", to_html(&markdown)),
        ("markdown", markdown),
        ("latex", overview.render(Style::Latex)),
        ("csv", report.to_csv()),
        ("runs", report.runs_csv()),
        ("json", report.to_json()),
        ("svg", svg),
    ]))
}

fn to_html(markdown: &str) -> String {
    // The classes keep Jupyter from setting what lies between two dollars as mathematics.
    let mut page = String::from("<div class=\"tex2jax_ignore mathjax_ignore\">\n");
    html::push_html(&mut page, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    page + "</div>\n"
}
