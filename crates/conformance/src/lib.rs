//! Holds a [`Solver`](nqueens_core::Solver) to the truth: the [`published`] counts, a naive
//! search of our own, and the verifier.
//!
//! [`conformance_tests!`] gives a solver the whole suite in one line. A [`Trial`] is a single
//! guarded run, from which the suite, `nqueens check` and `nqueens bench` are all made.

mod answer;
mod boards;
mod fault;
mod guard;
mod near_misses;
mod oracle;
pub mod published;
mod stopwatch;
#[doc(hidden)]
pub mod suite;
mod trial;

pub use answer::{Key, LARGEST_SET};
pub use boards::{random_board, telling_seeds, telling_squares};
pub use fault::Fault;
pub use near_misses::placements_to_validate;
pub use stopwatch::Stopwatch;
pub use trial::{Outcome, Trial, Verdict};

/// Defines the conformance tests for a solver: `conformance_tests!(MySolver);`.
///
/// The suite reads the solver's [`Info`](nqueens_core::Info). It tests what is claimed there, and
/// that everything else is refused. For an `Arc<dyn Solver>`, such as a solver with options set,
/// write `conformance_tests!(@shared solver)`.
#[macro_export]
macro_rules! conformance_tests {
    ($solver:expr) => {
        $crate::conformance_tests!(@shared ::std::sync::Arc::new($solver));
    };
    (@shared $solver:expr) => {
        $crate::conformance_tests!(
            @each $solver,
            answers_plain_boards,
            answers_constrained_boards,
            answers_up_to_symmetry,
            counts_other_numbers_of_queens,
            refuses_what_it_does_not_claim,
            stops_when_the_visitor_says_so,
            stops_when_cancelled,
            reports_its_steps_truly,
            repeats_itself_on_any_threads
        );
    };
    (@each $solver:expr, $($test:ident),*) => {
        $(
            #[test]
            fn $test() {
                $crate::suite::$test($solver);
            }
        )*
    };
}
