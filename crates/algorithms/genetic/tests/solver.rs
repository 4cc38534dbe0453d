//! The conformance suite, and the options. The published figures are held in
//! `crates/solvers/tests/textbook.rs`.

use std::sync::Arc;

use nqueens_core::{Board, Context, Solver, Step, configure};
use nqueens_genetic::Genetic;

nqueens_conformance::conformance_tests!(Genetic::default());

mod russell_and_norvig {
    nqueens_conformance::conformance_tests!(@shared super::with("crossover=one-point:selection=roulette:survival=children:evaluations=5000000"));
}

fn with(options: &str) -> Arc<dyn Solver> {
    configure(&Genetic::default(), options).unwrap()
}

#[test]
fn a_seed_gives_the_board_that_it_always_has() {
    let solve = |solver: &dyn Solver, size, seed| {
        let context = &mut Context::default().with_seed(seed);
        solver.one(&Board::new(size).unwrap(), context).unwrap().unwrap().to_vec()
    };
    assert_eq!(solve(&Genetic::default(), 12, 0), [6, 2, 5, 8, 11, 4, 10, 3, 0, 9, 7, 1]);
    let spelt_out = with("mutation=0.8:crossover=cut-and-fill:selection=tournament:survival=best");
    assert_eq!(solve(&*spelt_out, 12, 7), [9, 4, 1, 3, 8, 10, 2, 0, 6, 11, 7, 5]);
}

#[test]
fn mutation_is_the_share_of_children_that_are_mutated() {
    let mut mutants = 0;
    let mut count =
        |step| mutants += u32::from(matches!(step, Step::Individual { mutated: true, .. }));
    let solver = with("mutation=0.25:evaluations=4100");
    let ended =
        solver.one(&Board::new(3).unwrap(), &mut Context::default().with_observer(&mut count));
    assert!(ended.is_err() && (900..1100).contains(&mutants), "{mutants}");
}
