//! The list is that of the textbook solver, and it ends when it is told to.

use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use nqueens_core::{Board, Context, Error, Solver, Square, Unsupported};
use nqueens_lab::{Solutions, solver};

fn plain(size: usize) -> Board {
    Board::new(size).unwrap()
}

#[test]
fn a_job_that_the_solver_refuses_is_not_started() {
    let lopsided = plain(8).with_blocked([Square::new(0, 1)]).unwrap();
    let started = Solutions::all_unique(solver("bitmask").unwrap(), lopsided, &Context::default());
    assert_eq!(started.err(), Some(Unsupported::Asymmetric.into()));
}

#[test]
fn a_cancelled_iterator_ends_with_an_error() {
    let context = Context::default();
    let mut solutions = Solutions::all(solver("bitmask").unwrap(), plain(20), &context).unwrap();
    assert!(solutions.next().unwrap().is_ok());
    context.cancel().cancel();
    assert_eq!(Vec::from_iter(solutions), [Err(Error::Stopped)]);
}

/// The first solution for n = 60 is years away. Those for n = 20 soon fill the room for them.
#[test]
fn dropping_the_iterator_ends_its_search_and_no_other() {
    for size in [60, 20] {
        let solver: Arc<dyn Solver> = solver("wavefront").unwrap();
        let context = Context::default().with_threads(2);
        let mut solutions = Solutions::all(Arc::clone(&solver), plain(size), &context).unwrap();
        if size == 60 {
            assert_eq!(solutions.next_within(Duration::from_millis(10)), Poll::Pending);
        }
        drop(solutions);
        let has_ended = |_| {
            std::thread::sleep(Duration::from_millis(10));
            Arc::strong_count(&solver) == 1
        };
        assert!((0..2000).any(has_ended), "n = {size}");
        assert!(!context.cancel().is_cancelled());
    }
}
