//! Searches as the page plays them. `web/data.d.ts` has the same types, and `web/source.js` is
//! where the page asks for them.

mod habits;
mod repair;
mod search;
mod tree;

use std::ops::ControlFlow;

use nqueens_core::{Context, Error, Square, Step};
use serde::{Deserialize, Serialize};

use crate::{Trace, TraceError};

/// What the page can ask to have recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RecordingKind {
    /// The steps of a search that goes queen by queen.
    Search,
    /// The tree of such a search.
    Tree,
    /// The moves of a repair.
    Repair,
    /// How many moves a repair takes with each of a hundred seeds.
    Survey,
}

/// A search as JSON for the page. Its fields are those that the page of the same release reads, and
/// are no interface for other programs.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Recording(Content);

#[derive(Serialize)]
#[serde(untagged)]
enum Content {
    Search(Box<search::Search>),
    Tree(tree::Shape),
    Repair(repair::Run),
    Survey(repair::Survey),
}

impl Trace<'_> {
    /// Records the search, on a board of up to n = 200.
    pub fn record(
        &self,
        kind: RecordingKind,
        context: &Context<'_>,
    ) -> Result<Recording, TraceError> {
        const LARGEST: usize = 200;
        self.check_size("a recording", LARGEST)?;
        Ok(Recording(match kind {
            RecordingKind::Search => Content::Search(search::record(self, context)?.into()),
            RecordingKind::Tree => Content::Tree(tree::record(self, context)?),
            RecordingKind::Repair => Content::Repair(repair::record(self, context)?),
            RecordingKind::Survey => Content::Survey(repair::survey(self, context)?),
        }))
    }
}

/// Shows every step to `take`. A search that gives up has run its race too.
fn watch(
    trace: &Trace<'_>,
    context: &Context<'_>,
    mut take: impl FnMut(Step),
) -> Result<(), TraceError> {
    let end = trace.follow(context, |step| {
        take(step);
        ControlFlow::Continue(())
    });
    match end {
        Err(TraceError::Solver { error: Error::GaveUp, .. }) => Ok(()),
        end => end,
    }
}

/// A number as one character, which keeps the recordings small. Those of a chessboard are ASCII.
fn digit(number: usize) -> char {
    const ASCII: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const FIRST_OTHER: usize = 0x100;
    let other = || char::from_u32((FIRST_OTHER + number) as u32);
    ASCII.get(number).map(|&digit| digit.into()).or_else(other).unwrap_or(NO_DIGIT)
}

const NO_DIGIT: char = '.';

fn square_digit(square: Square, size: usize) -> char {
    digit(square.row * size + square.column)
}
