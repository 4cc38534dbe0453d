/// A group of algorithms that are compared with each other. Tables list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// The four plain methods that the others are measured against.
    Founding,
    /// Searches and counters that work on bit patterns.
    BitPatterns,
    /// Searches that reason about the choices that are left.
    Constraints,
    /// Searches that start from a guess. They may give up.
    Random,
}

impl Family {
    /// Every family.
    pub const EVERY: &[Self] =
        &[Self::Founding, Self::BitPatterns, Self::Constraints, Self::Random];

    /// The family of this name, which may have a hyphen for its space. `random` will do too.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |family: &Self| {
            let own = family.name();
            own == name.replace('-', " ") || *family == Self::Random && name == "random"
        };
        Self::EVERY.iter().copied().find(is_named)
    }

    /// Its heading in a table, and its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Founding => "founding",
            Self::BitPatterns => "bit patterns",
            Self::Constraints => "constraints",
            Self::Random => "random search",
        }
    }
}
