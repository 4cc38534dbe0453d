use clap::Args;
use nqueens_exercises::{Position, Positions};

use super::{Drawing, medium};
use crate::exit::{CommandResult, Exit};
use crate::options::Answers;
use crate::{console, files};

const EXAMPLES: &str = "\
It reads what `verify` or `--board` reads, and exits 0 whether or not that is a solution.

Examples:
  echo 4 5 6 3 4 5 6 5 | nqueens show - --moves
  nqueens show answer.txt --board puzzle.txt
  nqueens show answer.txt --format svg > answer.svg";

/// Draw any placement or board, with its attacking pairs
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ShowCommand {
    #[command(flatten)]
    answers: Answers,
    /// On each square, the pairs that are left if its row's queen moves there
    #[arg(long)]
    moves: bool,
    /// How to draw them [default: text]
    #[arg(long, conflicts_with = "json")]
    format: Option<Drawing>,
    /// Print a JSON document for each, one to a line
    #[arg(long)]
    json: bool,
}

impl ShowCommand {
    pub(crate) fn run(self) -> CommandResult {
        let mut positions = self.read()?;
        if self.moves {
            positions =
                positions.into_iter().map(Position::with_moves).collect::<Result<_, _>>()?;
        }
        if !self.json {
            return console::print(Position::sheet_of(&positions).render(medium(self.format))?);
        }
        for position in &positions {
            console::print_json(position)?;
        }
        Ok(Exit::Done)
    }

    fn read(&self) -> CommandResult<Vec<Position>> {
        let file = &self.answers.file;
        let reader = self.answers.reader()?;
        let text = files::read(file)?;
        let size = || Some(Positions::read(&text, &reader, None).ok()?.positions.first()?.size);
        let read = Positions::read(&text, &reader, self.answers.board(size)?.as_ref());
        let read = read.map_err(|error| files::unreadable(file, error.into()))?;
        files::say_notes(file, &read.notes);
        Ok(read.positions)
    }
}
