#![doc = include_str!("../lesson.md")]
//!
//! ```
//! use nqueens_core::{Board, Context, Solver};
//! use nqueens_row_skipping::RowSkipping;
//!
//! let board = Board::new(8)?.with_queens(5);
//! assert_eq!(RowSkipping.count(&board, &mut Context::default())?, 46_736);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batches;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nqueens_core::{
    Board, Context, Error, Family, Info, Openings, Solver, Square, Step, Task, in_parallel,
};

use crate::batches::{BatchSearch, Columns};

/// A smaller board is counted sooner than a thread starts.
const SMALLEST_FOR_THREADS: usize = 10;

/// The `row-skipping` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowSkipping;

impl Solver for RowSkipping {
    fn info(&self) -> Info {
        Info::new("row-skipping")
            .about("bit patterns, for any number of queens", "this project")
            .in_family(Family::BitPatterns)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 17)
            .up_to(Columns::BITS as usize, "a row is one 64-bit word")
            .works_in("queens")
            .counts_nodes()
            .constrained_boards()
            .any_queens()
            .parallel()
    }

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        self.info().admits(Task::Count, board)?;
        let (cancel, progress) = (context.cancel().clone(), context.progress().clone());
        cancel.check()?;
        if board.contradicts_itself() || board.queens() > board.size() {
            return Ok(0);
        }
        let queens = board.queens() - board.fixed().len();
        if queens == 0 {
            return Ok(1);
        }
        let open = open_columns(board);
        let firsts = first_queens(&open, queens);
        let done = AtomicUsize::new(0);
        let threads = if board.size() < SMALLEST_FOR_THREADS { 1 } else { context.threads() };
        let searches = in_parallel(&firsts, threads, |&(first, weight)| {
            let search = BatchSearch::below(first, queens - 1, &open, &cancel)?;
            progress.set((done.fetch_add(1, Relaxed) + 1) as f64 / firsts.len() as f64);
            Ok::<_, Error>((weight * search.placements, search.nodes))
        });
        let mut total = 0;
        for search in searches {
            let (placements, nodes) = search?;
            context.step(Step::Bulk(nodes));
            total += placements;
        }
        Ok(total)
    }
}

/// For each row, the squares that are neither blocked nor attacked by a fixed queen.
fn open_columns(board: &Board) -> Vec<Columns> {
    let mut open = vec![0; board.size()];
    for square in Openings::new(board).squares().filter(|square| !board.fixed().contains(square)) {
        open[square.row] |= 1 << square.column;
    }
    open
}

/// The squares for the topmost queen, each with the number of placements that one of hers stands
/// for. If the board is its own mirror image, a queen in the left half stands for her image too.
fn first_queens(open: &[Columns], queens: usize) -> Vec<(Square, u128)> {
    let size = open.len();
    let mirrored = |columns: Columns| columns.reverse_bits() >> (Columns::BITS as usize - size);
    let is_symmetric = open.iter().all(|&columns| mirrored(columns) == columns);
    let mut firsts = Vec::new();
    for (row, &columns) in open.iter().enumerate().take(size + 1 - queens) {
        for column in (0..size).filter(|column| columns >> column & 1 == 1) {
            let image = size - 1 - column;
            if !is_symmetric || column == image {
                firsts.push((Square { row, column }, 1));
            } else if column < image {
                firsts.push((Square { row, column }, 2));
            }
        }
    }
    firsts
}
