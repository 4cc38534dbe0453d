use clap::Args;
use nqueens_core::Square;
use nqueens_study::Chances;

use crate::console;
use crate::exit::CommandResult;
use crate::options::values;

/// Print the chance that a second queen, placed at random, is safe from the first
#[derive(Args)]
#[command(
    after_help = "Examples:\n  nqueens odds 8\n  nqueens odds 8 --at 3,3\n  nqueens odds 8 --map"
)]
pub(crate) struct OddsCommand {
    /// The size of the board
    #[arg(value_name = "N", value_parser = values::size)]
    size: usize,
    /// Put the first queen here, counting from 0 [default: at random]
    #[arg(long, value_name = "ROW,COL", value_parser = values::square)]
    at: Option<Square>,
    /// Also draw the chance for each square of the first queen
    #[arg(long)]
    map: bool,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl OddsCommand {
    pub(crate) fn run(self) -> CommandResult {
        let chances = Chances::new(self.size, self.at, self.map)?;
        if self.json { console::print_json(&chances) } else { console::print(chances.to_string()) }
    }
}
