//! A puzzle from a random solution: start with every clue, and drop each that is not needed.
//! Dropping others only makes a clue more needed, so one pass leaves none to spare.

use nqueens_core::{Board, Context, Dice, Error, Solver, Square};
use nqueens_dlx::Dlx;
use nqueens_min_conflicts::MinConflicts;

use super::{Clues, Draft};
use crate::error::{ExerciseError, Result};
use crate::position::queens_of;
use crate::solutions::part_of;
use nqueens_render::board::every_square;

/// The size must have a solution.
pub(super) fn draft(
    size: usize,
    clues: Clues,
    dice: &mut Dice,
    context: &Context<'_>,
) -> Result<Draft> {
    let solution = random_solution(size, dice, context)?;
    let has_no_queen = |square: &Square| solution[square.row] as usize != square.column;
    let mut squares: Vec<_> = match clues {
        Clues::Queens => queens_of(&solution).collect(),
        Clues::Blocks => every_square(size).filter(has_no_queen).collect(),
    };
    dice.shuffle(&mut squares);
    for index in (0..squares.len()).rev() {
        let clue = squares.swap_remove(index);
        // A second solution would have to break just this clue.
        let without = clues.on_board(size, &squares)?;
        let broken = match clues {
            Clues::Queens => without.with_blocked([clue])?,
            Clues::Blocks => without.with_fixed([clue])?,
        };
        let other = Dlx.one(&broken, &mut part_of(context));
        if other.map_err(|error| ExerciseError::of("dlx", error))?.is_some() {
            squares.push(clue);
        }
    }
    Ok(Draft { squares, solution })
}

fn random_solution(size: usize, dice: &mut Dice, context: &Context<'_>) -> Result<Vec<u32>> {
    let board = Board::new(size)?;
    loop {
        let mut seeded = part_of(context).with_seed(dice.evenly_below(u64::MAX));
        match MinConflicts::default().one(&board, &mut seeded) {
            Ok(Some(solution)) => return Ok(solution.to_vec()),
            Ok(None) | Err(Error::GaveUp) => {}
            Err(error) => return Err(ExerciseError::of("min-conflicts", error)),
        }
    }
}
