//! The conformance suite.

nqueens_conformance::conformance_tests!(nqueens_row_skipping::RowSkipping);
