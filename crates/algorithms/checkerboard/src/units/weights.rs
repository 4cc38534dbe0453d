//! How many choices of the four sets a counted choice stands for.
//!
//! A symmetry of the board turns one choice into another with the same light × dark. So the total
//! is right if, among the choices that the symmetries exchange, the weights of the counted ones add
//! up to the number of them all. A test checks just that, by plain enumeration.
//!
//! Sets have a *rank*, which two sets share only if a symmetry exchanges them. A set *ties* if it
//! has the rank of Re.
//!
//! # Even n
//!
//! A mirror swaps the colours, so it pairs each choice with one in which light has the queens that
//! dark had. Of each pair we count the one in which light has more. If both have half, the mirror
//! turns Re into its complement, and we count the one whose Re is the smaller number. That is a
//! factor of 2.
//!
//! Four symmetries keep the colours: doing nothing, the half turn and the two transposes. They
//! bring Re, Ro, Ce and Co into the place of Re, and we count a choice only if no set there
//! outranks Re. If t of the four sets share the highest rank, t of the four images are counted, and
//! their weights must add up to 4. Take a factor of 2 unless Ro ties, and another unless Ce or Co
//! does:
//!
//! | t | the sets that tie, in each counted image | weights |
//! |---|---|---|
//! | 1 | none | 4 |
//! | 2 | the same one in both | 2 + 2 |
//! | 3 | Ce and Co; Ro and Ce; Ro and Co | 2 + 1 + 1 |
//! | 4 | all | 1 + 1 + 1 + 1 |
//!
//! # Odd n
//!
//! Every symmetry keeps the colours, and even lines stay even. So every Ro and Co is counted, and
//! only Re and Ce are thinned out. One mirror reverses Re and the other Ce: we count a set only if
//! it is not above its reverse, with a factor of 2 unless the two are equal. The transpose swaps Re
//! and Ce: we count them only if Ce does not outrank Re, with a factor of 2 unless it ties.

use crate::geometry::{Set, reverse};

/// The rule for one unit. A weight is the product of a factor for the rows and one for the columns.
/// Sets are given by their places in the family, and those from `first_tie` on tie with Re.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Weights {
    /// Every choice is counted, and stands for itself.
    NoSymmetry,
    EvenSize {
        first_tie: usize,
    },
    OddSize {
        first_tie: usize,
        /// The number of even rows.
        width: usize,
    },
}

impl Weights {
    /// The factor for Re, and the Ro at this place.
    pub(crate) fn of_rows(self, even_rows: Set, odd_place: usize) -> u16 {
        match self {
            Self::NoSymmetry => 1,
            Self::EvenSize { first_tie } => 2 * twice_if(odd_place < first_tie),
            Self::OddSize { width, .. } => twice_if(even_rows != reverse(even_rows, width)),
        }
    }

    /// The factor for Ce, which has this place, and a Co that ties or does not.
    pub(crate) fn of_columns(self, even_columns: Set, even_place: usize, odd_ties: bool) -> u16 {
        match self {
            Self::NoSymmetry => 1,
            Self::EvenSize { first_tie } => twice_if(even_place < first_tie && !odd_ties),
            Self::OddSize { first_tie, width } => {
                let mirror = twice_if(even_columns != reverse(even_columns, width));
                mirror * twice_if(even_place < first_tie)
            }
        }
    }

    /// The place of the first Co that ties, if the rule cares.
    pub(crate) fn first_tied_odd_columns(self) -> Option<usize> {
        match self {
            Self::EvenSize { first_tie } => Some(first_tie),
            Self::NoSymmetry | Self::OddSize { .. } => None,
        }
    }
}

fn twice_if(condition: bool) -> u16 {
    1 + u16::from(condition)
}
