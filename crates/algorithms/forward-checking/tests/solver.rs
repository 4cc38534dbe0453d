//! The conformance suite. The published figures are held in `crates/solvers/tests/textbook.rs`.

use nqueens_forward_checking::ForwardChecking;

nqueens_conformance::conformance_tests!(ForwardChecking::default());

mod fewest_first {
    nqueens_conformance::conformance_tests!(
        @shared nqueens_core::configure(&super::ForwardChecking::default(), "order=fewest").unwrap()
    );
}

mod least_constraining {
    nqueens_conformance::conformance_tests!(
        @shared nqueens_core::configure(&super::ForwardChecking::default(), "values=least-constraining").unwrap()
    );
}
