//! Counts the solutions, draws a *rank* below that count, and finds the solution that has this
//! place in lexicographic order. Counting is far quicker than listing, so counts narrow the search
//! down, a row at a time, until few solutions are left to list.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use nqueens_core::{Board, Context, Dice, Error, Openings, Order, Solver, Square};

use crate::error::{ExerciseError, Result};
use crate::solutions;

// These change the speed, and never the result.
/// A solver that lists in order is asked to, if it need not pass more than this many for each rank.
const MOST_PASSED: u64 = 1_000_000;
/// Any other is asked if there are no more than this many to sort.
const MOST_SORTED: u64 = 20_000;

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
        let ranks = self.wanted.range(start..end).count() as u64;
        if ranks == 0 {
            return Ok(());
        }
        let lister = solutions::lister(board, self.context)?;
        let is_ordered = lister.info().order == Order::Lexicographic;
        if end - start <= if is_ordered { MOST_PASSED * ranks } else { MOST_SORTED } {
            return self.list(&*lister, board, start..end);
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

    fn list(&mut self, lister: &dyn Solver, board: &Board, ranks: Range<u64>) -> Result<()> {
        let all = self.wanted.len() as f64;
        let mut rank = ranks.start;
        let mut wanted = self.wanted.range_mut(ranks).peekable();
        solutions::in_order(lister, board, self.context, &mut |columns| {
            if let Some((_, solution)) = wanted.next_if(|&(&next, _)| next == rank) {
                solution.extend(columns);
                self.found += 1;
                self.context.progress().set(self.found as f64 / all);
            }
            rank += 1;
            if wanted.peek().is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        if wanted.peek().is_some() { Err(miscount()) } else { Ok(()) }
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
