//! Writes placements.

mod format;
mod spelling;
mod svg;
mod table;

use std::io::{self, Write};

pub use format::{Format, WriteError};
pub use svg::svg_board;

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
        Ok(Self {
            out,
            table: RowTable::new(&spelling)?,
            spelling,
            written: 0,
            pictured: Vec::new(),
        })
    }

    /// Writes one placement.
    pub fn write(&mut self, columns: impl IntoIterator<Item = u32>) -> Result<(), WriteError> {
        let Self { out, spelling, .. } = self;
        let opening = spelling.opening(self.written == 0);
        match (spelling.format, &mut self.table) {
            (Format::Svg, _) if self.pictured.len() == svg::MOST_BOARDS => {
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
                self.out.write_all(svg::sheet(size, &self.pictured).as_bytes())?
            }
            _ => {}
        }
        Ok(self.out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(mut writer: Writer<Vec<u8>>, placements: &[&[u32]]) -> String {
        for columns in placements {
            writer.write(columns.iter().copied()).unwrap();
        }
        String::from_utf8(writer.finish().unwrap()).unwrap()
    }

    fn writer(format: Format, size: usize) -> Writer<Vec<u8>> {
        Writer::new(Vec::new(), format, size).unwrap()
    }

    #[test]
    fn each_format_has_its_text() {
        for (format, expected) in [
            (Format::List, "0 1\n1 0\n"),
            (Format::List1, "1 2\n2 1\n"),
            (Format::Tuple, "(0, 1)\n(1, 0)\n"),
            (Format::Board, "Q .\n. Q\n\n. Q\nQ .\n\n"),
            (Format::Pepcoding, "q\t-\t\n-\tq\t\n\n-\tq\t\nq\t-\t\n\n"),
            (Format::Leetcode, "[[\"Q.\",\".Q\"],[\".Q\",\"Q.\"]]\n"),
            (Format::Fen, "Q1/1Q\n1Q/Q1\n"),
            (Format::JsonItems, "[0,1],[1,0]"),
        ] {
            assert_eq!(text(writer(format, 2), &[&[0, 1], &[1, 0]]), expected);
        }
        assert_eq!(text(writer(Format::Tuple, 1), &[&[0]]), "(0,)\n");
        assert_eq!(text(writer(Format::Leetcode, 2), &[]), "[]\n");
    }

    #[test]
    fn the_table_changes_nothing_even_for_a_placement_that_does_not_fit() {
        for &format in Format::NAMED.iter().chain(&[Format::JsonItems]) {
            for size in [0, 1, 3, 4, 11, 64] {
                let fitting: Vec<u32> = (0..size).rev().collect();
                let too_long = fitting.repeat(3000);
                let placements: [&[u32]; 5] =
                    [&fitting, &[], &too_long, &[0, size, u32::MAX, 0], &[size]];
                let with_table = writer(format, size as usize);
                let without = Writer { table: None, ..writer(format, size as usize) };
                assert!(with_table.table.is_some());
                assert_eq!(text(with_table, &placements), text(without, &placements), "{format}");
            }
        }
    }
}
