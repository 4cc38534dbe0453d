#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, Solver, verify_placement};
//! use nqueens_min_conflicts::MinConflicts;
//!
//! let board = Board::new(1000)?;
//! let found = MinConflicts::default().one(&board, &mut Context::default().with_seed(7))?;
//! verify_placement(&board, &found.expect("a solution"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::Arc;

use nqueens_core::{
    Board, Context, Dice, Error, Family, Info, Placement, Preset, Queens, Setting, Settings,
    Solver, Square, Step, Task,
};

const STEPS: Setting<u64> =
    Setting::whole("steps", "the most repairs in all", 0..=u64::MAX, Preset::Always(20_000));
const PATIENCE: Setting<u64> = Setting::whole(
    "patience",
    "the repairs after which it starts afresh, since they can go in circles",
    1..=u64::MAX,
    Preset::Always(1000),
);

/// The `min-conflicts` solver.
#[derive(Clone, Debug, Default)]
pub struct MinConflicts(Settings);

impl Solver for MinConflicts {
    fn info(&self) -> Info {
        Info::new("min-conflicts")
            .about("repairs from a greedy start", "Minton, Johnston, Philips and Laird 1992")
            .in_family(Family::Random)
            .taught_by(include_str!("../lesson.md"))
            .with_options([STEPS.describe(), PATIENCE.describe()], &self.0)
            .does(Task::One, 10_000_000)
            .up_to(10_000_000, "each repair looks at a whole row")
            .works_in("repairs")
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
        start_greedily(&mut queens, &mut dice, context)?;
        self.search(queens, dice, context).map(Some)
    }

    fn repair(&self, start: &[u32], context: &mut Context<'_>) -> Result<Placement, Error> {
        self.info().admits_start(start)?;
        let dice = Dice::new(context.seed());
        self.search(Queens::standing(start, context), dice, context)
    }
}

impl MinConflicts {
    /// Repairs a full board, and then greedy ones.
    fn search(
        &self,
        mut queens: Queens,
        mut dice: Dice,
        context: &mut Context<'_>,
    ) -> Result<Placement, Error> {
        let size = queens.size();
        context.step(Step::Start);
        let steps = STEPS.value(&self.0, size);
        let patience = PATIENCE.value(&self.0, size);
        let mut repairs = 0;
        while queens.attacking_pairs() > 0 {
            if repairs == steps {
                return Err(Error::GaveUp);
            }
            move_a_queen(&mut queens, &mut dice, context)?;
            repairs += 1;
            if repairs % patience == 0 && repairs < steps && queens.attacking_pairs() > 0 {
                context.step(Step::Restart);
                queens.clear(context);
                start_greedily(&mut queens, &mut dice, context)?;
                context.step(Step::Start);
            }
        }
        Ok(queens.into_solution(context))
    }
}

/// Moves a random attacked queen to the least attacked of the other squares in her row.
fn move_a_queen(
    queens: &mut Queens,
    dice: &mut Dice,
    context: &mut Context<'_>,
) -> Result<(), Error> {
    let row = attacked_row(queens, dice, context)?;
    context.step(Step::Bulk(1));
    queens.move_to(least_attacked(queens, row, dice), context);
    Ok(())
}

/// Goes down the rows, and puts each queen where fewest of those above attack her.
fn start_greedily(
    queens: &mut Queens,
    dice: &mut Dice,
    context: &mut Context<'_>,
) -> Result<(), Error> {
    let size = queens.size();
    let mut unused_columns: Vec<_> = (0..size).collect();
    for row in 0..size {
        context.cancel().check()?;
        // Nearly every row has a safe square, and a few draws find one. A look at every square of
        // every row would choose alike, but take n² steps.
        let square = draw_safe(queens, row, &mut unused_columns, dice)
            .unwrap_or_else(|| least_attacked(queens, row, dice));
        queens.place(square.column, context);
    }
    Ok(())
}

/// Draws the columns in random order until one is safe in this row, and takes that one out.
fn draw_safe(
    queens: &Queens,
    row: usize,
    columns: &mut Vec<usize>,
    dice: &mut Dice,
) -> Option<Square> {
    for last in (0..columns.len()).rev() {
        columns.swap(last, dice.below(last + 1));
        let square = Square::new(row, columns[last]);
        if queens.attackers(square) == 0 {
            columns.swap_remove(last);
            return Some(square);
        }
    }
    None
}

/// The row of a random queen among those that are attacked. There must be one.
fn attacked_row(queens: &Queens, dice: &mut Dice, context: &Context<'_>) -> Result<usize, Error> {
    loop {
        context.cancel().check()?;
        let row = dice.below(queens.size());
        if queens.attackers(queens.in_row(row)) > 0 {
            return Ok(row);
        }
    }
}

/// The empty square of this row that fewest queens attack, with ties broken at random.
fn least_attacked(queens: &Queens, row: usize, dice: &mut Dice) -> Square {
    dice.least(queens.empty_squares(row), |&square| queens.attackers(square))
        .expect("a board with an attack has two columns or more")
}
