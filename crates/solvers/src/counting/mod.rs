//! The choice of a solver for counting.
//!
//! No solver is best on every board. `checkerboard` takes time for each way to share the rows and
//! columns between the colours, however few squares are open. A search takes time for each node of
//! its tree, which is small on a board that is nearly full. So we estimate each one's time, and
//! spend on that only a small share of the least so far.

mod tree;

use std::cell::OnceCell;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use nqueens_checkerboard::{Checkerboard, TimeEstimate};
use nqueens_core::{Board, Cancel, Solver, Task};

use crate::names::named;
use tree::{Branching, OpenSquares, TreeSize};

/// A search that takes no longer than this is not worth choosing another solver for.
const SECONDS_OF_NO_ACCOUNT: f64 = 0.000_3;

/// How many nodes of each level a sample of a tree keeps: few at first, and more if the search would
/// take so many seconds that a better estimate is worth its time.
const WIDTHS: [(f64, usize); 3] = [(0.0, 16), (0.01, 128), (0.5, 2048)];

/// `checkerboard` is timed on a sample of its work, for this share of the least time so far.
const SHARE_FOR_TIMING: f64 = 0.03;
/// It is timed for no longer than this.
const MOST_SECONDS_FOR_TIMING: f64 = 0.03;

/// Fewer queens than this are counted before a second thread is of use.
const FEWEST_QUEENS_FOR_THREADS: usize = 13;

// What the searches cost, as measured on one core. Only the order of magnitude matters for `sat`.
const BITMASK_SECONDS_PER_NODE: f64 = 14e-9;
/// For each node of that same tree, on one thread.
const WAVEFRONT_SECONDS_PER_NODE: f64 = 2e-9;
const DLX_SECONDS_PER_NODE: f64 = 60e-9;
/// Placing a queen unlinks the squares that she attacks.
const DLX_SECONDS_PER_CLOSED_SQUARE: f64 = 14e-9;
const SAT_SECONDS_PER_SOLUTION: f64 = 1e-3;
/// Learning from its dead ends pays only where `dlx` would take this long.
const SAT_LEAST_SECONDS: f64 = 0.1;
/// `checkerboard` takes at least this for each set of even rows with each set of odd rows.
const CHECKERBOARD_LEAST_SECONDS_PER_ROWS: f64 = 0.3e-6;

/// The names of the solvers to count this board with on all cores, best first.
pub(crate) fn names(board: &Board) -> &'static [&'static str] {
    names_for(board, usize::MAX)
}

/// The solver that should count this board soonest on so many threads; `None` if none takes it.
/// [`defaults`](crate::defaults) gives the one for all cores.
pub fn best_counter(board: &Board, threads: usize) -> Option<Arc<dyn Solver>> {
    let mut solvers = names_for(board, threads).iter().filter_map(|name| named(name).ok());
    solvers.find(|solver| solver.info().admits(Task::Count, board).is_ok())
}

fn names_for(board: &Board, threads: usize) -> &'static [&'static str] {
    if board.queens() != board.size() {
        return &["row-skipping", "cell-scan"];
    } else if board.is_plain() {
        return &["checkerboard"];
    }
    // The choice below times a sample, and a browser gives WebAssembly no clock.
    if cfg!(target_family = "wasm") {
        return &["checkerboard", "wavefront", "dlx"];
    }
    let Some(puzzle) = OpenSquares::new(board) else { return &["dlx", "sat"] };
    let checkerboard = OnceCell::new();
    let mut best = Best::NONE;
    for (worth_it_from, width) in WIDTHS {
        if best.seconds < worth_it_from {
            break;
        }
        best = Best::NONE;
        if takes("bitmask", board) {
            let tree = puzzle.sample(Branching::RowByRow, width);
            best.consider(&["bitmask"], BITMASK_SECONDS_PER_NODE * tree.nodes);
            if best.seconds >= SECONDS_OF_NO_ACCOUNT {
                let seconds = WAVEFRONT_SECONDS_PER_NODE * tree.nodes;
                best.consider(&["wavefront"], seconds / useful_threads(board, threads));
            }
        }
        if best.seconds < SECONDS_OF_NO_ACCOUNT {
            break;
        }
        let tree = puzzle.sample(Branching::TightestLine, width);
        best.consider(&["dlx", "sat"], dlx_seconds(&tree));
        if checkerboard.get().is_some() || might_be_checkerboard(board, threads, best.seconds) {
            let seconds =
                checkerboard.get_or_init(|| checkerboard_seconds(board, threads, best.seconds));
            best.consider(&["checkerboard"], *seconds);
        }
        best.consider(&["sat", "dlx"], sat_seconds(&tree));
    }
    best.names
}

/// The solvers with the least estimate so far.
struct Best {
    names: &'static [&'static str],
    seconds: f64,
}

impl Best {
    const NONE: Self = Self { names: &["dlx", "sat"], seconds: f64::INFINITY };

    fn consider(&mut self, names: &'static [&'static str], seconds: f64) {
        if seconds < self.seconds {
            *self = Self { names, seconds };
        }
    }
}

fn takes(name: &str, board: &Board) -> bool {
    named(name).is_ok_and(|solver| solver.info().admits(Task::Count, board).is_ok())
}

fn dlx_seconds(tree: &TreeSize) -> f64 {
    DLX_SECONDS_PER_NODE * tree.nodes + DLX_SECONDS_PER_CLOSED_SQUARE * tree.closed_squares
}

/// Clause learning cuts a large tree with few solutions down to about its square root.
fn sat_seconds(tree: &TreeSize) -> f64 {
    (SAT_LEAST_SECONDS * dlx_seconds(tree)).sqrt() + SAT_SECONDS_PER_SOLUTION * tree.solutions
}

/// Whether `checkerboard` takes the board, and has a chance of counting it in these seconds.
fn might_be_checkerboard(board: &Board, threads: usize, seconds: f64) -> bool {
    // Of all sets of rows, about one in √n has as many even ones as the colours allow.
    let queens = queens_to_place(board) as f64;
    let sets_of_rows = queens.exp2() / queens.sqrt().max(1.0);
    let least = CHECKERBOARD_LEAST_SECONDS_PER_ROWS * sets_of_rows / useful_threads(board, threads);
    seconds > least.max(SECONDS_OF_NO_ACCOUNT) && takes("checkerboard", board)
}

fn checkerboard_seconds(board: &Board, threads: usize, least_so_far: f64) -> f64 {
    let budget = (SHARE_FOR_TIMING * least_so_far).min(MOST_SECONDS_FOR_TIMING);
    let estimate = TimeEstimate::new(
        &Checkerboard::default(),
        board,
        Duration::from_secs_f64(budget),
        &Cancel::default(),
    );
    estimate.map_or(f64::INFINITY, |estimate| estimate.seconds / useful_threads(board, threads))
}

fn queens_to_place(board: &Board) -> usize {
    board.size().saturating_sub(board.fixed().len())
}

fn useful_threads(board: &Board, threads: usize) -> f64 {
    if queens_to_place(board) < FEWEST_QUEENS_FOR_THREADS {
        1.0
    } else {
        threads.min(cores()).max(1) as f64
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

#[cfg(test)]
mod tests {
    use nqueens_core::Square;

    use super::*;

    fn choice(board: &Board) -> String {
        best_counter(board, 1).unwrap().info().name
    }

    /// A board on which about this many squares in a hundred are blocked, in no pattern.
    fn blocked(size: usize, percent: u64) -> Board {
        let is_blocked = |number: &usize| {
            let mixed = (*number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) % 100 < percent
        };
        let squares = (0..size * size).filter(is_blocked);
        Board::new(size)
            .unwrap()
            .with_blocked(squares.map(|number| Square::new(number / size, number % size)))
            .unwrap()
    }

    /// Each wins here by so much that no load on the machine can change the choice.
    #[test]
    fn each_solver_gets_the_boards_on_which_it_is_far_ahead() {
        assert_eq!(choice(&blocked(24, 1)), "checkerboard");
        assert_eq!(choice(&blocked(6, 10)), "bitmask");
        assert_eq!(choice(&blocked(30, 80)), "dlx");
        assert_eq!(choice(&blocked(70, 1)), "dlx");
    }

    #[test]
    fn a_board_beyond_every_estimate_still_gets_a_solver_or_a_refusal() {
        assert_eq!(choice(&blocked(200, 1)), "dlx");
        let huge = Board::new(1_000_000).unwrap().with_fixed([Square::new(0, 0)]).unwrap();
        assert!(best_counter(&huge, 1).is_none());
    }
}
