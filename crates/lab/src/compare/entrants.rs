use std::collections::HashSet;
use std::sync::Arc;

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
        let paths = [path.into()];
        let convention = nqueens_external::Convention::default();
        let (cancel, progress) = Default::default();
        let mut built =
            nqueens_sources::build_all_for(&paths, task.into(), &convention, 1, &cancel, &progress);
        let program = built.remove(0);
        let program =
            program.map_err(|error| Error::BadInput(format!("{}: {error}", paths[0].display())))?;
        Ok(Self { programs: vec![Arc::new(program)], ..Self::default() })
    }
}

impl Entrants {
    /// The programs and the functions.
    pub(super) fn guests(&self) -> Vec<Arc<dyn Solver>> {
        let mut guests: Vec<Arc<dyn Solver>> = Vec::new();
        #[cfg(feature = "programs")]
        guests.extend(self.programs.iter().map(|program| Arc::clone(program) as _));
        guests.extend(self.functions.iter().map(|function| Arc::new(function.clone()) as _));
        guests
    }

    /// Each once, in the usual order.
    pub(super) fn tasks(&self) -> Vec<Task> {
        let guests = self.guests();
        let is_wanted = |task: &Task| match self.tasks.is_empty() {
            true => guests.is_empty() || guests.iter().any(|guest| guest.info().can(*task)),
            false => self.tasks.contains(task),
        };
        Task::EVERY.iter().copied().filter(is_wanted).collect()
    }

    /// The solvers that take part, which are all of ours unless others are named.
    pub(super) fn hosts(&self) -> Result<Vec<Arc<dyn Solver>>> {
        let hosts = self.solvers.clone().unwrap_or_else(nqueens_solvers::all);
        if self.tasks().is_empty() && !hosts.is_empty() {
            return Err(Error::bad_input(
                "the task valid is for your own code, and for none of our solvers",
            ));
        }
        let mut seen = HashSet::new();
        let mut names = hosts.iter().cloned().chain(self.guests()).map(|solver| solver.info().name);
        match names.find(|name| !seen.insert(name.clone())) {
            Some(name) => Err(Error::BadInput(format!("two entrants are named {name:?}"))),
            None => Ok(hosts),
        }
    }
}
