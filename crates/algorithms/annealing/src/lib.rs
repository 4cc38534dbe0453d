#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_annealing::Annealing;
//! use nqueens_core::{Board, Context, configure};
//!
//! let solver = configure(&Annealing::default(), "temperature=0.3:cooling=1")?;
//! assert!(solver.one(&Board::new(8)?, &mut Context::default().with_seed(7))?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::Arc;

use nqueens_core::{
    Board, Context, Dice, Error, Family, Info, Placement, Preset, Queens, Setting, Settings,
    Solver, Square, Step, Task,
};

const STEPS: Setting<u64> = Setting::whole(
    "steps",
    "the most moves that it considers, taken or not",
    0..=u64::MAX,
    Preset::BySize("2000n²", |size| 2000 * (size as u64).pow(2)),
);
const TEMPERATURE: Setting<f64> =
    Setting::real("temperature", "the temperature at the start", 0.0..=1e9, Preset::Always(0.4));
const COOLING: Setting<f64> = Setting::real(
    "cooling",
    "what the temperature is multiplied by after each step",
    0.0..=1.0,
    Preset::Always(0.99999),
);

/// No worse move is ever taken when it is this cold, and stopping here avoids a division by zero.
const COLDEST: f64 = 1e-9;

/// The `annealing` solver.
#[derive(Clone, Debug, Default)]
pub struct Annealing(Settings);

impl Solver for Annealing {
    fn info(&self) -> Info {
        Info::new("annealing")
            .about("random moves, ever fewer of them worse", "Kirkpatrick, Gelatt and Vecchi 1983")
            .in_family(Family::Random)
            .taught_by(include_str!("../lesson.md"))
            .with_options([STEPS.describe(), TEMPERATURE.describe(), COOLING.describe()], &self.0)
            .does(Task::One, 2000)
            .up_to(100_000, "its steps grow with n²")
            .works_in("steps")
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

impl Annealing {
    /// Anneals a full board.
    fn search(
        &self,
        mut queens: Queens,
        mut dice: Dice,
        context: &mut Context<'_>,
    ) -> Result<Placement, Error> {
        let size = queens.size();
        context.step(Step::Start);
        let cooling = COOLING.value(&self.0, size);
        let mut temperature = TEMPERATURE.value(&self.0, size).max(COLDEST);
        let mut steps_left = STEPS.value(&self.0, size);
        while queens.attacking_pairs() > 0 {
            context.cancel().check()?;
            steps_left = steps_left.checked_sub(1).ok_or(Error::GaveUp)?;
            step(&mut queens, temperature, &mut dice, context);
            temperature = (temperature * cooling).max(COLDEST);
        }
        Ok(queens.into_solution(context))
    }
}

/// Thinks of one random move. It is made if it does no harm, and otherwise only by luck.
fn step(queens: &mut Queens, temperature: f64, dice: &mut Dice, context: &mut Context<'_>) {
    context.step(Step::Bulk(1));
    let size = queens.size();
    let from = queens.in_row(dice.below(size));
    let distance = 1 + dice.below(size - 1);
    let to = Square::new(from.row, (from.column + distance) % size);

    let harm = queens.pairs_after(to).saturating_sub(queens.attacking_pairs());
    if harm > 0 {
        // The last digit of `f64::exp` depends on the platform, and a seed's board must not.
        let chance = libm::exp(-(harm as f64) / temperature);
        context.step(Step::Gamble { chance: (chance * 1e6).round() as u32 });
        if dice.fraction() >= chance {
            context.step(Step::Move { from, to, taken: false });
            return;
        }
    }
    queens.move_to(to, context);
}
