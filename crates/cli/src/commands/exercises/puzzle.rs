use std::num::NonZeroU32;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nqueens_lab::{Clues, puzzles};

use super::{Drawing, medium};
use crate::console;
use crate::exit::CommandResult;
use crate::options::values;
use crate::watch::{JobKind, Watch};

const EXAMPLES: &str = "\
No clue can be dropped, and no two puzzles are alike, even when turned or mirrored. If there are not
so many, the exit status is 1. A puzzle's effort is the number of queens that forward checking,
fewest squares first, places to find the solution and rule out any other.

Examples:
  nqueens puzzle 8
  nqueens puzzle 8 --count 30 --seed 7 --format latex > sheet.tex
  nqueens puzzle 8 --count 30 --seed 7 --format latex --key > key.tex
  nqueens puzzle 8 --number 12 --seed 7 | nqueens one --board -";

/// Make boards that have exactly one solution
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct PuzzleCommand {
    /// The size of the board
    #[arg(value_name = "N", value_parser = values::size)]
    size: usize,
    /// The clues: fixed queens, or blocked squares
    #[arg(long, value_name = "CLUES", default_value = "queens", value_parser = clues())]
    by: Clues,
    /// Make K puzzles, up to 1000; a larger K starts with the same ones
    #[arg(long, value_name = "K", default_value = "1", value_parser = values::positive)]
    count: NonZeroU32,
    /// Make only the puzzle that has this number, from 1
    #[arg(long, value_name = "I", conflicts_with = "count", value_parser = values::positive)]
    number: Option<NonZeroU32>,
    /// The same seed gives the same puzzles everywhere
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = values::whole)]
    seed: u64,
    /// Print the answers in place of the questions
    #[arg(long, conflicts_with = "json")]
    key: bool,
    /// How to draw them [default: text]
    #[arg(long, conflicts_with = "json")]
    format: Option<Drawing>,
    /// Stop after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Print one JSON document, with both questions and answers
    #[arg(long)]
    json: bool,
}

fn clues() -> impl TypedValueParser<Value = Clues> {
    let every = || Clues::EVERY.iter().copied();
    PossibleValuesParser::new(every().map(Clues::name))
        .try_map(move |name| every().find(|clues| clues.name() == name).ok_or("no such clues"))
}

impl PuzzleCommand {
    pub(crate) fn run(self) -> CommandResult {
        let first = self.number.map_or(1, NonZeroU32::get) as usize;
        let last = self.number.unwrap_or(self.count).get() as usize;
        let puzzles = Watch::start(JobKind::Quiet, self.timeout)?
            .over(|monitor| puzzles(self.size, self.by, first..=last, self.seed, monitor))?;
        if self.json {
            return console::print_json(&puzzles);
        }
        let sheet = if self.key { puzzles.key() } else { puzzles.sheet() };
        console::print(sheet.render(medium(self.format))?)
    }
}
