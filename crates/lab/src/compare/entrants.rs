use std::collections::HashSet;
use std::sync::Arc;

use nqueens_compare::{AsSolver, UserCode};
use nqueens_core::{Solver, Task};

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

    /// The solvers that take part, which are all of ours unless others are named.
    pub(super) fn chosen_solvers(&self) -> Result<Vec<Arc<dyn Solver>>> {
        let solvers = self.solvers.clone().unwrap_or_else(nqueens_solvers::all);
        if self.tasks().is_empty() && !solvers.is_empty() {
            return Err(Error::bad_input(
                "the task valid is for your own code, and for none of our solvers",
            ));
        }
        let mut seen = HashSet::new();
        let mut names =
            solvers.iter().cloned().chain(self.user_code()).map(|solver| solver.info().name);
        match names.find(|name| !seen.insert(name.clone())) {
            Some(name) => Err(Error::BadInput(format!("two entrants are named {name:?}"))),
            None => Ok(solvers),
        }
    }
}
