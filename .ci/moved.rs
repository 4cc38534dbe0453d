//! Released items that now live in another crate, and are exported again under their old names.
//! cargo-semver-checks cannot follow them there, so `.ci/api` has the compiler check them.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use nqueens_conformance::Verdict;
use nqueens_external::{Examination, Mark};

fn has_its_traits(_: &(impl Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe)) {}

pub fn mark(mark: Mark) -> (Verdict, Duration) {
    has_its_traits(&mark);
    (mark.verdict, mark.time)
}

pub fn examination(examination: Examination) -> (Vec<Mark>, Option<String>) {
    has_its_traits(&examination);
    (examination.marks, examination.advice)
}
