use std::path::PathBuf;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use nqueens_core::Board;
use nqueens_formats::{Dialect, Ignore};
use nqueens_lab::Reader;

use super::values;
use crate::exit::{CommandResult, Failure};
use crate::files;

/// A file of placements, for `verify` and `show`.
#[derive(Args)]
pub(crate) struct Answers {
    /// One placement or many; `-` is stdin
    pub(crate) file: PathBuf,
    /// Read the file in this layout, and in no other
    #[arg(long, value_name = "DIALECT", value_parser = values::dialect())]
    input_format: Option<Dialect>,
    /// This is a queen in its grids, and every other mark is empty
    #[arg(long, value_name = "MARK", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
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
}

impl Answers {
    /// How to read the file. What can be refused without reading it is refused here.
    pub(crate) fn reader(&self) -> CommandResult<Reader> {
        if files::is_standard(&self.file) && self.board.as_deref().is_some_and(files::is_standard) {
            return Err(Failure::error("stdin cannot be both the placements and the board"));
        }
        let mut reader = Reader::default();
        reader.dialect = self.input_format.unwrap_or_default();
        reader.queen.clone_from(&self.queen);
        reader.ignore = Ignore::new(&self.ignore)
            .map_err(|error| Failure::error(format!("--ignore {error}")))?;
        Ok(reader)
    }

    /// A board that does not give its size has that of the placements.
    pub(crate) fn board(
        &self,
        size: impl FnOnce() -> Option<usize>,
    ) -> CommandResult<Option<Board>> {
        let Some(path) = &self.board else { return Ok(None) };
        let reader = Reader::from(self.board_format.unwrap_or_default());
        let text = files::read(path)?;
        let read = reader
            .board(&text, None)
            .or_else(|error| reader.board(&text, size()).map_err(|_| error));
        files::board_in(path, read, "--board-format").map(Some)
    }
}
