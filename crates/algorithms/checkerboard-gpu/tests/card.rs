//! These need a card: `cargo test --release -p nqueens-checkerboard-gpu -- --ignored`.

use std::sync::Arc;

use nqueens_checkerboard::backend::Backend;
use nqueens_checkerboard::{Checkerboard, Division, Mixer};
use nqueens_checkerboard_gpu::CheckerboardGpu;
use nqueens_conformance::{published, random_board};
use nqueens_core::{Board, Cancel, Context, Error, Solver, Square, in_parallel};

fn cores() -> usize {
    std::thread::available_parallelism().unwrap().get()
}

fn context() -> Context<'static> {
    Context::default().with_threads(cores())
}

#[test]
#[ignore = "needs a card"]
fn the_totals_are_the_published_ones() {
    for size in 0..=21 {
        let board = Board::new(size).unwrap();
        let count = CheckerboardGpu::default().count(&board, &mut context());
        assert_eq!(count, Ok(published::total(size).unwrap()), "n = {size}");
    }
    let classes = CheckerboardGpu::default().count_unique(&Board::new(18).unwrap(), &mut context());
    assert_eq!(classes.ok(), published::unique(18));
}

#[test]
#[ignore = "needs a card"]
fn constrained_boards_have_the_counts_of_the_cpu() {
    let random =
        (4..=19).flat_map(|size| (0..4).map(move |seed| random_board(size, seed).unwrap()));
    let one_block = Board::new(18).unwrap().with_blocked([Square::new(3, 4)]).unwrap();
    for board in random.chain([one_block]) {
        let expected = Checkerboard::default().count(&board, &mut context());
        assert_eq!(CheckerboardGpu::default().count(&board, &mut context()), expected, "{board:?}");
    }
}

#[test]
#[ignore = "needs a card"]
fn units_of_large_boards_have_the_counts_of_the_cpu() {
    for size in 22..=32 {
        let division = Arc::new(Division::new(&Board::new(size).unwrap()).unwrap());
        let card = match CheckerboardGpu::default().counter(division.clone()) {
            Err(Error::Unsupported(_)) if size > 28 => continue,
            card => card.unwrap(),
        };
        let cpu = Checkerboard::default().counter(division.clone()).unwrap();
        let order = Mixer::new(division.units());
        let units: Vec<_> = (1..=16).filter_map(|position| order.get(position)).collect();
        let counts = in_parallel(&units, cores(), |&unit| {
            [&card, &cpu].map(|counter| counter.count(unit, &Cancel::default()).unwrap())
        });
        assert!(counts.iter().all(|[card, cpu]| card == cpu), "n = {size}: {counts:?}");
        assert!(counts.iter().any(|[card, _]| *card > 0));
    }
}
