//! Every puzzle of a small board.
//!
//! Take one solution. Each of the others is ruled out by any clue from a set: a queen of ours that it
//! lacks, or a block on a square that it uses and ours does not. A puzzle has a clue from each of
//! those sets, and each of its clues is its only one from some set.

use std::collections::BTreeSet;

use nqueens_core::{Board, Context, Square, is_least_of_class};

use super::{Clues, Draft};
use crate::error::Result;
use crate::position::queens_of;
use crate::solutions;
use nqueens_render::board::every_square;

/// A bit for each square, in reading order, of a board up to n = 11.
type SolutionSet = u128;

/// The least image of each.
pub(super) fn draft(size: usize, clues: Clues, context: &Context<'_>) -> Result<BTreeSet<Draft>> {
    let all = solutions::sorted(&Board::new(size)?, context)?;
    let bit = |square: Square| -> SolutionSet { 1 << (square.row * size + square.column) };
    let set_of = |solution: &Vec<u32>| queens_of(solution).map(bit).sum::<SolutionSet>();
    let mut drafts = BTreeSet::new();
    for solution in all.iter().filter(|solution| is_least_of_class(solution)) {
        let ours = set_of(solution);
        let ruling_out = |theirs: SolutionSet| match clues {
            Clues::Queens => ours & !theirs,
            Clues::Blocks => theirs & !ours,
        };
        let others = all.iter().map(set_of).filter(|&theirs| theirs != ours);
        extend(&others.map(ruling_out).collect::<Vec<_>>(), 0, 0, &mut |chosen| {
            let squares = every_square(size).filter(|&square| chosen & bit(square) != 0).collect();
            drafts.insert(Draft { squares, solution: solution.clone() }.least_image());
        });
    }
    Ok(drafts)
}

/// Finds each puzzle that has the `chosen` clues and none of the `barred`.
fn extend(
    sets: &[SolutionSet],
    chosen: SolutionSet,
    mut barred: SolutionSet,
    found: &mut impl FnMut(SolutionSet),
) {
    let alone = sets.iter().map(|set| set & chosen).filter(|clues| clues.is_power_of_two());
    if alone.fold(0, |needed, clue| needed | clue) != chosen {
        return;
    }
    let Some(unmet) = sets.iter().find(|&set| set & chosen == 0) else { return found(chosen) };
    while unmet & !barred != 0 {
        let clue = 1 << (unmet & !barred).trailing_zeros();
        extend(sets, chosen | clue, barred, found);
        barred |= clue;
    }
}
