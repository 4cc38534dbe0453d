use std::fmt;
use std::ops::Range;

/// Some neighbouring units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnitRange(pub Range<u64>);

impl fmt::Display for UnitRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Range { start, end } = self.0;
        if end <= start + 1 {
            write!(f, "unit {start}")
        } else {
            write!(f, "units {start}..{}", end - 1)
        }
    }
}
