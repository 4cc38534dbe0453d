//! Reads and writes boards and placements.
//!
//! A [`Writer`] streams placements in a [`Format`]. The readers take bytes as people save them and
//! work the layout out: a [`Reader`] for a file, an [`OutputReader`] for what a program prints, and a
//! [`ValueReader`] for what a function returns. They skip prose, but never a line that looks like an
//! answer. Where a text can mean two things they refuse or leave a note, and a [`Dialect`] settles it.
//!
//! ```
//! use nqueens_formats::Reader;
//!
//! let read = Reader::default().board(b".Q..\n....\n..#.\n....\n", None)?;
//! assert_eq!(read.value.fixed().len(), 1);
//! # Ok::<(), nqueens_formats::ReadError>(())
//! ```

mod read;
mod write;

pub use read::{
    Claim, Claims, Dialect, Ignore, LARGEST_INPUT, Mention, Noted, NumberPosition, OutputReader,
    PatternError, Placements, ReadError, ReadQueens, Reader, ValueReader, decode, quote,
};
pub use write::{Format, WriteError, Writer};

/// The largest n for a grid, read or written.
pub const LARGEST_GRID: usize = 4096;
