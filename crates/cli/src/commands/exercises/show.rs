use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use nqueens_core::Board;
use nqueens_exercises::{ExerciseError, Position, Positions};
use nqueens_formats::{Dialect, Ignore, LARGEST_INPUT, read_board};

use super::{Drawing, medium};
use crate::exit::{Exit, Failure, Outcome};
use crate::options::values;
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
pub(crate) struct Show {
    /// One placement or many, or a board; `-` is stdin
    file: PathBuf,
    /// On each square, the pairs that are left if its row's queen moves there
    #[arg(long)]
    moves: bool,
    /// Read the file in this layout, and in no other
    #[arg(long, value_name = "DIALECT", value_parser = values::dialect())]
    input_format: Option<Dialect>,
    /// Leave out the lines of the file that match; may be repeated
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    ignore: Vec<String>,
    /// Draw them on this board, with its fixed queens and blocked squares
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Read the board in this layout, and in no other
    #[arg(long, value_name = "DIALECT", requires = "board", value_parser = values::dialect())]
    board_format: Option<Dialect>,
    /// How to draw them [default: text]
    #[arg(long, conflicts_with = "json")]
    format: Option<Drawing>,
    /// Print a JSON document for each, one to a line
    #[arg(long)]
    json: bool,
}

impl Show {
    pub(crate) fn run(self) -> Outcome {
        let mut positions = self.read(self.question()?.as_ref())?;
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

    fn question(&self) -> Outcome<Option<Board>> {
        let Some(path) = &self.board else { return Ok(None) };
        if files::is_standard(path) && files::is_standard(&self.file) {
            return Err(Failure::error("stdin cannot be both the placements and the board"));
        }
        let dialect = self.board_format.unwrap_or_default();
        files::read_with(path, |bytes| read_board(bytes, dialect, None)).map(Some)
    }

    fn read(&self, question: Option<&Board>) -> Outcome<Vec<Position>> {
        let ignore = Ignore::new(&self.ignore)
            .map_err(|error| Failure::error(format!("--ignore {error}")))?;
        let is_standard = files::is_standard(&self.file);
        let name = if is_standard { Path::new("stdin") } else { &self.file }.display();
        let fault = |cause: String| Failure::error(format!("{name}: {cause}"));
        let bytes = content(&self.file).map_err(|error| fault(error.to_string()))?;
        let dialect = self.input_format.unwrap_or_default();
        let read =
            Positions::read(&bytes, dialect, &ignore, question).map_err(|error| match &error {
                ExerciseError::Read(unread) if let Some(flag) = unread.remedy() => {
                    fault(format!("{error}; settle it with {flag}"))
                }
                _ => fault(error.to_string()),
            })?;
        for note in &read.notes {
            console::say(format!("note: {name}: {note}"));
        }
        Ok(read.positions)
    }
}

/// No more than the readers need to tell that a file is too long.
fn content(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if files::is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(LARGEST_INPUT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
