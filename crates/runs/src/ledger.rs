use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;

use crate::forecast::{Forecast, Processor};
use crate::manifest::Manifest;
use crate::record::LogRecord;
use crate::units::UnitRange;

const MOST_DAMAGE_KEPT: usize = 100;

/// A line of a log that is torn, altered or from another run. It is never used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    /// The log.
    pub file: PathBuf,
    /// The line, from 1.
    pub line: u64,
}

/// What the logs say about each batch of units.
///
/// Most batches have one record for all their units. A batch that was interrupted has records for
/// stretches of it, which count as far as they chain from its first unit. However often work was
/// done, it is added once.
pub struct Ledger {
    manifest: Manifest,
    /// For each batch, the latest round that has a record.
    rounds: Vec<u16>,
    /// How many of its first units are counted, and their sum.
    done: Vec<u32>,
    counts: Vec<u64>,
    /// The records of that round that do not cover a whole batch: first, end and count.
    stretches: BTreeMap<u64, BTreeSet<(u64, u64, u64)>>,
    disputed: BTreeSet<u64>,
    /// For each kind of [`Processor`].
    forecasts: [Forecast; 2],
    damage: Vec<Damage>,
    damaged_lines: u64,
}

impl Ledger {
    pub(crate) fn new(manifest: &Manifest) -> Self {
        let batches = manifest.batches() as usize;
        Self {
            manifest: manifest.clone(),
            rounds: vec![0; batches],
            done: vec![0; batches],
            counts: vec![0; batches],
            stretches: BTreeMap::new(),
            disputed: BTreeSet::new(),
            forecasts: std::array::from_fn(|_| Forecast::new(manifest.batches())),
            damage: Vec::new(),
            damaged_lines: 0,
        }
    }

    pub(crate) fn enter(&mut self, line: Result<LogRecord<&str>, Damage>) {
        let record = match line {
            Ok(record) => record,
            Err(damage) => {
                self.damaged_lines += 1;
                self.damage.extend((self.damage.len() < MOST_DAMAGE_KEPT).then_some(damage));
                return;
            }
        };
        let batch = record.units.start / self.manifest.batch;
        let index = batch as usize;
        if record.round < self.rounds[index] {
            return;
        } else if record.round > self.rounds[index] {
            (self.rounds[index], self.done[index], self.counts[index]) = (record.round, 0, 0);
            self.stretches.remove(&batch);
            self.disputed.remove(&batch);
        }
        let is_new = if record.units != self.manifest.units_of(batch) {
            self.stretches.entry(batch).or_default().insert((
                record.units.start,
                record.units.end,
                record.count,
            ))
        } else if self.done[index] == 0 {
            (self.done[index], self.counts[index]) =
                ((record.units.end - record.units.start) as u32, record.count);
            true
        } else {
            self.disputed.extend((self.counts[index] != record.count).then_some(batch));
            false
        };
        if is_new {
            let forecast = &mut self.forecasts[Processor::of_source(record.source) as usize];
            forecast.spend(batch, record.units.end - record.units.start, record.milliseconds);
        }
    }

    /// Chains the stretches, once every record is in.
    pub(crate) fn close(&mut self) {
        for (batch, stretches) in std::mem::take(&mut self.stretches) {
            let (index, start) = (batch as usize, self.manifest.units_of(batch).start);
            // The count of the units before each place that a chain reaches.
            let mut sums = BTreeMap::from([
                (start, 0),
                (start + u64::from(self.done[index]), self.counts[index]),
            ]);
            for (first, end, count) in stretches {
                let Some(sum) = sums.get(&first).map(|before| before.checked_add(count)) else {
                    continue;
                };
                if sum.is_none_or(|sum| *sums.entry(end).or_insert(sum) != sum) {
                    self.disputed.insert(batch);
                }
            }
            if let Some((end, sum)) = sums.pop_last() {
                (self.done[index], self.counts[index]) = ((end - start) as u32, sum);
            }
        }
    }

    /// The units of a batch that are still to count.
    pub(crate) fn rest_of(&self, batch: u64) -> Range<u64> {
        let units = self.manifest.units_of(batch);
        units.start + u64::from(self.done[batch as usize])..units.end
    }

    pub(crate) fn round_of(&self, batch: u64) -> u16 {
        self.rounds[batch as usize]
    }

    /// The units of a batch that are counted, and their sum.
    pub(crate) fn counted(&self, batch: u64) -> (Range<u64>, u64) {
        (
            self.manifest.units_of(batch).start..self.rest_of(batch).start,
            self.counts[batch as usize],
        )
    }

    pub(crate) fn disputed_batches(&self) -> impl Iterator<Item = u64> {
        self.disputed.iter().copied()
    }

    /// The number of solutions, if every unit is there and none is disputed.
    pub fn total(&self) -> Option<u128> {
        (self.units_done() == self.units() && self.disputed.is_empty())
            .then(|| self.counts.iter().map(|&count| u128::from(count)).sum())
    }

    /// The number of units in the run.
    pub fn units(&self) -> u64 {
        self.manifest.units
    }

    /// The number that are counted.
    pub fn units_done(&self) -> u64 {
        self.done.iter().map(|&done| u64::from(done)).sum()
    }

    /// The units that are not, in order.
    pub fn missing(&self) -> impl Iterator<Item = UnitRange> {
        let mut gaps = (0..self.manifest.batches())
            .map(|batch| self.rest_of(batch))
            .filter(|gap| !gap.is_empty())
            .peekable();
        std::iter::from_fn(move || {
            let mut gap = gaps.next()?;
            while let Some(next) = gaps.next_if(|next| next.start == gap.end) {
                gap.end = next.end;
            }
            Some(UnitRange(gap))
        })
    }

    /// The units that were counted twice, with different results.
    pub fn disputed(&self) -> impl Iterator<Item = UnitRange> {
        self.disputed_batches().map(|batch| UnitRange(self.manifest.units_of(batch)))
    }

    /// Whether this kind of processor did any of the stored work.
    pub fn has_work_by(&self, processor: Processor) -> bool {
        self.forecasts[processor as usize].has_records()
    }

    /// The time that its share of the work took, on one of them. Copies of a record count once.
    pub fn seconds_spent(&self, processor: Processor) -> f64 {
        self.forecasts[processor as usize].seconds_spent()
    }

    /// The time that all the rest would take on one of them, at the same rate. There is none until
    /// that kind has done enough work in every part of the run.
    pub fn seconds_left(&self, processor: Processor) -> Option<f64> {
        let units_left = |batch| {
            let rest = self.rest_of(batch);
            rest.end - rest.start
        };
        self.forecasts[processor as usize].seconds_left(units_left)
    }

    /// How many lines are damaged, and the first of them.
    pub fn damage(&self) -> (u64, &[Damage]) {
        (self.damaged_lines, &self.damage)
    }
}
