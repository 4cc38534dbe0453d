//! How long the rest of a run will take.
//!
//! Units differ a hundredfold in cost, and neighbours cost alike. So the work that is done says
//! little of the rest until it comes from all over the run. Each stretch is then scaled by itself.

use nqueens_checkerboard::backend::Hardware;

const STRETCHES: usize = 16;

/// A stretch has a rate once it has this many records, or one for each [`ENOUGH_OF_FEW`] batches.
const ENOUGH_RECORDS: u64 = 32;
const ENOUGH_OF_FEW: u64 = 4;

/// What a time was spent on. An hour of one is not an hour of the other, so they are never added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Processor {
    /// One core of a CPU.
    Core,
    /// One graphics card.
    Card,
}

impl Processor {
    /// What made a record, whose source is `version/host/path`.
    pub(crate) fn of_source(source: &str) -> Self {
        if source.rsplit('/').next() == Some(Hardware::CARD_PATH) { Self::Card } else { Self::Core }
    }
}

/// The time that one kind of processor has spent on each stretch of a run's batches.
pub(crate) struct Forecast {
    batches: u64,
    spent: [StretchTime; STRETCHES],
}

#[derive(Clone, Copy, Default)]
struct StretchTime {
    records: u64,
    units: u64,
    seconds: f64,
}

impl Forecast {
    pub(crate) fn new(batches: u64) -> Self {
        Self { batches, spent: Default::default() }
    }

    pub(crate) fn spend(&mut self, batch: u64, units: u64, milliseconds: u64) {
        let spent = &mut self.spent[self.stretch_of(batch)];
        spent.records += 1;
        spent.units += units;
        spent.seconds += milliseconds as f64 / 1000.0;
    }

    pub(crate) fn has_records(&self) -> bool {
        self.spent.iter().any(|spent| spent.records > 0)
    }

    pub(crate) fn seconds_spent(&self) -> f64 {
        self.spent.iter().map(|spent| spent.seconds).sum()
    }

    /// From the number of units that are left in each batch. `None` if it is too soon to say.
    pub(crate) fn seconds_left(&self, units_left_in: impl Fn(u64) -> u64) -> Option<f64> {
        let (mut batches, mut units_left) = ([0_u64; STRETCHES], [0; STRETCHES]);
        for batch in 0..self.batches {
            batches[self.stretch_of(batch)] += 1;
            units_left[self.stretch_of(batch)] += units_left_in(batch);
        }
        let seconds_left = |stretch: usize| {
            let StretchTime { records, units, seconds } = self.spent[stretch];
            let enough = batches[stretch].div_ceil(ENOUGH_OF_FEW).min(ENOUGH_RECORDS);
            let is_known = records >= enough || units_left[stretch] == 0;
            is_known.then(|| seconds / units.max(1) as f64 * units_left[stretch] as f64)
        };
        (0..STRETCHES).map(seconds_left).sum()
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
        (0..16_000)
            .filter(|&batch| is_done(batch))
            .for_each(|batch| forecast.spend(batch, 2, batch));
        forecast.seconds_left(|batch| if is_done(batch) { 0 } else { 2 })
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
