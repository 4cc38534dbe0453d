//! The conformance suite; and that on every code path the list is that of the textbook solver.

use std::ops::ControlFlow;
use std::sync::Arc;

use nqueens_bitmask::Bitmask;
use nqueens_core::{Board, Context, Dice, Error, Solver, Square, Visit, Work, configure};
use nqueens_wavefront::Wavefront;

nqueens_conformance::conformance_tests!(Wavefront::default());

/// The code paths that this CPU has.
fn paths() -> Vec<Arc<dyn Solver>> {
    let paths = ["simd=portable", "simd=avx2", "simd=avx512"];
    let solvers = paths.map(|path| configure(&Wavefront::default(), path).unwrap());
    let is_there = |solver: &Arc<dyn Solver>| match solver.count(&plain(1), &mut on(1)) {
        Err(refusal) => !refusal.to_string().ends_with("on this CPU"),
        Ok(_) => true,
    };
    solvers.into_iter().filter(is_there).collect()
}

fn all(board: &Board, context: &mut Context<'_>, visit: &mut Visit<'_>) -> Result<(), Error> {
    Wavefront::default().all(board, context, visit)
}

fn collect(search: impl FnOnce(&mut Visit<'_>) -> Result<(), Error>) -> Vec<Vec<u32>> {
    let mut solutions = Vec::new();
    let end = search(&mut |columns| {
        solutions.push(columns.to_vec());
        ControlFlow::Continue(())
    });
    end.map(|()| solutions).unwrap()
}

fn on(threads: usize) -> Context<'static> {
    Context::default().with_threads(threads)
}

fn plain(size: usize) -> Board {
    Board::new(size).unwrap()
}

/// Returns how many solutions there are.
#[track_caller]
fn assert_lists_as_bitmask(board: &Board) -> usize {
    let every = collect(|visit| Bitmask.all(board, &mut on(1), visit));
    for (solver, threads) in paths().into_iter().zip([3, 2, 1]) {
        let listed = collect(|visit| solver.all(board, &mut on(threads), visit));
        assert!(listed == every, "{} on {board:?}", solver.info().name);
    }
    every.len()
}

#[test]
fn plain_boards_list_as_with_bitmask() {
    for board in (0..=12).map(plain) {
        assert_lists_as_bitmask(&board);
        let unique = collect(|visit| Bitmask.all_unique(&board, &mut on(1), visit));
        assert!(
            collect(|visit| Wavefront::default().all_unique(&board, &mut on(2), visit)) == unique
        );
    }
}

/// Their waves have up to sixteen rows, which lie far apart, as do their columns.
#[test]
fn large_boards_with_fixed_queens_and_blocks_list_as_with_bitmask() {
    let mut dice = Dice::new(1);
    for size in [18, 24, 30, 42, 60, 64] {
        // For these sizes, the odd columns and then the even ones are a solution.
        let columns = (1..size).step_by(2).chain((0..size).step_by(2));
        let queens =
            Vec::from_iter(columns.enumerate().map(|(row, column)| Square::new(row, column)));
        for empty_rows in 0..=18 {
            let mut fixed = queens.clone();
            dice.shuffle(&mut fixed);
            fixed.truncate(size - empty_rows);
            let squares = (0..size * size).map(|index| Square::new(index / size, index % size));
            let blocked = squares.filter(|square| dice.below(size) < 9 && !queens.contains(square));
            let board = plain(size).with_fixed(fixed).unwrap().with_blocked(blocked).unwrap();
            assert_ne!(assert_lists_as_bitmask(&board), 0);
        }
    }
}

#[test]
fn every_path_reports_the_same_work() {
    let work = |solver: &dyn Solver| {
        let mut work = Work::default();
        solver.count(&plain(12), &mut Context::default().with_observer(&mut work)).unwrap();
        work
    };
    assert!(paths().iter().all(|solver| work(&**solver) == work(&Wavefront::default())));
}

#[test]
fn the_caller_can_end_a_list_that_would_take_years() {
    let mut seen = 0;
    let end = all(&plain(22), &mut on(3), &mut |_| {
        seen += 1;
        if seen == 10 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!((end, seen), (Ok(()), 10));
}

#[test]
fn a_cancelled_list_is_an_error_even_where_it_finds_nothing() {
    let mut context = on(3);
    let cancel = context.cancel().clone();
    let progress = context.progress().clone();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while progress.get() == 0.0 {
                std::thread::yield_now();
            }
            cancel.cancel();
        });
        assert_eq!(all(&plain(60), &mut context, &mut |_| unreachable!()), Err(Error::Stopped));
    });
}

#[test]
fn nothing_is_passed_on_once_the_list_is_cancelled() {
    let mut context = on(2);
    let cancel = context.cancel().clone();
    let mut seen = 0;
    let end = all(&plain(13), &mut context, &mut |_| {
        seen += 1;
        cancel.cancel();
        ControlFlow::Continue(())
    });
    assert_eq!((end, seen), (Err(Error::Stopped), 1));
}

#[test]
#[should_panic = "the caller's own"]
fn a_panic_in_the_caller_leaves_no_thread_waiting() {
    all(&plain(22), &mut on(3), &mut |_| panic!("the caller's own")).unwrap();
}
