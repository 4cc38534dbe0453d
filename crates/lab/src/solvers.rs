//! Our solvers: by name, and as JSON.

use std::sync::Arc;

use nqueens_core::{Family, Order, Solver, SolverOption, Task, Unsupported};
use serde::Serialize;

use crate::error::Result;

/// The solver of this name. `NAME:KEY=VALUE:KEY=VALUE` sets its options.
pub fn solver(name: &str) -> Result<Arc<dyn Solver>> {
    Ok(nqueens_solvers::named(name.trim())?)
}

/// The solvers that these names stand for, each once. A name may be that of a family. Commas
/// part names too, and several values of
/// an option give a solver for each: `genetic:population=10,50`.
#[cfg(feature = "system")]
pub fn solvers(names: &[impl AsRef<str>]) -> Result<Vec<Arc<dyn Solver>>> {
    use crate::Error;

    let is_name = |word: &str| solver(word).is_ok() || nqueens_solvers::family(word).is_some();
    let mut solvers = Vec::new();
    for name in nqueens_compare::expand_sweeps(names, is_name).map_err(Error::bad_input)? {
        let named = |error| Error::BadInput(format!("{name}: {error}"));
        match nqueens_solvers::family(&name) {
            Some(family) => solvers.extend(family),
            None => solvers.push(solver(&name).map_err(named)?),
        }
    }
    let mut seen = std::collections::HashSet::new();
    solvers.retain(|solver| seen.insert(solver.info().name));
    Ok(solvers)
}

/// What a solver is and can do. Its JSON is an entry of `nqueens solvers --json`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Description {
    family: Option<&'static str>,
    idea: String,
    largest: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<&'static str>,
    /// Its name.
    pub name: String,
    options: Vec<OptionEntry>,
    /// The order in which it lists solutions, if it does.
    pub order: Option<&'static str>,
    source: String,
    /// The flags and commands that it takes, of those that not every solver does.
    pub takes: Vec<&'static str>,
    /// The names of its tasks.
    pub tasks: Vec<&'static str>,
    work_unit: Option<String>,
    /// Why it cannot run on this machine, if it cannot.
    pub unavailable: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct OptionEntry {
    default: String,
    meaning: &'static str,
    name: &'static str,
    values: String,
}

impl Description {
    /// Those of all our solvers, without their lessons.
    pub fn of_all() -> Vec<Self> {
        let brief = |solver: Arc<dyn Solver>| Self { lesson: None, ..Self::of(&*solver) };
        nqueens_solvers::all().into_iter().map(brief).collect()
    }

    /// That of one solver, with its lesson.
    pub fn of(solver: &dyn Solver) -> Self {
        let info = solver.info();
        let abilities = [
            (info.constrained_boards, "--board"),
            (info.any_queens, "--queens"),
            (info.random, "--seed"),
            (info.parallel, "--threads"),
            (info.traceable, "trace"),
        ];
        let order = if info.order == Order::Lexicographic { "lexicographic" } else { "as found" };
        let tasks = Task::EVERY.iter().filter(|&&task| info.can(task));
        Self {
            family: info.family.map(Family::name),
            largest: info.largest,
            lesson: Some(info.lesson),
            options: info.options.iter().map(OptionEntry::from).collect(),
            order: info.can(Task::All).then_some(order),
            takes: abilities.into_iter().filter_map(|(has, name)| has.then_some(name)).collect(),
            tasks: tasks.map(|task| task.name()).collect(),
            idea: info.idea,
            name: info.name,
            source: info.source,
            work_unit: info.work_unit,
            unavailable: solver.availability().err().map(|reason| match reason {
                Unsupported::Unavailable(cause) => cause,
                other => format!("it {other}"),
            }),
        }
    }
}

impl From<&SolverOption> for OptionEntry {
    fn from(option: &SolverOption) -> Self {
        Self {
            default: option.default.clone(),
            meaning: option.meaning,
            name: option.name,
            values: option.allowed.to_string(),
        }
    }
}
