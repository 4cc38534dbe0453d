use std::io::{self, Write};
use std::path::Path;

use nqueens_core::Board;
use nqueens_formats::{Dialect, Reader};
use tempfile::NamedTempFile;

use crate::exit::CommandResult;
use crate::files;

/// A board with the text that it was read from, so that another process can read it too.
pub(crate) struct BoardFile {
    pub(crate) name: String,
    pub(crate) board: Board,
    pub(super) dialect: Dialect,
    text: Vec<u8>,
}

impl BoardFile {
    pub(crate) fn read(
        name: String,
        path: &Path,
        dialect: Dialect,
        size: Option<usize>,
    ) -> CommandResult<Self> {
        let text = files::read(path)?;
        let board =
            files::board_in(path, Reader::from(dialect).board(&text, size), "--board-format")?;
        Ok(Self { name, board, dialect, text })
    }

    /// The first file may have been a pipe.
    pub(super) fn copy(&self) -> io::Result<NamedTempFile> {
        let mut copy = NamedTempFile::new()?;
        copy.write_all(&self.text)?;
        Ok(copy)
    }
}
