//! Counts stored work again, and replaces what is wrong.

use std::collections::{BTreeMap, BTreeSet};

use nqueens_checkerboard::{Checkerboard, Simd};
use nqueens_core::Context;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::journal::Journal;
use crate::record::{Codec, Record};
use crate::workers::{self, Job, Path};
use crate::{Ledger, Run, RunError, Units};

type Claims = BTreeMap<u64, BTreeSet<String>>;

/// Stored work that counts differently now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Which.
    pub units: Units,
    /// Its stored count.
    pub stored: u64,
    /// Who stored it, as `version/host/path`.
    pub sources: Vec<String>,
    /// Its count now.
    pub recounted: u64,
}

/// The result of [`Run::audit`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// How many units were counted again.
    pub units: u64,
    /// How many of those had to take the code path that had stored them, for want of another.
    pub on_the_same_path: u64,
    /// What differs.
    pub differences: Vec<Difference>,
}

impl Run {
    /// Counts up to `sample` stored batches again, chosen by the context's seed, each on a code path
    /// that did not store it (or on `forced`). A count that differs is stored beside the old one, so
    /// that the units are disputed until they are [repaired](Self::repair). With no `sample`, it takes
    /// what about a minute allows, up to 100.
    pub fn audit(
        &self,
        ledger: &Ledger,
        sample: Option<usize>,
        forced: Option<Checkerboard>,
        context: &Context<'_>,
    ) -> Result<Audit, RunError> {
        let mut batches: Vec<u32> = (0..self.manifest.batches())
            .filter(|&batch| !ledger.counted(batch).0.is_empty())
            .map(|batch| batch as u32)
            .collect();
        let in_a_minute =
            60.0 * (context.threads() * batches.len()) as f64 / ledger.core_seconds().max(1.0);
        let sample = sample.unwrap_or((in_a_minute as usize).clamp(1, 100)).min(batches.len());
        let mut random = Pcg64::seed_from_u64(context.seed());
        for index in 0..sample {
            let other = index + (random.next_u64() % (batches.len() - index) as u64) as usize;
            batches.swap(index, other);
        }
        let claims = self.claims(ledger, &batches[..sample])?;

        let (paths, mut audit) = (self.paths(forced)?, Audit::default());
        let mut jobs = Vec::new();
        for (&batch, claims) in &claims {
            let other = paths.iter().find(|path| {
                claims.values().flatten().all(|source| source.rsplit('/').next() != Some(path.name))
            });
            let units = ledger.counted(batch).0;
            audit.units += units.end - units.start;
            audit.on_the_same_path += if other.is_none() { units.end - units.start } else { 0 };
            jobs.push(Job {
                units,
                round: ledger.round_of(batch),
                path: other.unwrap_or(&paths[0]),
                witness: None,
            });
        }
        let (codec, mut journal) =
            (Codec::new(&self.manifest), Journal::new(self.folder(), "audit"));
        workers::run_jobs(jobs.into_iter(), audit.units, context, |update| {
            let Some((record, true)) = update else { return Ok(()) };
            let batch = record.units.start / self.manifest.batch;
            if record.count != ledger.counted(batch).1 {
                journal.save(&codec.line(&record), String::new())?;
            }
            let wrong = claims[&batch].iter().filter(|&(&stored, _)| stored != record.count);
            audit.differences.extend(wrong.map(|(&stored, sources)| Difference {
                units: Units(record.units.clone()),
                stored,
                sources: sources.iter().cloned().collect(),
                recounted: record.count,
            }));
            Ok(())
        })?;
        audit.differences.sort_by_key(|difference| difference.units.0.start);
        Ok(audit)
    }

    /// Counts again the disputed units, and all that came from `source`: a version, a host, a code path
    /// or all three as `version/host/path`. Two code paths must agree, unless one is `forced`. The
    /// new records supersede the old. Returns how many units it counted.
    pub fn repair(
        &self,
        ledger: &Ledger,
        source: Option<&str>,
        forced: Option<Checkerboard>,
        context: &Context<'_>,
    ) -> Result<u64, RunError> {
        let mut batches: BTreeSet<_> = ledger.disputed_batches().collect();
        if let Some(wanted) = source {
            let mut is_known = false;
            self.for_each_current_record(ledger, |batch, &Record { source, .. }| {
                if source == wanted || source.split('/').any(|part| part == wanted) {
                    batches.insert(batch);
                    is_known = true;
                }
            })?;
            if !is_known {
                return Err(RunError::refused(
                    self.folder(),
                    format!("no record in use comes from {wanted:?}"),
                ));
            }
        }
        let paths = self.paths(forced)?;
        let job = |&batch| Job {
            units: self.manifest.units_of(batch),
            round: ledger.round_of(batch) + 1,
            path: &paths[0],
            witness: paths.get(1),
        };
        let units = batches.iter().map(job).map(|job| job.units.end - job.units.start).sum();
        workers::run_and_save(self, "repair", batches.iter().map(job), units, context)
            .map(|()| units)
    }

    /// The code paths that may be used, fastest first.
    fn paths(&self, forced: Option<Checkerboard>) -> Result<Vec<Path>, RunError> {
        let available = || {
            Simd::available().rev().filter_map(|simd| Checkerboard::with_simd(simd).ok()).collect()
        };
        forced
            .map_or_else(available, |forced| vec![forced])
            .into_iter()
            .map(|solver| Path::new(solver, self))
            .collect()
    }

    /// For each of these batches, every count that is stored for it and who stored it.
    fn claims(&self, ledger: &Ledger, batches: &[u32]) -> Result<BTreeMap<u64, Claims>, RunError> {
        let mut claims: BTreeMap<u64, Claims> =
            batches.iter().map(|&batch| (batch.into(), Claims::new())).collect();
        self.for_each_current_record(ledger, |batch, record| {
            if let Some(claims) = claims.get_mut(&batch) {
                // A record of part of the batch vouches for the sum of the parts.
                let (units, sum) = ledger.counted(batch);
                let count = if record.units == units { record.count } else { sum };
                claims.entry(count).or_default().insert(record.source.into());
            }
        })?;
        Ok(claims)
    }

    /// Visits each record that is not superseded, with its batch.
    fn for_each_current_record(
        &self,
        ledger: &Ledger,
        mut visit: impl FnMut(u64, &Record<&str>),
    ) -> Result<(), RunError> {
        self.read_logs(|line| {
            let Ok(record) = line else { return };
            let batch = record.units.start / self.manifest.batch;
            if record.round == ledger.round_of(batch) {
                visit(batch, &record);
            }
        })
    }
}
