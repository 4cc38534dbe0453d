use serde::{Deserialize, Serialize};

use super::decimal;
use super::statistics::Quartiles;

/// How the fewest attacking pairs seen so far fell with the work, over the runs at one size. A run
/// that has ended keeps its last figure.
///
/// The four lists are equally long. They have an entry wherever a quartile changes, and one for the
/// end of the longest run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Convergence {
    /// The size.
    pub n: usize,
    /// The runs that it rests on: those that succeeded or gave up.
    pub runs: usize,
    /// Amounts of work, ascending. JSON has them as decimal strings.
    #[serde(with = "decimal::list")]
    pub work: Vec<u64>,
    /// The lower quartile of the fewest pairs within that work.
    pub lower: Vec<f64>,
    /// Their median.
    pub median: Vec<f64>,
    /// Their upper quartile.
    pub upper: Vec<f64>,
}

impl Convergence {
    pub(crate) fn entries(&self) -> impl Iterator<Item = (u64, Quartiles)> {
        let quartiles = self.lower.iter().zip(&self.median).zip(&self.upper);
        let quartiles =
            quartiles.map(|((&lower, &median), &upper)| Quartiles { lower, median, upper });
        self.work.iter().copied().zip(quartiles)
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_list_of_pairs = |list: &Vec<f64>| {
            list.len() == self.work.len()
                && list.iter().all(|pairs| (0.0..=u64::MAX as f64).contains(pairs))
        };
        !self.work.is_empty()
            && self.work.is_sorted_by(|a, b| a < b)
            && [&self.lower, &self.median, &self.upper].into_iter().all(is_list_of_pairs)
    }
}
