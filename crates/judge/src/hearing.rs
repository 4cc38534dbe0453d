//! What the hearing of a program and that of a function have in common. It may change with any
//! release.

use std::time::Duration;

use nqueens_conformance::Verdict;

/// Two sizes whose placements cannot be taken for pairs, and whose totals differ.
pub const SAMPLE_SIZES: [usize; 2] = [5, 6];
/// The limit for a run that nobody asked for.
pub const SAMPLE_TIME: Duration = Duration::from_secs(10);
/// Many a search never ends at n = 2, and that run is only to compare with.
pub const TIME_FOR_NO_SOLUTION: Duration = Duration::from_secs(2);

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
