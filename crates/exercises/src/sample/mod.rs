//! Solutions drawn uniformly, by one of two methods that are both exact.
//!
//! The choice of method and each throw of the dice are part of what a seed means, so none may change.

mod ranks;
mod shuffles;

use std::ops::RangeInclusive;

use nqueens_core::{Board, Context, Dice, Unsupported};
use serde::Serialize;

use crate::error::{ExerciseError, Result};

/// On the empty boards of these sizes, luck finds a solution sooner than they can be counted.
const SHUFFLED_SIZES: RangeInclusive<usize> = 18..=Sample::LARGEST_EMPTY;

/// Solutions of one board, each drawn on its own, with every solution as likely as any other.
/// So one may come twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// The size of the board.
    #[serde(rename = "n")]
    pub size: usize,
    /// The seed that they were drawn with.
    #[serde(serialize_with = "crate::json::decimal")]
    pub seed: u64,
    /// Empty if the board has no solution.
    pub solutions: Vec<Vec<u32>>,
}

impl Sample {
    /// The largest board with no fixed queen and no blocked square.
    pub(crate) const LARGEST_EMPTY: usize = 24;
    /// The most queens in all the solutions together.
    pub const MOST_QUEENS: usize = 20_000_000;

    /// Draws `count` solutions with the context's seed. A larger count starts with the same ones.
    pub fn draw(board: &Board, count: usize, context: &Context<'_>) -> Result<Self> {
        check_limits(board, count)?;
        let size = board.size();
        let mut dice = Dice::new(context.seed());
        let solutions = match board.is_plain() && SHUFFLED_SIZES.contains(&size) {
            true => shuffles::draw(size, count, &mut dice, context)?,
            false => ranks::draw(board, count, &mut dice, context)?,
        };
        Ok(Self { size, seed: context.seed(), solutions })
    }
}

fn check_limits(board: &Board, count: usize) -> Result<()> {
    let size = board.size();
    let most = Sample::MOST_QUEENS / size.max(1);
    if board.queens() != size {
        Err(ExerciseError::of("a sample", Unsupported::Queens))
    } else if board.is_plain() && size > Sample::LARGEST_EMPTY {
        Err(ExerciseError::Limit(format!(
            "an empty board can be sampled up to n = {}; beyond that `one --seed` gives a random \
             solution, though not a uniform one",
            Sample::LARGEST_EMPTY
        )))
    } else if count > most {
        Err(ExerciseError::Limit(format!("a sample for n = {size} holds up to {most} solutions")))
    } else {
        Ok(())
    }
}
