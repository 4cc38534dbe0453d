//! The conformance suite. The published figures are held in `crates/solvers/tests/textbook.rs`.

use nqueens_arc_consistency::ArcConsistency;

nqueens_conformance::conformance_tests!(ArcConsistency::default());

mod both_orders {
    nqueens_conformance::conformance_tests!(
        @shared nqueens_core::configure(&super::ArcConsistency::default(), "order=fewest:values=least-constraining").unwrap()
    );
}
