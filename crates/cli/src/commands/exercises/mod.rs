//! The commands that set an exercise or check one.

pub(super) mod map;
mod puzzle;
mod sample;
mod show;

use clap::{Subcommand, ValueEnum};
use nqueens_exercises::{ExerciseError, Medium};

use crate::console;
use crate::exit::{Exit, Failure, Outcome};
use crate::watch::Watch;

#[derive(Subcommand)]
pub(crate) enum Exercise {
    Show(show::Show),
    Puzzle(puzzle::Puzzle),
    Sample(sample::Sample),
}

impl Exercise {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Show(command) => command.run(),
            Self::Puzzle(command) => command.run(),
            Self::Sample(command) => command.run(),
        }
    }
}

/// What `--format` takes where boards are drawn.
#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Drawing {
    /// In colour on a terminal
    Text,
    /// One picture
    Svg,
    /// A whole document, for pdflatex
    Latex,
}

fn medium(format: Option<Drawing>) -> Medium {
    match format {
        Some(Drawing::Svg) => Medium::Svg,
        Some(Drawing::Latex) => Medium::Latex,
        _ if console::has_colour() => Medium::Coloured,
        _ => Medium::Text,
    }
}

/// Why a watched exercise has no result.
fn explain(error: ExerciseError, watch: &Watch) -> Failure {
    match error {
        ExerciseError::Search { solver, error } => watch.explain(&solver, error),
        ExerciseError::TooFewPuzzles { .. } => Failure::new(Exit::No, error),
        error => error.into(),
    }
}
