use std::sync::Arc;

use nqueens_core::Solver;

/// Every solver, family by family, in the order in which the manual teaches them.
pub fn all() -> Vec<Arc<dyn Solver>> {
    vec![
        Arc::new(nqueens_cell_scan::CellScan),
        Arc::new(nqueens_row_wise::RowWise),
        Arc::new(nqueens_permutation::Permutation),
        Arc::new(nqueens_hlm::Hlm),
        Arc::new(nqueens_bitmask::Bitmask),
        Arc::new(nqueens_wavefront::Wavefront::default()),
        Arc::new(nqueens_symmetric::Symmetric),
        Arc::new(nqueens_row_skipping::RowSkipping),
        Arc::new(nqueens_checkerboard::Checkerboard::default()),
        #[cfg(not(target_family = "wasm"))]
        Arc::new(nqueens_checkerboard_gpu::CheckerboardGpu::default()),
        Arc::new(nqueens_backjumping::Backjumping::default()),
        Arc::new(nqueens_backmarking::Backmarking),
        Arc::new(nqueens_forward_checking::ForwardChecking::default()),
        Arc::new(nqueens_arc_consistency::ArcConsistency::default()),
        Arc::new(nqueens_dlx::Dlx),
        #[cfg(feature = "sat")]
        Arc::new(nqueens_sat::Sat),
        Arc::new(nqueens_las_vegas::LasVegas::default()),
        Arc::new(nqueens_hill_climbing::HillClimbing::default()),
        Arc::new(nqueens_annealing::Annealing::default()),
        Arc::new(nqueens_genetic::Genetic::default()),
        Arc::new(nqueens_min_conflicts::MinConflicts::default()),
        Arc::new(nqueens_local_search::LocalSearch),
    ]
}
