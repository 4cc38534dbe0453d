//! What a set of runs comes to.

/// The standard deviations that a 95% interval spans to each side.
const Z: f64 = 1.959_964;

/// The values that part a sample into four quarters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quartiles {
    pub(crate) lower: f64,
    pub(crate) median: f64,
    pub(crate) upper: f64,
}

impl Quartiles {
    /// Interpolated as a spreadsheet's QUARTILE does; `None` for an empty sample.
    pub(crate) fn of(sample: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut sorted: Vec<_> = sample.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let at = |share: f64| {
            let place = share * last as f64;
            let below = sorted[place.floor() as usize];
            below + place.fract() * (sorted[place.ceil() as usize] - below)
        };
        Some(Self { lower: at(0.25), median: at(0.5), upper: at(0.75) })
    }
}

/// The 95% interval of a median, from the ranks of the sample alone. Up to eight values leave their
/// whole range open.
pub(crate) fn interval_of_median(sample: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    let mut sorted: Vec<_> = sample.into_iter().collect();
    sorted.sort_by(f64::total_cmp);
    let last = sorted.len().checked_sub(1)?;
    let count = sorted.len() as f64;
    let left_out = ((count - Z * count.sqrt() - 1.0) / 2.0).max(0.0) as usize;
    Some((sorted[left_out], sorted[last - left_out]))
}

/// How many runs of a solver found the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Success {
    pub(crate) solved: usize,
    /// At least one.
    pub(crate) runs: usize,
}

impl Success {
    pub(crate) fn share(self) -> f64 {
        self.solved as f64 / self.runs as f64
    }

    /// Wilson's 95% interval, which stays honest when every run or none succeeds.
    pub(crate) fn interval(self) -> (f64, f64) {
        let runs = self.runs as f64;
        let centre = (self.solved as f64 + Z * Z / 2.0) / (runs + Z * Z);
        let variance = runs * self.share() * (1.0 - self.share());
        let half_width = Z * (variance + Z * Z / 4.0).sqrt() / (runs + Z * Z);
        let low = if self.solved == 0 { 0.0 } else { centre - half_width };
        let high = if self.solved == self.runs { 1.0 } else { centre + half_width };
        (low, high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quartiles_are_interpolated() {
        let quartiles = Quartiles::of([8.0, 1.0, 4.0, 2.0]);
        assert_eq!(quartiles, Some(Quartiles { lower: 1.75, median: 3.0, upper: 5.0 }));
        assert_eq!(Quartiles::of([]), None);
    }

    #[test]
    fn the_interval_of_a_median_has_the_ranks_of_the_sign_test() {
        let ranks = |count| interval_of_median((1..=count).map(f64::from)).unwrap();
        assert_eq!(
            [5, 10, 20, 100].map(ranks),
            [(1.0, 5.0), (2.0, 9.0), (6.0, 15.0), (40.0, 61.0)]
        );
    }

    #[test]
    fn the_interval_is_wilsons() {
        let per_mille = |solved, runs| {
            let (low, high) = Success { solved, runs }.interval();
            [low, high].map(|end| (1000.0 * end).round() as u32)
        };
        assert_eq!(per_mille(14, 100), [85, 221]);
        assert_eq!(per_mille(0, 10), [0, 278]);
        assert_eq!(per_mille(20, 20), [839, 1000]);
    }
}
