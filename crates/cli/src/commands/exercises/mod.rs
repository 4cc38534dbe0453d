//! The commands that set an exercise or check one.

mod puzzle;
mod sample;
mod show;

use clap::{Subcommand, ValueEnum};
use nqueens_lab::Medium;

use crate::console;
use crate::exit::CommandResult;

#[derive(Subcommand)]
pub(crate) enum Exercise {
    Show(show::ShowCommand),
    Puzzle(puzzle::PuzzleCommand),
    Sample(sample::SampleCommand),
}

impl Exercise {
    pub(crate) fn run(self) -> CommandResult {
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

pub(super) fn medium(format: Option<Drawing>) -> Medium {
    match format {
        Some(Drawing::Svg) => Medium::Svg,
        Some(Drawing::Latex) => Medium::Latex,
        _ if console::has_colour() => Medium::Coloured,
        _ => Medium::Text,
    }
}
