//! The way that a line takes through the reader, with `Solution 2: [3, 1, 4, 2] in 5 ms` as the
//! example. Each stage uses only those before it.
//!
//! | stage | what it does | the example |
//! |---|---|---|
//! | `text` | decodes, drops ignored lines, cuts at brackets | `Solution 2:`, `3, 1, 4, 2`, `in 5 ms` |
//! | `layouts` | says whether a piece is a list, a row, squares or FEN | the second is a list |
//! | `prose` | finds the totals, sizes and denials in other pieces | a label; a timing |
//! | `scan` | asks those two of each piece, joins rows and pairs, and refuses what only looks like an answer | on the `sheet`: a labelled list |
//! | `choice` | settles the base and the axes, by the dialect or by the numbers | from 1, so `2 0 3 1` |
//! | `board`, `placements`, `program` | make a puzzle, answers to verify, or claims | a claim on line 1 |
//!
//! Two rules hold throughout. A piece that looks like an answer is read or is an error, and is
//! never skipped. And a reading is chosen by shape: whether it would be right can turn a verdict
//! into a refusal, but never into a pass.

mod board;
mod choice;
mod claims;
mod dialect;
mod error;
mod expect;
mod layouts;
mod placements;
mod program;
mod prose;
mod queens;
mod reader;
mod repeats;
mod scan;
mod sheet;
mod stated;
mod steps;
mod text;
mod value;

pub use claims::{Claim, Claims, Mention, NumberPosition};
pub use dialect::Dialect;
pub use error::{Noted, ReadError};
pub use placements::Placements;
pub use program::OutputReader;
pub use queens::ReadQueens;
pub use reader::{LARGEST_INPUT, Reader};
pub use text::{Ignore, PatternError, decode, quote};
pub use value::ValueReader;
