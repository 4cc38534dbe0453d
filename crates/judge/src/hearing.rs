//! What the hearing of a program and that of a function have in common. It may change with any
//! release.

use std::time::Duration;

use nqueens_conformance::Verdict;

use crate::run::TELLING_SIZE;

/// Two sizes whose placements cannot be taken for pairs, and whose totals differ.
pub const SAMPLE_SIZES: [usize; 2] = [5, 6];
/// The limit for a run that nobody asked for.
pub const SAMPLE_TIME: Duration = Duration::from_secs(10);
/// Many a search never ends at n = 2, and that run is only to compare with.
const TIME_FOR_NO_SOLUTION: Duration = Duration::from_secs(2);

/// The sizes that the judge needs as well as these, each with its time limit.
pub fn samples_beside(sizes: &[usize]) -> impl Iterator<Item = (usize, Duration)> {
    let telling = sizes.iter().filter(|&&size| size >= TELLING_SIZE).count();
    let unseen = SAMPLE_SIZES.into_iter().filter(|size| !sizes.contains(size));
    let lacks_a_denial = sizes.contains(&1) && !sizes.contains(&2) && !sizes.contains(&3);
    unseen
        .take(SAMPLE_SIZES.len().saturating_sub(telling))
        .map(|size| (size, SAMPLE_TIME))
        .chain(lacks_a_denial.then_some((2, TIME_FOR_NO_SOLUTION)))
}

/// Where a board has several runs, the one for which this is highest counts.
pub fn severity(verdict: &Verdict) -> u8 {
    match verdict {
        Verdict::Unsupported(_) => 0,
        Verdict::Agreed => 1,
        Verdict::NotTried(_) => 2,
        Verdict::GaveUp => 3,
        Verdict::Unreadable(_) => 5,
        Verdict::Disagreed(_) => 6,
        _ => 4,
    }
}
