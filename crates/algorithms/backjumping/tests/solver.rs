//! The conformance suite. The published figures are held in `crates/solvers/tests/textbook.rs`.

use nqueens_backjumping::Backjumping;

nqueens_conformance::conformance_tests!(Backjumping::default());

mod gaschnig {
    nqueens_conformance::conformance_tests!(
        @shared nqueens_core::configure(&super::Backjumping::default(), "kind=gaschnig").unwrap()
    );
}
