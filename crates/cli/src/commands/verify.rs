use std::path::PathBuf;

use clap::Args;
use nqueens_core::{Board, Flaw, Square};
use nqueens_formats::{Dialect, read_board, read_placements};
use serde_json::json;

use crate::exit::{Exit, Failure, Outcome};
use crate::options::values;
use crate::{console, files};

/// Say whether each placement in a file is a solution
#[derive(Args)]
#[command(
    after_help = "Examples:\n  nqueens verify answer.txt\n  nqueens all 8 | nqueens verify -"
)]
pub(crate) struct Verify {
    /// One placement or many; `-` is stdin
    file: PathBuf,
    /// Settle what the file leaves open
    #[arg(long, value_name = "DIALECT", value_parser = values::dialect())]
    input_format: Option<Dialect>,
    /// Hold them to this board's size, fixed queens and blocked squares too
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Settle what the board's file leaves open
    #[arg(long, value_name = "DIALECT", requires = "board", value_parser = values::dialect())]
    board_format: Option<Dialect>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub(crate) fn run(self) -> Outcome {
        if files::is_standard(&self.file) && self.board.as_deref().is_some_and(files::is_standard) {
            return Err(Failure::error("stdin cannot be both the placements and the board"));
        }
        let [dialect, board_dialect] =
            [self.input_format, self.board_format].map(Option::unwrap_or_default);
        let placements = files::read_with(&self.file, |bytes| read_placements(bytes, dialect))?;
        let size = placements.first().map(|(_, queens)| queens.size());
        let read = |path| {
            files::read_with(path, |bytes| {
                read_board(bytes, board_dialect, None)
                    .or_else(|error| read_board(bytes, board_dialect, size).map_err(|_| error))
            })
        };
        let board = self.board.as_deref().map(read).transpose()?;
        for (number, (line, queens)) in (1..).zip(&placements) {
            let plain = Board::new(queens.size())?;
            if let Err(flaw) = queens.verify(board.as_ref().unwrap_or(&plain)) {
                return self.reject(&flaw, number, *line, placements.len());
            }
        }
        match self.json {
            true => console::print_line(
                json!({ "valid": true, "placements": placements.len().to_string() }),
            ),
            false => console::print_line("valid"),
        }
    }

    fn reject(&self, flaw: &Flaw, number: usize, line: usize, of: usize) -> Outcome {
        let pair = |square: Square| [square.row, square.column];
        let attack = match flaw {
            Flaw::Attack(attack) => Some(
                json!({ "first": pair(attack.first), "second": pair(attack.second), "along": attack.line.to_string() }),
            ),
            _ => None,
        };
        console::print_line(match of {
            _ if self.json => json!({
                "valid": false, "placements": of.to_string(), "placement": number, "line": line,
                "reason": flaw.to_string(), "attack": attack,
            })
            .to_string(),
            1 => format!("invalid: {flaw}"),
            _ => format!("invalid: in placement {number} (line {line}), {flaw}"),
        })?;
        Ok(Exit::No)
    }
}
