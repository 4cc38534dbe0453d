use std::ffi::OsStr;
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};
use nqueens_core::{Info, Solver};

/// A solver by name, with any options. A wrong name gets the nearest, and completions get the list.
#[derive(Clone)]
pub(crate) struct SolverName;

impl TypedValueParser for SolverName {
    type Value = Arc<dyn Solver>;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        nqueens_lab::solver.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(nqueens_solvers::all().into_iter().map(|solver| in_help(solver.info()))))
    }
}

/// The solver's idea, and its options as they are typed.
fn in_help(info: Info) -> PossibleValue {
    let keys: Vec<_> = info.options.iter().map(|option| format!(":{}=…", option.name)).collect();
    let options = if keys.is_empty() { String::new() } else { format!(" [{}]", keys.join(" ")) };
    PossibleValue::new(info.name).help(info.idea + &options)
}
