use std::collections::HashSet;
use std::sync::Arc;

use nqueens_compare::{AsSolver, UserCode};
use nqueens_core::{Info, Solver, Task, Unsupported};

use crate::Function;
use crate::error::{Error, Result};

/// Who is checked or timed, and on what.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Entrants {
    /// Ours, or any others. By default a benchmark has all of ours, and so has a check of no
    /// function or program.
    pub solvers: Option<Vec<Arc<dyn Solver>>>,
    /// Functions of yours.
    pub functions: Vec<Function>,
    /// Programs in any language.
    #[cfg(feature = "programs")]
    pub programs: Vec<Arc<crate::Program>>,
    /// The solvers' tasks. With none, they do those of the functions and programs, or else all.
    pub tasks: Vec<Task>,
}

impl From<Vec<Arc<dyn Solver>>> for Entrants {
    fn from(solvers: Vec<Arc<dyn Solver>>) -> Self {
        Self { solvers: Some(solvers), ..Self::default() }
    }
}

impl From<Function> for Entrants {
    fn from(function: Function) -> Self {
        Self { functions: vec![function], ..Self::default() }
    }
}

#[cfg(feature = "programs")]
impl Entrants {
    /// Builds a hand-in to do this task: a source file, folder, notebook or zip, in Python, C, C++,
    /// Java, JavaScript or Rust. This is no sandbox: it runs with your rights.
    pub fn hand_in(path: impl Into<std::path::PathBuf>, task: Task) -> Result<Self> {
        use nqueens_programs::{Builder, HandIn};
        let path = path.into();
        let builder = HandIn::open(&path)
            .and_then(|hand_in| Builder::new(hand_in, &[], None, &Default::default()));
        let program = builder.and_then(|builder| builder.program(task.into(), &Default::default()));
        let program =
            program.map_err(|error| Error::BadInput(format!("{}: {error}", path.display())))?;
        Ok(Self { programs: vec![Arc::new(program)], ..Self::default() })
    }
}

impl Entrants {
    pub(super) fn user_programs(&self) -> Vec<Arc<dyn UserCode>> {
        #[cfg(feature = "programs")]
        return self.programs.iter().map(|program| Arc::clone(program) as _).collect();
        #[cfg(not(feature = "programs"))]
        Vec::new()
    }

    pub(super) fn user_functions(&self) -> Vec<Arc<dyn UserCode>> {
        self.functions.iter().map(|function| Arc::new(function.clone()) as _).collect()
    }

    /// The programs and the functions, as solvers.
    pub(super) fn user_code(&self) -> Vec<Arc<dyn Solver>> {
        self.user_programs()
            .into_iter()
            .chain(self.user_functions())
            .map(AsSolver::shared)
            .collect()
    }

    /// Each once, in the usual order.
    pub(super) fn tasks(&self) -> Vec<Task> {
        let theirs = self.user_code();
        let is_wanted = |task: &Task| match self.tasks.is_empty() {
            true => theirs.is_empty() || theirs.iter().any(|code| code.info().can(*task)),
            false => self.tasks.contains(task),
        };
        Task::EVERY.iter().copied().filter(is_wanted).collect()
    }

    /// The solvers that take part, which are all of ours unless others are named. One that this
    /// machine cannot run, or that `admits` refuses, is left out. It is an error if nobody is left.
    pub(super) fn participants(
        &self,
        admits: impl Fn(&Info) -> Result<(), Unsupported>,
    ) -> Result<Participants> {
        let asked = self.solvers.clone().unwrap_or_else(nqueens_solvers::all);
        if self.tasks().is_empty() && !asked.is_empty() {
            return Err(Error::bad_input(
                "the task valid is for your own code, and for none of our solvers",
            ));
        }
        let own_code = self.user_code();
        let mut seen = HashSet::new();
        let mut names = asked.iter().chain(&own_code).map(|solver| solver.info().name);
        if let Some(name) = names.find(|name| !seen.insert(name.clone())) {
            return Err(Error::BadInput(format!("two entrants are named {name:?}")));
        }
        let (mut solvers, mut refusals) = (Vec::new(), Vec::new());
        for solver in asked {
            let info = solver.info();
            match admits(&info).map(|()| solver.availability()) {
                Ok(Ok(())) => solvers.push(solver),
                // Nobody named it, so nobody will miss it.
                Err(_) if self.solvers.is_none() => {}
                Err(reason) | Ok(Err(reason)) => refusals.push((info.name, reason)),
            }
        }
        if solvers.is_empty() && own_code.is_empty() && !refusals.is_empty() {
            let (name, reason) = refusals.swap_remove(0);
            return Err(Error::of_solver(&name, reason));
        }
        let sentence = |(name, reason)| format!("{name} {reason}. It is left out.");
        Ok(Participants { solvers, left_out: refusals.into_iter().map(sentence).collect() })
    }
}

/// The solvers that take part, and a sentence for each that cannot.
pub(super) struct Participants {
    pub(super) solvers: Vec<Arc<dyn Solver>>,
    pub(super) left_out: Vec<String>,
}
