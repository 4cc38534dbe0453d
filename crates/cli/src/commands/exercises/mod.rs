//! The commands that set an exercise or check one.

mod sample;

use clap::Subcommand;
use nqueens_exercises::ExerciseError;

use crate::exit::{Failure, Outcome};
use crate::watch::Watch;

#[derive(Subcommand)]
pub(crate) enum Exercise {
    Sample(sample::Sample),
}

impl Exercise {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Sample(command) => command.run(),
        }
    }
}

/// Why a watched exercise has no result.
fn explain(error: ExerciseError, watch: &Watch) -> Failure {
    match error {
        ExerciseError::Search { solver, error } => watch.explain(&solver, error),
        error => error.into(),
    }
}
