#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, configure};
//! use nqueens_genetic::Genetic;
//!
//! let solver = configure(&Genetic::default(), "population=20")?;
//! assert!(solver.one(&Board::new(8)?, &mut Context::default().with_seed(7))?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod population;
mod recipe;
mod variation;

use std::sync::Arc;

use nqueens_core::{
    Board, Context, Dice, Error, Family, Info, Placement, Queens, Settings, Solver, Step, Task,
};

use crate::population::{Newborn, Population};
use crate::recipe::Recipe;

/// The `genetic` solver.
#[derive(Clone, Debug, Default)]
pub struct Genetic(Settings);

impl Solver for Genetic {
    fn info(&self) -> Info {
        Info::new("genetic")
            .about("breeding permutations", "Eiben and Smith 2003")
            .in_family(Family::Random)
            .taught_by(include_str!("../lesson.md"))
            .with_options(Recipe::options(), &self.0)
            .does(Task::One, 200)
            .up_to(2000, "it stores a whole population of boards")
            .works_in("evaluations")
            .traceable()
            .random()
    }

    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Solver>> {
        Some(Arc::new(Self(settings)))
    }

    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        self.info().admits(Task::One, board)?;
        let size = board.size();
        let mut dice = Dice::new(context.seed());
        let recipe = Recipe::new(&self.0, size);
        let mut population = Population::new(&recipe, size);
        let mut queens = Queens::new(size);
        let mut evaluations_left = recipe.evaluations;
        loop {
            for newborn in population.newborns(&mut dice) {
                context.cancel().check()?;
                evaluations_left = evaluations_left.checked_sub(1).ok_or(Error::GaveUp)?;
                match evaluate(&newborn, &mut queens, context) {
                    0 => return Ok(Some(queens.into_solution(context))),
                    pairs => population.admit(newborn, pairs),
                }
            }
        }
    }
}

/// Sets a newborn up on the board, and returns its attacking pairs.
fn evaluate(newborn: &Newborn, queens: &mut Queens, context: &mut Context<'_>) -> u64 {
    queens.clear(context);
    for &column in &newborn.columns {
        queens.place(column, context);
    }
    context.step(Step::Test);
    context.step(Step::Individual { parents: newborn.parents, mutated: newborn.mutated });
    queens.attacking_pairs()
}
