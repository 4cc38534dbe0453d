//! From bytes to pieces of text. Nothing here knows what a queen is.

mod brackets;
mod decode;
mod ignore;
mod pieces;
mod span;

pub(crate) use brackets::without_markup;
pub use decode::decode;
pub use ignore::{Ignore, PatternError};
pub(crate) use ignore::{LEFT_OUT, pattern_for};
pub(crate) use pieces::{Delimiter, Piece, cut};
pub use span::quote;
pub(crate) use span::{Place, Span};

/// One of our own regular expressions, compiled on its first use.
macro_rules! pattern {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<::regex::Regex> =
            std::sync::LazyLock::new(|| ::regex::Regex::new($pattern).expect("it is valid"));
        &*COMPILED
    }};
}
pub(crate) use pattern;
