use std::path::PathBuf;

use clap::Args;
use nqueens_core::{Board, Square};
use nqueens_formats::{Dialect, Reader};

use super::values;
use crate::exit::Outcome;
use crate::{console, files};

/// The board to solve.
#[derive(Args)]
pub(crate) struct Puzzle {
    /// The size of the board
    #[arg(value_name = "N", required_unless_present = "board", value_parser = values::size)]
    pub(crate) size: Option<usize>,
    /// Read a board with queens placed or squares blocked; `-` is stdin
    #[arg(long, value_name = "FILE", help_heading = "Your own board")]
    pub(crate) board: Option<PathBuf>,
    /// Read the file in this layout, and in no other
    #[arg(long, value_name = "DIALECT", requires = "board", value_parser = values::dialect(), help_heading = "Your own board")]
    input_format: Option<Dialect>,
    /// Fix a queen on this square, counting from 0; may be repeated
    #[arg(long, value_name = "ROW,COL", value_parser = values::square, help_heading = "Your own board")]
    place: Vec<Square>,
    /// Keep queens off this square; may be repeated
    #[arg(long, value_name = "ROW,COL", value_parser = values::square, help_heading = "Your own board")]
    block: Vec<Square>,
}

impl Puzzle {
    /// The board. If its fixed queens rule out every solution, stderr says how.
    pub(crate) fn board(&self) -> Outcome<Board> {
        let dialect = self.input_format.unwrap_or_default();
        let board = match &self.board {
            Some(path) => {
                let read = Reader::from(dialect).board(&files::read(path)?, self.size);
                files::board_in(path, read, "--input-format")?
            }
            None => Board::new(self.size.unwrap_or(0))?,
        };
        let board = board.with_fixed(self.place.clone())?.with_blocked(self.block.clone())?;
        if let Some(attack) = board.clash() {
            console::say(format!("note: {attack}"));
        } else if let Some(queen) = board.fixed().iter().find(|&&queen| board.is_blocked(queen)) {
            console::say(format!("note: the fixed queen at {queen} stands on a blocked square"));
        }
        Ok(board)
    }
}
