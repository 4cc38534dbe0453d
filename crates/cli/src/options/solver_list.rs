//! The solvers that `-s` names, where it takes several.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use nqueens_core::Solver;

use super::solver_name::SolverName;
use crate::exit::{Failure, Outcome};

#[derive(Args)]
pub(super) struct SolverList {
    /// Only these of our solvers
    #[arg(short, long, value_name = "A,B", value_delimiter = ',', value_parser = AnyName)]
    solver: Vec<String>,
}

impl SolverList {
    /// As they were typed.
    pub(super) fn names(&self) -> Vec<String> {
        self.solver.clone()
    }

    /// What `-s` gave, in its order, each once.
    pub(super) fn solvers(&self) -> Outcome<Vec<Arc<dyn Solver>>> {
        let mut solvers = Vec::new();
        let mut names = HashSet::new();
        for name in &self.solver {
            let solver = nqueens_solvers::named(name)
                .map_err(|error| Failure::error(format!("-s {name}: {error}")))?;
            if names.insert(solver.info().name) {
                solvers.push(solver);
            }
        }
        Ok(solvers)
    }
}

/// Help and completions offer our solvers, but a saved result may hold other names.
#[derive(Clone)]
struct AnyName;

impl TypedValueParser for AnyName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        Ok(StringValueParser::new().parse_ref(command, argument, value)?.trim().into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        SolverName.possible_values()
    }
}
