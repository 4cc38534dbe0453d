//! The conformance suite.

nqueens_conformance::conformance_tests!(nqueens_backmarking::Backmarking);
