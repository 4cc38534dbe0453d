#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, configure};
//! use nqueens_las_vegas::LasVegas;
//!
//! let solver = configure(&LasVegas::default(), "random-rows=2")?;
//! assert!(solver.one(&Board::new(8)?, &mut Context::default().with_seed(7))?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::Arc;

use nqueens_core::{
    Board, Context, Dice, Error, Family, Info, Line, Placement, Preset, Queens, Setting, Settings,
    Solver, Square, Step, Task,
};

const RANDOM_ROWS: Setting<u64> = Setting::whole(
    "random-rows",
    "how many rows are filled at random; on a smaller board, all are",
    0..=u64::MAX,
    Preset::BySize("n", |size| size as u64),
);
const RESTARTS: Setting<u64> = Setting::whole(
    "restarts",
    "the most fresh attempts after the first",
    0..=u64::MAX,
    Preset::BySize("10n²", |size| 10 * (size as u64).pow(2)),
);

/// The `las-vegas` solver.
#[derive(Clone, Debug, Default)]
pub struct LasVegas(Settings);

impl Solver for LasVegas {
    fn info(&self) -> Info {
        Info::new("las-vegas")
            .about("random rows, then backtracking", "Brassard and Bratley 1988")
            .in_family(Family::Random)
            .taught_by(include_str!("../lesson.md"))
            .with_options([RANDOM_ROWS.describe(), RESTARTS.describe()], &self.0)
            .does(Task::One, 200)
            .up_to(5000, "it recurses once for each row")
            .works_in("queens")
            .counts_nodes()
            .traceable()
            .random()
    }

    fn with_settings(&self, settings: Settings) -> Option<Arc<dyn Solver>> {
        Some(Arc::new(Self(settings)))
    }

    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        self.info().admits(Task::One, board)?;
        let size = board.size();
        let random_rows = RANDOM_ROWS.value(&self.0, size).min(size as u64) as usize;
        let mut dice = Dice::new(context.seed());
        let mut queens = Queens::new(size);
        for attempt in 0..=RESTARTS.value(&self.0, size) {
            if attempt > 0 {
                context.step(Step::Restart);
                queens.clear(context);
            }
            if guess(&mut queens, random_rows, &mut dice, context)?
                && backtrack(&mut queens, context)?
            {
                return Ok(Some(queens.into_solution(context)));
            }
        }
        Err(Error::GaveUp)
    }
}

/// Gives each of the top `rows` rows a safe square at random. False if one has none.
fn guess(
    queens: &mut Queens,
    rows: usize,
    dice: &mut Dice,
    context: &mut Context<'_>,
) -> Result<bool, Error> {
    for row in 0..rows {
        let safe = safe_squares(queens, row, context);
        if safe.is_empty() {
            return Ok(false);
        }
        context.step(Step::Draw { row, choices: safe.len() });
        put(queens, safe[dice.below(safe.len())], context)?;
    }
    Ok(true)
}

/// Fills the other rows, and never moves a queen that was there before. False if there is no way.
fn backtrack(queens: &mut Queens, context: &mut Context<'_>) -> Result<bool, Error> {
    let Some(row) = queens.next_row() else { return Ok(true) };
    for square in safe_squares(queens, row, context) {
        put(queens, square, context)?;
        if backtrack(queens, context)? {
            return Ok(true);
        }
        queens.lift(context);
    }
    Ok(false)
}

fn safe_squares(queens: &Queens, row: usize, context: &mut Context<'_>) -> Vec<Square> {
    let is_safe = |&square: &Square| queens.attackers(square) == 0;
    let safe: Vec<_> = queens.empty_squares(row).filter(is_safe).collect();
    if safe.is_empty() {
        context.step(Step::DeadEnd { line: Line::Row, index: row });
    }
    safe
}

fn put(queens: &mut Queens, square: Square, context: &mut Context<'_>) -> Result<(), Error> {
    context.step(Step::Try(square));
    queens.place(square.column, context);
    context.cancel().check()
}
