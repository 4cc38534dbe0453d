//! Boards with exactly one solution, and no clue to spare.
//!
//! A small board has few puzzles, so they are all found (`every`) and shuffled. A large one has more
//! than anybody may ask for, and they are made one by one (`pare`).
//!
//! Which boards are small, and each throw of the dice, are part of what a seed means, so none may
//! change. Solvers only answer questions that have one right answer, or are named and seeded.

mod drawing;
mod every;
mod hint;
mod pare;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use nqueens_core::{Board, Context, Dice, Square, Symmetry, Work, configure};
use nqueens_forward_checking::ForwardChecking;
use serde::Serialize;

pub use hint::Hint;

use crate::error::{ExerciseError, Result};
use crate::{json, solutions};

/// What a puzzle gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Clues {
    /// Some queens of the solution are fixed.
    Queens,
    /// Some squares are blocked.
    Blocks,
}

impl Clues {
    /// Every kind.
    pub const EVERY: &[Self] = &[Self::Queens, Self::Blocks];

    /// The name for `--by`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Queens => "queens",
            Self::Blocks => "blocks",
        }
    }

    /// The largest size of such a puzzle. By blocks, one then takes seconds to prove unique.
    pub fn largest(self) -> usize {
        match self {
            Self::Queens => 40,
            Self::Blocks => 28,
        }
    }

    /// Every larger size has many times [`Puzzles::MOST`].
    fn largest_with_few(self) -> usize {
        match self {
            Self::Queens => 10,
            Self::Blocks => 6,
        }
    }

    fn on_board(self, size: usize, squares: &[Square]) -> Result<Board> {
        let squares = squares.iter().copied();
        Ok(match self {
            Self::Queens => Board::new(size)?.with_fixed(squares)?,
            Self::Blocks => Board::new(size)?.with_blocked(squares)?,
        })
    }
}

/// A board that has exactly one solution, and would have more if any clue were dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    /// Its place in the series of its seed, from 1.
    pub number: usize,
    /// The question.
    #[serde(serialize_with = "json::board")]
    pub board: Board,
    /// The answer.
    pub solution: Vec<u32>,
    /// The queens that `forward-checking:order=fewest` places, besides the fixed ones, to find the
    /// solution and to rule out any other.
    pub effort: u64,
}

/// Puzzles of which no two are alike, even when turned or mirrored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Puzzles {
    /// The size of their boards.
    #[serde(rename = "n")]
    pub size: usize,
    /// Their kind.
    #[serde(rename = "by")]
    pub clues: Clues,
    /// The seed of their series.
    #[serde(serialize_with = "json::decimal")]
    pub seed: u64,
    /// In the order of their numbers.
    pub puzzles: Vec<Puzzle>,
}

impl Puzzles {
    /// The highest number of a puzzle.
    pub const MOST: usize = 1000;

    /// The puzzles with these numbers, in the series of the context's seed, which starts at 1.
    pub fn make(
        size: usize,
        clues: Clues,
        numbers: RangeInclusive<usize>,
        context: &Context<'_>,
    ) -> Result<Self> {
        check_limits(size, clues, &numbers)?;
        let mut dice = Dice::new(context.seed());
        let drafts = drafts(size, clues, *numbers.end(), &mut dice.fork(), context)?;
        let mut uses = BTreeMap::<Vec<u32>, usize>::new();
        let mut puzzles = Vec::new();
        for (number, draft) in (1..).zip(drafts) {
            // So that, as far as may be, no student can copy another's answer.
            let image = dice.least(draft.images(), |image| uses.get(&image.solution).copied());
            let Draft { squares, solution } = image.unwrap_or(draft);
            *uses.entry(solution.clone()).or_default() += 1;
            if numbers.contains(&number) {
                let board = clues.on_board(size, &squares)?;
                puzzles.push(Puzzle { number, effort: effort(&board, context)?, board, solution });
            }
        }
        Ok(Self { size, clues, seed: context.seed(), puzzles })
    }
}

fn check_limits(size: usize, clues: Clues, numbers: &RangeInclusive<usize>) -> Result<()> {
    let limit = if size > clues.largest() {
        format!("puzzles by {} go up to n = {}", clues.name(), clues.largest())
    } else if *numbers.start() == 0 || *numbers.end() > Puzzles::MOST {
        format!("a seed's puzzles are numbered from 1 to {}", Puzzles::MOST)
    } else {
        return Ok(());
    };
    Err(ExerciseError::Limit(limit))
}

/// The squares of a puzzle's clues, in reading order, and its solution.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Draft {
    squares: Vec<Square>,
    solution: Vec<u32>,
}

impl Draft {
    fn images(&self) -> impl Iterator<Item = Self> {
        let size = self.solution.len();
        Symmetry::ALL.into_iter().map(move |symmetry| {
            let mut squares: Vec<_> =
                self.squares.iter().map(|&square| symmetry.square(square, size)).collect();
            squares.sort_unstable();
            Self { squares, solution: symmetry.placement(&self.solution) }
        })
    }

    /// The same for all its images.
    fn least_image(self) -> Self {
        self.images().min().unwrap_or(self)
    }
}

/// So many drafts, each the least of its images, and all different.
fn drafts(
    size: usize,
    clues: Clues,
    count: usize,
    dice: &mut Dice,
    context: &Context<'_>,
) -> Result<Vec<Draft>> {
    if size <= clues.largest_with_few() {
        let mut drafts = Vec::from_iter(every::draft(size, clues, context)?);
        if drafts.len() < count {
            return Err(ExerciseError::TooFewPuzzles { size, clues, puzzles: drafts.len() });
        }
        dice.shuffle(&mut drafts);
        drafts.truncate(count);
        return Ok(drafts);
    }
    let mut seen = BTreeSet::new();
    let mut drafts = Vec::new();
    while drafts.len() < count {
        let draft = pare::draft(size, clues, dice, context)?.least_image();
        if seen.insert(draft.clone()) {
            drafts.push(draft);
            context.progress().set(drafts.len() as f64 / count as f64);
        }
    }
    Ok(drafts)
}

fn effort(board: &Board, context: &Context<'_>) -> Result<u64> {
    let solver = configure(&ForwardChecking::default(), "order=fewest")
        .expect("forward-checking has this option");
    let mut work = Work::default();
    let counted = solver.count(board, &mut solutions::part_of(context).with_observer(&mut work));
    counted.map_err(|error| ExerciseError::of(solver.info().name, error))?;
    Ok(work.placed - board.fixed().len() as u64)
}
