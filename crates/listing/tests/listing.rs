//! The list is that of the textbook solver, and it ends when it is told to.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use nqueens_bitmask::Bitmask;
use nqueens_core::{Board, Context, Error, Solver, Square, Unsupported};
use nqueens_listing::{Batch, Solutions, all, all_unique};
use nqueens_wavefront::Wavefront;

fn plain(size: usize) -> Board {
    Board::new(size).unwrap()
}

#[test]
fn the_batches_hold_what_the_iterator_gives() {
    let context = Context::default().with_threads(2);
    for (size, every, unique) in [(0, 1, 1), (3, 0, 0), (8, 92, 12), (11, 2680, 341)] {
        let mut batched = Vec::new();
        let take = &mut |batch: &Batch| {
            batched.extend(batch.solutions().map(|columns| Ok(Vec::from_iter(columns))));
            ControlFlow::Continue(())
        };
        all(&plain(size), &context, take).unwrap();
        all_unique(&plain(size), &context, take).unwrap();
        let [first, second] = [Solutions::all, Solutions::all_unique]
            .map(|start| start(Arc::new(Bitmask), plain(size), &context).unwrap());
        assert_eq!(batched.len(), every + unique);
        assert!(first.chain(second).eq(batched), "n = {size}");
    }
}

#[test]
fn a_job_that_the_solver_refuses_is_not_started() {
    let lopsided = plain(8).with_blocked([Square::new(0, 1)]).unwrap();
    let started = Solutions::all_unique(Arc::new(Bitmask), lopsided, &Context::default());
    assert_eq!(started.err(), Some(Unsupported::Asymmetric.into()));
}

#[test]
fn a_cancelled_iterator_ends_with_an_error() {
    let context = Context::default();
    let mut solutions = Solutions::all(Arc::new(Bitmask), plain(20), &context).unwrap();
    assert!(solutions.next().unwrap().is_ok());
    context.cancel().cancel();
    assert_eq!(Vec::from_iter(solutions), [Err(Error::Stopped)]);
}

/// The first solution for n = 60 is years away. Those for n = 20 soon fill the room for them.
#[test]
fn dropping_the_iterator_ends_its_search_and_no_other() {
    for size in [60, 20] {
        let solver: Arc<dyn Solver> = Arc::new(Wavefront::default());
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
