//! The solvers that `-s` names, where it takes several.

use std::ffi::OsStr;
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use nqueens_core::Solver;

use super::solver_name::SolverName;
use crate::exit::{CommandResult, Failure};

#[derive(Args)]
pub(super) struct SolverList {
    /// Only these solvers or families, of those that `nqueens solvers` lists. Several values of an
    /// option give a solver for each, as in genetic:population=10,50
    #[arg(short, long, value_name = "A,B", value_parser = AnyName, hide_possible_values = true)]
    solver: Vec<String>,
}

impl SolverList {
    /// Each list as it was typed.
    pub(super) fn names(&self) -> Vec<String> {
        self.solver.clone()
    }

    /// What `-s` gave, in its order, each once.
    pub(super) fn solvers(&self) -> CommandResult<Option<Vec<Arc<dyn Solver>>>> {
        let solvers = (!self.solver.is_empty()).then(|| nqueens_lab::solvers(&self.solver));
        solvers.transpose().map_err(|error| Failure::error(format!("-s {error}")))
    }
}

/// Completions offer our solvers, but a saved result may hold other names.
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
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        SolverName.possible_values()
    }
}
