//! How long the rest of a run will take.
//!
//! Units differ a hundredfold in cost, and neighbours cost alike. So the work that is done says
//! little of the rest until it comes from all over the run. Each stretch is then scaled by itself.

use std::ops::Range;

const STRETCHES: usize = 16;

/// A stretch has a rate once it has this many batches done, or one in [`ENOUGH_OF_FEW`] of them.
const ENOUGH_BATCHES: u64 = 32;
const ENOUGH_OF_FEW: u64 = 4;

/// The time spent on each stretch of a run's batches.
pub(crate) struct Forecast {
    batches: u64,
    milliseconds: [u64; STRETCHES],
}

#[derive(Clone, Copy, Default)]
struct Stretch {
    batches: u64,
    batches_begun: u64,
    units_done: u64,
    units_left: u64,
}

impl Forecast {
    pub(crate) fn new(batches: u64) -> Self {
        Self { batches, milliseconds: [0; _] }
    }

    pub(crate) fn spend(&mut self, batch: u64, milliseconds: u64) {
        let spent = &mut self.milliseconds[self.stretch_of(batch)];
        *spent = spent.saturating_add(milliseconds);
    }

    pub(crate) fn seconds_spent(&self) -> f64 {
        self.milliseconds.iter().map(|&spent| spent as f64).sum::<f64>() / 1000.0
    }

    /// From the units of each batch that are done and those that are left. `None` if it is too soon.
    pub(crate) fn seconds_left(&self, units_of: impl Fn(u64) -> [Range<u64>; 2]) -> Option<f64> {
        let mut stretches = [Stretch::default(); STRETCHES];
        for batch in 0..self.batches {
            let [done, left] = units_of(batch).map(|units| units.end - units.start);
            let stretch = &mut stretches[self.stretch_of(batch)];
            stretch.batches += 1;
            stretch.batches_begun += u64::from(done > 0);
            stretch.units_done += done;
            stretch.units_left += left;
        }
        let seconds_left = |(stretch, &spent): (&Stretch, &u64)| {
            let enough = stretch.batches.div_ceil(ENOUGH_OF_FEW).min(ENOUGH_BATCHES);
            let seconds_per_unit = spent as f64 / 1000.0 / stretch.units_done.max(1) as f64;
            (stretch.batches_begun >= enough)
                .then_some(seconds_per_unit * stretch.units_left as f64)
        };
        stretches.iter().zip(&self.milliseconds).map(seconds_left).sum()
    }

    fn stretch_of(&self, batch: u64) -> usize {
        (batch * STRETCHES as u64 / self.batches) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A run of 16,000 batches of two units, in which a batch takes as many milliseconds as its number.
    fn seconds_left(is_done: impl Fn(u64) -> bool) -> Option<f64> {
        let mut forecast = Forecast::new(16_000);
        (0..16_000).filter(|&batch| is_done(batch)).for_each(|batch| forecast.spend(batch, batch));
        forecast.seconds_left(|batch| if is_done(batch) { [0..2, 2..2] } else { [0..0, 0..2] })
    }

    #[test]
    fn there_is_no_time_left_until_work_from_all_over_is_done() {
        assert_eq!(seconds_left(|batch| batch % 100 == 0), None);
        // As when thousands of shards have each done their first batches.
        assert_eq!(seconds_left(|batch| batch < 12_000), None);
        assert_eq!(seconds_left(|_| true), Some(0.0));
    }

    #[test]
    fn much_cheap_work_does_not_make_the_rest_look_cheap() {
        let is_done = |batch| batch < 8000 || batch % 25 == 12;
        let truth = (0..16_000).filter(|&batch| !is_done(batch)).sum::<u64>() as f64 / 1000.0;
        assert!((seconds_left(is_done).unwrap() / truth - 1.0).abs() < 0.001);
    }
}
