//! Counts the solutions, draws a *rank* below that count, and finds the solution that has this
//! place in lexicographic order. Counting is far quicker than listing, so counts narrow the search
//! down, a row at a time, until few solutions are left to list.

use std::collections::BTreeMap;

use nqueens_core::{Board, Context, Dice, Error, Openings, Square};

use crate::error::{ExerciseError, Result};
use crate::solutions;

/// A board with no more solutions than this is listed. It changes the speed, and never the result.
const MOST_LISTED: u64 = 20_000;

pub(super) fn draw(
    board: &Board,
    count: usize,
    dice: &mut Dice,
    context: &Context<'_>,
) -> Result<Vec<Vec<u32>>> {
    let total = count_on(board, context)?;
    if total == 0 {
        return Ok(Vec::new());
    }
    let ranks: Vec<_> = (0..count).map(|_| dice.evenly_below(total)).collect();
    let mut finder = Finder {
        wanted: ranks.iter().map(|&rank| (rank, Vec::new())).collect(),
        found: 0,
        context,
    };
    finder.find(board, 0, total)?;
    Ok(ranks.iter().map(|rank| finder.wanted[rank].clone()).collect())
}

fn count_on(board: &Board, context: &Context<'_>) -> Result<u64> {
    let too_many = |_| ExerciseError::Limit("the board has more than 2⁶⁴ solutions".into());
    solutions::count(board, context)?.try_into().map_err(too_many)
}

struct Finder<'a, 'c> {
    /// The solution of each rank, once it is found.
    wanted: BTreeMap<u64, Vec<u32>>,
    found: usize,
    context: &'a Context<'c>,
}

impl Finder<'_, '_> {
    /// Finds those on `board`, whose solutions have the ranks from `start` up to `end`.
    fn find(&mut self, board: &Board, mut start: u64, mut end: u64) -> Result<()> {
        if self.wanted.range(start..end).next().is_none() {
            return Ok(());
        } else if end - start <= MOST_LISTED {
            return self.list(board, start, end);
        }
        let mut squares = next_squares(board).into_iter();
        while let Some((&first, _)) = self.wanted.range(start..end).next() {
            // Each square costs a count, so start from the side that is nearer to a wanted rank.
            let from_left = first - start < end - first;
            let square = if from_left { squares.next() } else { squares.next_back() };
            let part = board.clone().with_fixed([square.ok_or_else(miscount)?])?;
            let solutions = count_on(&part, self.context)?;
            if solutions > end - start {
                return Err(miscount());
            } else if from_left {
                self.find(&part, start, start + solutions)?;
                start += solutions;
            } else {
                self.find(&part, end - solutions, end)?;
                end -= solutions;
            }
        }
        Ok(())
    }

    fn list(&mut self, board: &Board, start: u64, end: u64) -> Result<()> {
        let mut listed = solutions::sorted(board, self.context)?;
        if listed.len() as u64 != end - start {
            return Err(miscount());
        }
        for (rank, solution) in self.wanted.range_mut(start..end) {
            *solution = std::mem::take(&mut listed[(rank - start) as usize]);
            self.found += 1;
        }
        self.context.progress().set(self.found as f64 / self.wanted.len() as f64);
        Ok(())
    }
}

/// The open squares of the top row that has no fixed queen.
fn next_squares(board: &Board) -> Vec<Square> {
    let row = board.fixed().iter().zip(0..).take_while(|&(queen, row)| queen.row == row).count();
    let openings = Openings::new(board);
    let squares = (0..board.size()).map(|column| Square::new(row, column));
    squares.filter(|&square| openings.allow(square)).collect()
}

fn miscount() -> ExerciseError {
    ExerciseError::of("the sample", Error::Failed("two counts of one board disagree".into()))
}
