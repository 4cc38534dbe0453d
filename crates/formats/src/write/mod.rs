//! Writes placements.

mod format;
mod spelling;
mod table;

use std::io::{self, Write};

use nqueens_render::board::{MOST_BOARDS, placements_svg};

pub use format::{Format, WriteError};

use spelling::Spelling;
use table::RowTable;

/// Streams placements of one size. Call [`finish`](Self::finish) to close the output.
pub struct Writer<W> {
    out: W,
    spelling: Spelling,
    table: Option<RowTable>,
    written: u128,
    /// A picture's size depends on its boards, so they alone are held back.
    pictured: Vec<Vec<u32>>,
}

impl<W: Write> Writer<W> {
    /// Writes nothing yet. `out` should be buffered.
    pub fn new(out: W, format: Format, size: usize) -> Result<Self, WriteError> {
        format.admits(size)?;
        let spelling = Spelling::new(format, size);
        let table = RowTable::new(&spelling)?;
        Ok(Self { out, spelling, table, written: 0, pictured: Vec::new() })
    }

    /// Writes one placement.
    pub fn write(&mut self, columns: impl IntoIterator<Item = u32>) -> Result<(), WriteError> {
        let Self { out, spelling, .. } = self;
        let opening = spelling.opening(self.written == 0);
        match (spelling.format, &mut self.table) {
            (Format::Svg, _) if self.pictured.len() == MOST_BOARDS => {
                return Err(WriteError::TooMany);
            }
            (Format::Svg, _) => self.pictured.push(columns.into_iter().collect()),
            (_, Some(table)) => table.write(out, spelling, opening, columns.into_iter())?,
            (_, None) => spelling.write(out, opening, columns.into_iter())?,
        }
        self.written += 1;
        Ok(())
    }

    /// How many placements have been written.
    pub fn written(&self) -> u128 {
        self.written
    }

    /// The output, to flush it.
    pub fn output(&mut self) -> &mut W {
        &mut self.out
    }

    /// Closes the output and hands it back.
    pub fn finish(mut self) -> io::Result<W> {
        let Spelling { format, size, .. } = self.spelling;
        match format {
            Format::Leetcode => {
                self.out.write_all(if self.written == 0 { b"[]\n" } else { b"]\n" })?
            }
            Format::Svg if self.written > 0 => {
                self.out.write_all(placements_svg(size, &self.pictured).as_bytes())?
            }
            _ => {}
        }
        Ok(self.out)
    }
}
