//! What the user has said about how to read a text.

use std::borrow::Cow;
use std::io::Read;

use nqueens_core::Board;

use super::dialect::Dialect;
use super::error::{Noted, ReadError, Result};
use super::layouts::grid::with_queen_mark;
use super::placements::Placements;
use super::text::{Ignore, LEFT_OUT, decode, without_markup};

/// The most bytes that a reader takes.
pub const LARGEST_INPUT: usize = 512 << 20;

/// How a text is read. The default works its layout out. Where a text can mean two things, the
/// reader refuses it or leaves a note.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reader {
    /// The layout, as `--input-format` names it.
    pub dialect: Dialect,
    /// The lines to leave out.
    pub ignore: Ignore,
    /// The mark of a queen in grids. Every other mark is then an empty square.
    pub queen: Option<String>,
}

impl From<Dialect> for Reader {
    fn from(dialect: Dialect) -> Self {
        Self { dialect, ..Self::default() }
    }
}

impl Reader {
    /// Reads one board, with queens placed, squares blocked, or both. `size` is what the user says
    /// that n is: a text that gives no size needs it, and one that gives another is refused.
    pub fn board(&self, bytes: &[u8], size: Option<usize>) -> Result<Noted<Board>, ReadError> {
        super::board::read(&self.text(bytes)?, self.dialect, size)
    }

    /// Reads at least one placement.
    pub fn placements(&self, input: impl Read) -> Result<Noted<Placements>, ReadError> {
        let read = self.placements_and_steps(input)?;
        read.value.refuse_steps()?;
        Ok(read)
    }

    /// The same, but it also takes placements that may be only steps on the way to an answer.
    pub fn placements_and_steps(&self, input: impl Read) -> Result<Noted<Placements>, ReadError> {
        let mut bytes = Vec::new();
        let read = input.take(LARGEST_INPUT as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| ReadError::new(error.to_string()))?;
        match self.text(&bytes)? {
            Cow::Borrowed(text) => Placements::read(text, self.dialect),
            Cow::Owned(text) => {
                // A huge file is not held twice.
                drop(bytes);
                Placements::read(&text, self.dialect)
            }
        }
    }

    /// The text with the options applied. Every line keeps its number.
    pub(super) fn text<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
        if bytes.len() > LARGEST_INPUT {
            let limit = LARGEST_INPUT >> 20;
            return Err(ReadError::new(format!("the input is above the limit of {limit} MiB")));
        }
        let text = decode(bytes);
        let has_markup = text.contains('<') || text.contains("np.");
        if !has_markup && self.ignore.is_empty() && self.queen.is_none() {
            return Ok(text);
        }
        let prepare = |line: &str| {
            let plain = without_markup(if self.ignore.matches(line) { LEFT_OUT } else { line });
            let redrawn = self.queen.as_ref().and_then(|mark| with_queen_mark(&plain, mark));
            redrawn.unwrap_or_else(|| plain.into()) + "\n"
        };
        Ok(text.lines().map(prepare).collect())
    }
}
