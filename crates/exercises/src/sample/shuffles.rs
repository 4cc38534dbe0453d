//! Shuffles the columns until no two queens share a diagonal. Every order of the columns is as
//! likely as any other, so every solution is too.

use nqueens_core::{Context, Dice};

use crate::error::{ExerciseError, Result};

/// The size must have a solution, and be at most 32.
pub(super) fn draw(
    size: usize,
    count: usize,
    dice: &mut Dice,
    context: &Context<'_>,
) -> Result<Vec<Vec<u32>>> {
    let mut columns: Vec<_> = (0..size as u32).collect();
    let mut solutions = Vec::new();
    while solutions.len() < count {
        context.cancel().check().map_err(|error| ExerciseError::of("the sample", error))?;
        if shuffle_while_safe(&mut columns, dice) {
            solutions.push(columns.clone());
            context.progress().set(solutions.len() as f64 / count as f64);
        }
    }
    Ok(solutions)
}

/// Whether it got to the end. To stop at the first attack changes no chance, and saves the rest.
fn shuffle_while_safe(columns: &mut [u32], dice: &mut Dice) -> bool {
    let mut leftward = 0_u64;
    let mut rightward = 0_u64;
    for row in 0..columns.len() {
        let unused = (columns.len() - row) as u64;
        columns.swap(row, row + dice.evenly_below(unused) as usize);
        let queen = 1 << columns[row];
        if queen & (leftward | rightward) != 0 {
            return false;
        }
        leftward = (leftward | queen) >> 1;
        rightward = (rightward | queen) << 1;
    }
    true
}

#[test]
fn every_solution_comes_equally_often() {
    const EACH: usize = 200;
    let context = &Context::default();
    let all = crate::solutions::sorted(&nqueens_core::Board::new(8).unwrap(), context).unwrap();
    let mut times = vec![0_usize; all.len()];
    for solution in draw(8, EACH * all.len(), &mut Dice::new(1), context).unwrap() {
        times[all.binary_search(&solution).unwrap()] += 1;
    }
    let chi_squared = times.iter().map(|times| times.abs_diff(EACH).pow(2)).sum::<usize>() / EACH;
    // With 91 degrees of freedom, 1 fair sample in 500 falls outside.
    assert!((54..139).contains(&chi_squared), "{chi_squared}");
}
