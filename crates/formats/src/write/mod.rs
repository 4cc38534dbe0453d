mod svg;

use std::fmt;
use std::io::{self, Write};

pub use svg::svg_board;

use crate::LARGEST_GRID;

/// How placements are written. The examples are the first solution for n = 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `1 3 0 2`
    List,
    /// `2 4 1 3`
    List1,
    /// `(1, 3, 0, 2)`, as Python prints it.
    Tuple,
    /// Rows such as `. Q . .`, then an empty line.
    Board,
    /// Rows of `q` and `-` with a tab after each, then an empty line.
    Pepcoding,
    /// One JSON array of boards: `[[".Q..","...Q","Q...","..Q."]]`.
    Leetcode,
    /// `1Q2/3Q/Q3/2Q1`
    Fen,
    /// One picture of all the boards.
    Svg,
    /// `[1,3,0,2]`, with commas between placements: the inside of a JSON array.
    JsonItems,
}

impl Format {
    /// The formats that users choose from.
    pub const NAMED: &[Self] = &[
        Self::List,
        Self::List1,
        Self::Tuple,
        Self::Board,
        Self::Pepcoding,
        Self::Leetcode,
        Self::Fen,
        Self::Svg,
    ];

    /// The name for `--format`.
    pub fn name(self) -> &'static str {
        match self {
            Self::List => "list",
            Self::List1 => "list1",
            Self::Tuple => "tuple",
            Self::Board => "board",
            Self::Pepcoding => "pepcoding",
            Self::Leetcode => "leetcode",
            Self::Fen => "fen",
            Self::Svg => "svg",
            Self::JsonItems => "json",
        }
    }

    /// Whether the format takes boards of this size.
    pub fn admits(self, size: usize) -> Result<(), WriteError> {
        let largest = match self {
            Self::Board | Self::Pepcoding | Self::Leetcode => LARGEST_GRID,
            Self::Svg => svg::LARGEST,
            _ => usize::MAX,
        };
        if size <= largest { Ok(()) } else { Err(WriteError::TooLarge { format: self, largest }) }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Why placements cannot be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The board is too large for the format.
    #[error("the format `{format}` takes boards up to n = {largest}; `list` takes any")]
    TooLarge {
        /// The format.
        format: Format,
        /// Its largest size.
        largest: usize,
    },
    /// There are too many boards for one picture.
    #[error("a picture holds up to {} boards", svg::MOST_BOARDS)]
    TooMany,
    /// The output failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Streams placements of one size. Call [`finish`](Self::finish) to close the output.
pub struct Writer<W> {
    out: W,
    format: Format,
    size: usize,
    written: u128,
    /// A picture's size depends on its boards, so they alone are held back.
    pictured: Vec<Vec<u32>>,
}

impl<W: Write> Writer<W> {
    /// Writes nothing yet. `out` should be buffered.
    pub fn new(out: W, format: Format, size: usize) -> Result<Self, WriteError> {
        format.admits(size)?;
        Ok(Self { out, format, size, written: 0, pictured: Vec::new() })
    }

    /// Writes one placement.
    pub fn write(&mut self, columns: impl IntoIterator<Item = u32>) -> Result<(), WriteError> {
        let (out, size, columns) = (&mut self.out, self.size, columns.into_iter());
        let comma = if self.written == 0 { "" } else { "," };
        let number = |out: &mut W, column: u32| write_number(out, column.into());
        match self.format {
            Format::List => join(out, ["", " ", "\n"], columns, number)?,
            Format::List1 => join(out, ["", " ", "\n"], columns, |out, column| {
                write_number(out, u64::from(column) + 1)
            })?,
            Format::Tuple => {
                join(out, ["(", ", ", if size == 1 { ",)\n" } else { ")\n" }], columns, number)?
            }
            Format::JsonItems => {
                join(out, [if self.written == 0 { "[" } else { ",[" }, ",", "]"], columns, number)?
            }
            Format::Board => join(out, ["", "", "\n"], columns, |out, column| {
                row(out, ["", " ", "\n"], ["Q", "."], column, size)
            })?,
            Format::Pepcoding => {
                join(out, ["", "", "\n"], columns, |out, column| {
                    row(out, ["", "\t", "\t\n"], ["q", "-"], column, size)
                })?;
            }
            Format::Leetcode => {
                out.write_all(if comma.is_empty() { "[" } else { comma }.as_bytes())?;
                join(out, ["[", ",", "]"], columns, |out, column| {
                    row(out, ["\"", "", "\""], ["Q", "."], column, size)
                })?;
            }
            Format::Fen => join(out, ["", "/", "\n"], columns, |out, column| {
                let run =
                    |out: &mut W, empty| if empty == 0 { Ok(()) } else { write_number(out, empty) };
                run(out, column.into())?;
                out.write_all(b"Q")?;
                run(out, (size as u64).saturating_sub(u64::from(column) + 1))
            })?,
            Format::Svg if self.pictured.len() == svg::MOST_BOARDS => {
                return Err(WriteError::TooMany);
            }
            Format::Svg => self.pictured.push(columns.collect()),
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
        match self.format {
            Format::Leetcode => {
                self.out.write_all(if self.written == 0 { b"[]\n" } else { b"]\n" })?
            }
            Format::Svg if self.written > 0 => {
                self.out.write_all(svg::sheet(self.size, &self.pictured).as_bytes())?
            }
            _ => {}
        }
        Ok(self.out)
    }
}

#[inline]
fn join<W: Write, T>(
    out: &mut W,
    [before, between, after]: [&str; 3],
    items: impl Iterator<Item = T>,
    mut write: impl FnMut(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(before.as_bytes())?;
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.write_all(between.as_bytes())?;
        }
        write(out, item)?;
    }
    out.write_all(after.as_bytes())
}

fn row<W: Write>(
    out: &mut W,
    frame: [&str; 3],
    [queen, empty]: [&str; 2],
    column: u32,
    size: usize,
) -> io::Result<()> {
    join(out, frame, 0..size, |out, index| {
        out.write_all(if index == column as usize { queen } else { empty }.as_bytes())
    })
}

#[inline]
fn write_number(out: &mut impl Write, number: u64) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}
