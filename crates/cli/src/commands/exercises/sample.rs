use std::num::NonZeroU32;

use clap::Args;
use nqueens_lab::Format;

use crate::commands::placements;
use crate::console;
use crate::exit::CommandResult;
use crate::options::{BoardOptions, Limits, values};
use crate::watch::JobKind;

const EXAMPLES: &str = "\
Each is drawn on its own, so one may come twice. An empty board may have up to n = 24, where a
solution takes minutes. Your own board takes about ten times as long as counting it.

Examples:
  nqueens sample 8 --seed 7
  nqueens sample 12 --count 1000
  nqueens sample 8 --place 0,0 --count 3";

/// Print solutions drawn at random, each exactly as likely as any other
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SampleCommand {
    #[command(flatten)]
    puzzle: BoardOptions,
    /// Draw K solutions
    #[arg(long, value_name = "K", default_value = "1", value_parser = values::positive)]
    count: NonZeroU32,
    /// The same seed gives the same solutions everywhere
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = values::whole)]
    seed: u64,
    /// How to write a placement [default: board on a terminal, else list]
    #[arg(long, conflicts_with = "json", value_parser = values::format())]
    format: Option<Format>,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl SampleCommand {
    pub(crate) fn run(self) -> CommandResult {
        let Self { puzzle, count, seed, format, limits, json } = self;
        let board = limits.deadline().enforce(|| puzzle.board())?;
        let format = placements::format(format, json, board.size())?;
        let sample = limits.watch(JobKind::Quiet)?.over(|monitor| {
            limits.job(board, monitor).with_seed(seed).sample(count.get() as usize)
        })?;
        let solutions = sample.solutions.iter().map(|columns| columns.iter().copied());
        match format {
            Some(format) => placements::write(console::buffered(), format, sample.size, solutions)?,
            None => drop(console::print_json(&sample)?),
        }
        placements::outcome(!sample.solutions.is_empty())
    }
}
