nqueens_conformance::conformance_tests!(own_solver::Pairwise);
