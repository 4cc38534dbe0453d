#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, configure};
//! use nqueens_hill_climbing::HillClimbing;
//!
//! let solver = configure(&HillClimbing::default(), "sideways=100")?;
//! assert!(solver.one(&Board::new(8)?, &mut Context::default().with_seed(7))?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::cmp::Ordering;
use std::sync::Arc;

use nqueens_core::{
    Board, Context, Dice, Error, Family, Info, Placement, Preset, Queens, Setting, Settings,
    Solver, Square, Step, Task,
};

const SIDEWAYS: Setting<u64> = Setting::whole(
    "sideways",
    "the most moves in a row that leave the attacking pairs as many",
    0..=u64::MAX,
    Preset::Always(0),
);
const RESTARTS: Setting<u64> = Setting::whole(
    "restarts",
    "the most fresh attempts after the first",
    0..=u64::MAX,
    Preset::Always(1000),
);

/// The `hill-climbing` solver.
#[derive(Clone, Debug, Default)]
pub struct HillClimbing(Settings);

impl Solver for HillClimbing {
    fn info(&self) -> Info {
        // Without sideways moves, a large board is nearly always left with an attack or two.
        let practical = if SIDEWAYS.value(&self.0, 0) >= 100 { 200 } else { 30 };
        Info::new("hill-climbing")
            .about("always the best move of one queen", "Russell and Norvig 2003")
            .in_family(Family::Random)
            .taught_by(include_str!("../lesson.md"))
            .with_options([SIDEWAYS.describe(), RESTARTS.describe()], &self.0)
            .does(Task::One, practical)
            .up_to(2000, "it weighs n² moves for each that it makes")
            .works_in("moves")
            .traceable()
            .takes_start()
            .random()
    }

    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Solver>> {
        Some(Arc::new(Self(settings)))
    }

    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        self.info().admits(Task::One, board)?;
        let mut dice = Dice::new(context.seed());
        let mut queens = Queens::new(board.size());
        queens.scatter(&mut dice, context);
        self.search(queens, dice, context).map(Some)
    }

    fn repair(&self, start: &[u32], context: &mut Context<'_>) -> Result<Placement, Error> {
        self.info().admits_start(start)?;
        let dice = Dice::new(context.seed());
        self.search(Queens::standing(start, context), dice, context)
    }
}

impl HillClimbing {
    /// Climbs from a full board, and then from random ones.
    fn search(
        &self,
        mut queens: Queens,
        mut dice: Dice,
        context: &mut Context<'_>,
    ) -> Result<Placement, Error> {
        let size = queens.size();
        for attempt in 0..=RESTARTS.value(&self.0, size) {
            if attempt > 0 {
                context.step(Step::Restart);
                queens.clear(context);
                queens.scatter(&mut dice, context);
            }
            context.step(Step::Start);
            climb(&mut queens, SIDEWAYS.value(&self.0, size), &mut dice, context)?;
            if queens.attacking_pairs() == 0 {
                return Ok(queens.into_solution(context));
            }
        }
        Err(Error::GaveUp)
    }
}

/// Makes the best move again and again, until the board is solved or the climb is stuck.
fn climb(
    queens: &mut Queens,
    most_sideways: u64,
    dice: &mut Dice,
    context: &mut Context<'_>,
) -> Result<(), Error> {
    let mut sideways = 0;
    while queens.attacking_pairs() > 0 {
        context.cancel().check()?;
        let Some(to) = best_move(queens, dice) else { break };
        match queens.pairs_after(to).cmp(&queens.attacking_pairs()) {
            Ordering::Less => sideways = 0,
            Ordering::Equal if sideways < most_sideways => sideways += 1,
            _ => {
                context.step(Step::Move { from: queens.in_row(to.row), to, taken: false });
                break;
            }
        }
        context.step(Step::Bulk(1));
        queens.move_to(to, context);
    }
    Ok(())
}

/// Of the n(n − 1) moves of a queen along her row, one that leaves fewest attacking pairs.
fn best_move(queens: &Queens, dice: &mut Dice) -> Option<Square> {
    let moves = (0..queens.size()).flat_map(|row| queens.empty_squares(row));
    dice.least(moves, |&to| queens.pairs_after(to))
}
