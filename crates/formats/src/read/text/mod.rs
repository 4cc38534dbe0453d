//! From bytes to pieces of text. Nothing here knows what a queen is.

mod brackets;
mod decode;
mod ignore;
mod limit;
mod pieces;
mod span;

pub(crate) use decode::{Blocks, too_large};
pub use decode::{LARGEST_INPUT, decode};
pub(crate) use ignore::pattern_for;
pub use ignore::{Ignore, PatternError};
pub use limit::check_line_limit;
pub(crate) use limit::{MOST_PIECES, too_many_pieces};
pub(crate) use pieces::{Frame, Piece, cut};
pub(crate) use span::{Place, Span, quote};
