//! Reads and writes boards and placements.
//!
//! A [`Writer`] streams placements in a [`Format`]. The readers take bytes as people save them and
//! work the layout out: [`read_board`] for a puzzle, [`Placements`] for answers to verify, and an
//! [`OutputReader`] for what a program prints. They skip prose, but never a line that looks like an
//! answer. Where a text can mean two things they refuse or leave a note, and a [`Dialect`] settles it.
//!
//! ```
//! use nqueens_formats::{Dialect, read_board};
//!
//! let read = read_board(b".Q..\n....\n..#.\n....\n", Dialect::Auto, None)?;
//! assert_eq!(read.value.fixed().len(), 1);
//! # Ok::<(), nqueens_formats::ReadError>(())
//! ```

mod read;
mod write;

pub use read::{
    Claim, Claims, Dialect, Ignore, LARGEST_INPUT, Noted, OutputReader, PatternError, Placements,
    Queens, ReadError, Solutions, check_line_limit, decode, read_board, read_count,
    read_placements, read_solutions,
};
pub use write::{Format, WriteError, Writer, svg_board};

/// The largest n for a grid, read or written.
pub const LARGEST_GRID: usize = 4096;
