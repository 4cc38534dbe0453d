use std::path::{Path, PathBuf};

use clap::Args;
use nqueens_core::{Board, Flaw, Square};
use nqueens_formats::{Dialect, Ignore, Placements, Queens, read_board};
use serde::Serialize;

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
    /// Read the file in this layout, and in no other
    #[arg(long, value_name = "DIALECT", value_parser = values::dialect())]
    input_format: Option<Dialect>,
    /// This is a queen in its grids, and every other mark is empty
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    queen: Option<String>,
    /// Leave out the lines of the file that match; may be repeated
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    ignore: Vec<String>,
    /// Hold them to this board's size, fixed queens and blocked squares too
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Read the board in this layout, and in no other
    #[arg(long, value_name = "DIALECT", requires = "board", value_parser = values::dialect())]
    board_format: Option<Dialect>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Valid {
    placements: String,
    valid: bool,
}

#[derive(Serialize)]
struct Invalid {
    attack: Option<Attack>,
    line: usize,
    /// The number of the first invalid placement, from 1.
    placement: usize,
    placements: String,
    reason: String,
    valid: bool,
}

#[derive(Serialize)]
struct Attack {
    along: String,
    first: [usize; 2],
    second: [usize; 2],
}

/// The first placement that is no solution.
struct Fault {
    flaw: Flaw,
    placement: usize,
    line: usize,
}

impl Verify {
    pub(crate) fn run(self) -> Outcome {
        if files::is_standard(&self.file) && self.board.as_deref().is_some_and(files::is_standard) {
            return Err(Failure::error("stdin cannot be both the placements and the board"));
        }
        let dialect = self.input_format.unwrap_or_default();
        let ignore = Ignore::new(&self.ignore)
            .map_err(|error| Failure::error(format!("--ignore {error}")))?;
        if self.ignore.is_empty() {
            files::check_lines(&self.file)?;
        }
        let placements = match &self.queen {
            Some(mark) => {
                let redrawn = |bytes: &[u8]| nqueens_external::redraw(bytes, mark);
                files::read_with(&self.file, |bytes| {
                    Placements::read(redrawn(bytes).as_bytes(), dialect, &ignore)
                })?
            }
            None => {
                files::stream_to(&self.file, |input| Placements::read(input, dialect, &ignore))?
            }
        };
        let fault = match &self.board {
            Some(path) => {
                let board = self.read_board(path, &placements)?;
                first_fault(placements.iter_on(&board), Some(&board))
            }
            None => first_fault(placements.iter(), None),
        };
        let count = placements.count();
        match fault {
            Some(fault) => self.reject(&fault, count),
            None if self.json => {
                console::print_json(&Valid { placements: count.to_string(), valid: true })
            }
            None => console::print_line("valid"),
        }
    }

    /// A board that does not give its size has that of the placements.
    fn read_board(&self, path: &Path, placements: &Placements) -> Outcome<Board> {
        let dialect = self.board_format.unwrap_or_default();
        files::read_with(path, |bytes| {
            read_board(bytes, dialect, None).or_else(|error| {
                let size = placements.iter().next().map(|(_, queens)| queens.size());
                read_board(bytes, dialect, size).map_err(|_| error)
            })
        })
    }

    fn reject(&self, fault: &Fault, count: usize) -> Outcome {
        let &Fault { ref flaw, placement, line } = fault;
        match count {
            _ if self.json => console::print_json(&Invalid {
                attack: attack_in(flaw),
                line,
                placement,
                placements: count.to_string(),
                reason: flaw.to_string(),
                valid: false,
            }),
            1 => console::print_line(format!("invalid: {flaw}")),
            _ => console::print_line(format!(
                "invalid: in placement {placement} (line {line}), {flaw}"
            )),
        }?;
        Ok(Exit::No)
    }
}

/// Without a board, each is held to the one that the file states for it.
fn first_fault(
    placements: impl Iterator<Item = (usize, Queens)>,
    board: Option<&Board>,
) -> Option<Fault> {
    (1..).zip(placements).find_map(|(placement, (line, queens))| {
        let flaw = queens.verify(board.unwrap_or(&queens.board())).err()?;
        Some(Fault { flaw, placement, line })
    })
}

fn attack_in(flaw: &Flaw) -> Option<Attack> {
    let Flaw::Attack(attack) = flaw else { return None };
    let pair = |square: Square| [square.row, square.column];
    let along = attack.line.to_string();
    Some(Attack { along, first: pair(attack.first), second: pair(attack.second) })
}
