//! A small board has few different rows and millions of solutions, so each row is spelt only once.

use std::io::{self, Write};

use super::spelling::Spelling;

/// No long list is ever made of a larger board.
const LARGEST: usize = 64;
/// A row is copied as so many bytes, the fewest of these that hold it: far quicker than its own length.
const WIDTHS: [usize; 4] = [8, 32, 64, 3 * LARGEST];
const WIDEST: usize = WIDTHS[3];
/// Room for the rows of any placement that fits the board.
const ROOM: usize = (LARGEST * WIDEST).next_power_of_two();

pub(super) struct RowTable {
    /// For each column, the row whose queen stands there with a separator, and the length of that.
    rows: Vec<([u8; WIDEST], usize)>,
    longest: usize,
    /// Where a placement is put together.
    line: Box<[u8; ROOM + WIDEST]>,
}

impl RowTable {
    pub(super) fn new(spelling: &Spelling) -> io::Result<Option<Self>> {
        if spelling.size > LARGEST {
            return Ok(None);
        }
        let mut rows = vec![([0; WIDEST], 0); spelling.size];
        for (column, (text, len)) in (0..).zip(&mut rows) {
            let mut rest = &mut text[..];
            spelling.write_row(&mut rest, column)?;
            rest.write_all(spelling.separator)?;
            *len = WIDEST - rest.len();
        }
        let longest = rows.iter().map(|&(_, len)| len).max().unwrap_or(0);
        Ok(Some(Self { rows, longest, line: Box::new([0; _]) }))
    }

    /// Writes just what [`Spelling::write`] would.
    #[inline]
    pub(super) fn write(
        &mut self,
        out: &mut impl Write,
        spelling: &Spelling,
        opening: &[u8],
        mut columns: impl Iterator<Item = u32>,
    ) -> io::Result<()> {
        let start = self.append_short(0, opening);
        let (mut end, misfit) = match WIDTHS.iter().position(|&width| self.longest <= width) {
            Some(0) => self.append_rows::<{ WIDTHS[0] }>(start, &mut columns),
            Some(1) => self.append_rows::<{ WIDTHS[1] }>(start, &mut columns),
            Some(2) => self.append_rows::<{ WIDTHS[2] }>(start, &mut columns),
            _ => self.append_rows::<WIDEST>(start, &mut columns),
        };
        if let Some(column) = misfit {
            // This is no solution, so it may as well go on slowly.
            return spelling.write(out, &self.line[..end], std::iter::once(column).chain(columns));
        } else if end > start {
            end -= spelling.separator.len();
        }
        end = self.append_short(end, spelling.closing);
        out.write_all(&self.line[..end])
    }

    /// Puts rows at `end`. Returns the new end, and any column that did not fit the board or the line.
    #[inline]
    fn append_rows<const WIDTH: usize>(
        &mut self,
        mut end: usize,
        columns: impl Iterator<Item = u32>,
    ) -> (usize, Option<u32>) {
        let (rows, line) = (&self.rows[..], &mut *self.line);
        for column in columns {
            let Some((text, len)) = rows.get(column as usize).filter(|_| end < ROOM - WIDEST)
            else {
                return (end, Some(column));
            };
            line[end..end + WIDTH].copy_from_slice(&text[..WIDTH]);
            end += len;
        }
        (end, None)
    }

    /// Puts a few bytes at `end`, and returns the new end.
    #[inline]
    fn append_short(&mut self, end: usize, text: &[u8]) -> usize {
        for (index, &byte) in text.iter().enumerate() {
            self.line[end + index] = byte;
        }
        end + text.len()
    }
}
