use std::path::PathBuf;

use clap::Args;
use nqueens_compare::Sizes;
use nqueens_core::{Board, Square};
use nqueens_formats::{Dialect, Reader};

use super::values;
use crate::exit::{CommandResult, Failure};
use crate::{console, files};

/// The board to solve.
#[derive(Args)]
pub(crate) struct BoardOptions {
    /// The size of the board
    #[arg(value_name = "N", required_unless_present = "board", value_parser = size_or_range)]
    size: Option<Sizes>,
    /// Read a board with queens placed or squares blocked; `-` is stdin
    #[arg(long, value_name = "FILE", help_heading = "Your own board")]
    pub(crate) board: Option<PathBuf>,
    /// Read the file in this layout, and in no other
    #[arg(long, value_name = "DIALECT", requires = "board", value_parser = values::dialect(), help_heading = "Your own board")]
    #[arg(hide_short_help = true)]
    input_format: Option<Dialect>,
    /// Fix a queen on this square, counting from 0; may be repeated
    #[arg(long, value_name = "ROW,COL", value_parser = values::square, help_heading = "Your own board")]
    place: Vec<Square>,
    /// Keep queens off this square; may be repeated
    #[arg(long, value_name = "ROW,COL", value_parser = values::square, help_heading = "Your own board")]
    block: Vec<Square>,
}

fn size_or_range(text: &str) -> Result<Sizes, String> {
    match text.contains("..") {
        true => Sizes::to_check(text).map_err(|error| error.to_string()),
        false => values::size(text).map(|size| (size..=size).into()),
    }
}

impl BoardOptions {
    /// Every size that was given, for the command that takes a range.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        self.size.iter().flat_map(Sizes::every).collect()
    }

    /// The size, if one was given.
    pub(crate) fn size(&self) -> CommandResult<Option<usize>> {
        match self.sizes()[..] {
            [_, _, ..] => {
                Err(Failure::error("this takes one size; only a plain `count` takes a range"))
            }
            ref sizes => Ok(sizes.first().copied()),
        }
    }

    /// The board. If its fixed queens rule out every solution, stderr says how.
    pub(crate) fn board(&self) -> CommandResult<Board> {
        self.board_of(self.size()?)
    }

    /// The same for one size of a range.
    pub(crate) fn board_of(&self, size: Option<usize>) -> CommandResult<Board> {
        let dialect = self.input_format.unwrap_or_default();
        let board = match &self.board {
            Some(path) => {
                let read = Reader::from(dialect).board(&files::read(path)?, size);
                files::board_in(path, read, "--input-format")?
            }
            None => Board::new(size.unwrap_or(0))?,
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
