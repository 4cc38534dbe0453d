//! Searches as the page plays them. `web/data.d.ts` has the same types, and `web/source.js` is
//! where the page asks for them.

mod habits;
mod repair;
mod search;
mod tree;

use std::ops::ControlFlow;

use nqueens_core::{Context, Error, Square, Step};
use serde::{Deserialize, Serialize};

use crate::{SearchTrace, TraceError};

/// What the page can ask to have recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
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
pub struct Recording(RecordingContent);

#[derive(Serialize)]
#[serde(untagged)]
enum RecordingContent {
    Search(Box<search::RecordedSearch>),
    Tree(tree::TreeShape),
    Repair(repair::RecordedRepair),
    Survey(repair::Survey),
}

/// Which part of a long search a recording keeps. The default is its beginning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Excerpt {
    /// If it is not 0, the steps after this one are kept one by one, and the search ends with them.
    pub from: u64,
    /// Whether the search ends at its first solution, even that of a solver that lists them all.
    pub wants_one: bool,
}

impl SearchTrace<'_> {
    /// Records the search, on a board of up to n = 200. If it is [cut short](Self::up_to), the
    /// recording says so.
    pub fn record(
        &self,
        kind: RecordingKind,
        context: &Context<'_>,
    ) -> Result<Recording, TraceError> {
        self.record_excerpt(kind, Excerpt::default(), context)
    }

    /// The same, for any part of the search.
    pub fn record_excerpt(
        &self,
        kind: RecordingKind,
        excerpt: Excerpt,
        context: &Context<'_>,
    ) -> Result<Recording, TraceError> {
        const LARGEST: usize = 200;
        self.check_size("a recording", LARGEST)?;
        let subject = RecordedJob { trace: *self, excerpt, context };
        Ok(Recording(match kind {
            RecordingKind::Search => RecordingContent::Search(search::record(subject)?.into()),
            RecordingKind::Tree => RecordingContent::Tree(tree::record(subject)?),
            RecordingKind::Repair => RecordingContent::Repair(repair::record(subject)?),
            RecordingKind::Survey => RecordingContent::Survey(repair::survey(subject)?),
        }))
    }
}

/// What is being recorded.
#[derive(Clone, Copy)]
struct RecordedJob<'a, 'observer> {
    trace: SearchTrace<'a>,
    excerpt: Excerpt,
    context: &'a Context<'observer>,
}

/// Why a recording has no more steps.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "camelCase")]
enum SearchEnding {
    /// The search has what it was asked for, or has shown that there is none.
    #[default]
    Done,
    GaveUp,
    /// The search would have gone on.
    Cut,
}

impl RecordedJob<'_, '_> {
    /// Shows every step to `take`, and the reasons that follow the last one.
    fn watch(self, mut take: impl FnMut(Step)) -> Result<SearchEnding, TraceError> {
        self.watch_until(|step| {
            take(step);
            ControlFlow::Continue(())
        })
    }

    fn watch_until(
        self,
        mut take: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<SearchEnding, TraceError> {
        let mut ending = SearchEnding::Done;
        let mut steps = 0;
        let mut has_enough = false;
        let end = self.trace.up_to(None).follow(self.context, |step| {
            if !step.is_reason() && has_enough {
                return ControlFlow::Break(());
            }
            steps += u64::from(!step.is_reason());
            has_enough |= self.excerpt.wants_one && step == Step::Solution;
            if self.trace.limit().is_some_and(|limit| steps > limit) || take(step).is_break() {
                ending = SearchEnding::Cut;
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        match end {
            Err(TraceError::Solver { error: Error::GaveUp, .. }) => Ok(SearchEnding::GaveUp),
            end => end.map(|()| ending),
        }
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
