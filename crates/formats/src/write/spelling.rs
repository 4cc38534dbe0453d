//! The text of a placement in each format: an opening, the rows with a separator, and a closing.

use std::io::{self, Write};

use super::format::Format;

pub(super) struct Spelling {
    pub(super) format: Format,
    pub(super) size: usize,
    pub(super) separator: &'static [u8],
    pub(super) closing: &'static [u8],
}

/// How a row of a grid is drawn.
struct SquareSpelling {
    before: &'static [u8],
    between: &'static [u8],
    after: &'static [u8],
    queen: u8,
    empty: u8,
}

const BOARD: SquareSpelling =
    SquareSpelling { before: b"", between: b" ", after: b"\n", queen: b'Q', empty: b'.' };
const PEPCODING: SquareSpelling =
    SquareSpelling { before: b"", between: b"\t", after: b"\t\n", queen: b'q', empty: b'-' };
const LEETCODE: SquareSpelling =
    SquareSpelling { before: b"\"", between: b"", after: b"\"", queen: b'Q', empty: b'.' };

impl Spelling {
    pub(super) fn new(format: Format, size: usize) -> Self {
        let (separator, closing) = match format {
            Format::List | Format::List1 => (" ", "\n"),
            Format::Tuple if size == 1 => (", ", ",)\n"),
            Format::Tuple => (", ", ")\n"),
            Format::JsonItems | Format::Leetcode => (",", "]"),
            Format::Fen => ("/", "\n"),
            Format::Board | Format::Pepcoding | Format::Svg => ("", "\n"),
        };
        Self { format, size, separator: separator.as_bytes(), closing: closing.as_bytes() }
    }

    #[inline]
    pub(super) fn opening(&self, is_first_placement: bool) -> &'static [u8] {
        match (self.format, is_first_placement) {
            (Format::Tuple, _) => b"(",
            (Format::JsonItems, true) => b"[",
            (Format::Leetcode, true) => b"[[",
            (Format::JsonItems | Format::Leetcode, false) => b",[",
            _ => b"",
        }
    }

    pub(super) fn write(
        &self,
        out: &mut impl Write,
        opening: &[u8],
        columns: impl Iterator<Item = u32>,
    ) -> io::Result<()> {
        out.write_all(opening)?;
        for (row, column) in columns.enumerate() {
            if row > 0 {
                write_short(out, self.separator)?;
            }
            self.write_row(out, column)?;
        }
        out.write_all(self.closing)
    }

    /// The row whose queen stands in `column`.
    #[inline(always)]
    pub(super) fn write_row(&self, out: &mut impl Write, column: u32) -> io::Result<()> {
        let column = u64::from(column);
        match self.format {
            Format::List | Format::Tuple | Format::JsonItems => write_number(out, column),
            Format::List1 => write_number(out, column + 1),
            Format::Board => self.draw_row(out, &BOARD, column),
            Format::Pepcoding => self.draw_row(out, &PEPCODING, column),
            Format::Leetcode => self.draw_row(out, &LEETCODE, column),
            Format::Fen => {
                write_gap(out, column)?;
                out.write_all(b"Q")?;
                write_gap(out, (self.size as u64).saturating_sub(column + 1))
            }
            // A picture is drawn when all its boards are known.
            Format::Svg => Ok(()),
        }
    }

    fn draw_row(
        &self,
        out: &mut impl Write,
        squares: &SquareSpelling,
        column: u64,
    ) -> io::Result<()> {
        out.write_all(squares.before)?;
        for index in 0..self.size as u64 {
            if index > 0 {
                write_short(out, squares.between)?;
            }
            out.write_all(&[if index == column { squares.queen } else { squares.empty }])?;
        }
        out.write_all(squares.after)
    }
}

/// For a byte or two, which a call of `memcpy` would take several times as long to copy.
#[inline]
fn write_short(out: &mut impl Write, text: &[u8]) -> io::Result<()> {
    text.iter().try_for_each(|&byte| out.write_all(&[byte]))
}

/// Empty squares in FEN.
fn write_gap(out: &mut impl Write, squares: u64) -> io::Result<()> {
    if squares == 0 { Ok(()) } else { write_number(out, squares) }
}

#[inline]
fn write_number(out: &mut impl Write, number: u64) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}
