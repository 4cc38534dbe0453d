//! Counts stored work again, and replaces what is wrong.

use std::collections::{BTreeMap, BTreeSet};

use nqueens_checkerboard::backend::{Backend, Hardware};
use nqueens_checkerboard::{Checkerboard, Simd};
use nqueens_core::{Context, Dice, Error};

use crate::journal::Journal;
use crate::record::{Codec, LogRecord};
use crate::workers::{self, BatchJob, CodePath};
use crate::{Ledger, Processor, Run, RunError, UnitRange};

type StoredCounts = BTreeMap<u64, BTreeSet<String>>;

/// The sample, if none is asked for: as many batches as take this long, up to this many.
const USUAL_SECONDS: f64 = 60.0;
const LARGEST_USUAL_SAMPLE: usize = 100;

/// About how many cores a card is worth. It only sets the size of a sample.
const CORES_PER_CARD: f64 = 200.0;

/// Stored work that counts differently now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Which.
    pub units: UnitRange,
    /// Its stored count.
    pub stored: u64,
    /// Who stored it, as `version/host/path`.
    pub sources: Vec<String>,
    /// Its count now.
    pub recounted: u64,
}

/// The result of [`Run::audit`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audit {
    /// How many units were counted again.
    pub units: u64,
    /// How many of those had to take the code path that had stored them, for want of another.
    pub on_the_same_path: u64,
    /// What differs.
    pub differences: Vec<Difference>,
    /// Why the differences could not be stored, if they could not. Then nothing else knows of them.
    pub not_stored: Option<String>,
}

impl Audit {
    fn enter(
        &mut self,
        recount: &LogRecord<String>,
        claims: &StoredCounts,
        is_on_the_same_path: bool,
    ) {
        let units = recount.units.end - recount.units.start;
        self.units += units;
        self.on_the_same_path += if is_on_the_same_path { units } else { 0 };
        let wrong = claims.iter().filter(|&(&stored, _)| stored != recount.count);
        self.differences.extend(wrong.map(|(&stored, sources)| Difference {
            units: UnitRange(recount.units.clone()),
            stored,
            sources: sources.iter().cloned().collect(),
            recounted: recount.count,
        }));
    }
}

impl Run {
    /// Counts up to `sample` stored batches again, chosen by the context's seed, each on a code path
    /// that did not store it (or on `forced`). A count that differs is stored beside the old one, so
    /// that the units are disputed until they are [repaired](Self::repair). With no `sample`, it takes
    /// what about a minute allows, up to 100.
    ///
    /// A difference is never lost: an audit that is cancelled after it has found one returns what it
    /// has, and so does one that cannot write to the directory.
    pub fn audit(
        &self,
        ledger: &Ledger,
        sample: Option<usize>,
        forced: Option<&dyn Backend>,
        context: &Context<'_>,
    ) -> Result<Audit, RunError> {
        let paths = self.paths(forced)?;
        let batches = self.draw_sample(ledger, sample, paths[0].hardware(), context);
        let claims = self.claims(ledger, &batches)?;
        let fresh_path = |batch: u64| {
            let sources = claims[&batch].values().flatten();
            paths.iter().find(|path| {
                sources.clone().all(|source| source.rsplit('/').next() != Some(path.name))
            })
        };
        let job = |&batch| BatchJob {
            units: ledger.counted(batch).0,
            round: ledger.round_of(batch),
            path: fresh_path(batch).unwrap_or(&paths[0]),
            witness: None,
        };
        let units = claims.keys().map(job).map(|job| job.units.end - job.units.start).sum();

        let codec = Codec::new(&self.manifest);
        let mut journal = Journal::new(self.folder(), "audit")?;
        let mut audit = Audit::default();
        let outcome = workers::run_jobs(claims.keys().map(job), units, context, |update| {
            let Some((record, true)) = update else { return Ok(()) };
            let batch = record.units.start / self.manifest.batch;
            audit.enter(&record, &claims[&batch], fresh_path(batch).is_none());
            if record.count != ledger.counted(batch).1 && audit.not_stored.is_none() {
                let stored = journal.save(&codec.line(&record), String::new());
                audit.not_stored = stored.err().map(|error| error.to_string());
            }
            Ok(())
        });
        audit.differences.sort_by_key(|difference| difference.units.0.start);
        match outcome {
            Err(RunError::Counter(Error::Stopped)) if !audit.differences.is_empty() => Ok(audit),
            outcome => outcome.map(|()| audit),
        }
    }

    /// Some of the batches that have stored work, chosen by the context's seed.
    fn draw_sample(
        &self,
        ledger: &Ledger,
        size: Option<usize>,
        hardware: Hardware,
        context: &Context<'_>,
    ) -> Vec<u32> {
        let mut batches: Vec<u32> = (0..self.manifest.batches())
            .filter(|&batch| !ledger.counted(batch).0.is_empty())
            .map(|batch| batch as u32)
            .collect();
        let cores = match hardware {
            Hardware::Cores => context.threads() as f64,
            Hardware::Cards { cards, .. } => CORES_PER_CARD * cards as f64,
        };
        let core_seconds = ledger.seconds_spent(Processor::Core)
            + CORES_PER_CARD * ledger.seconds_spent(Processor::Card);
        let affordable = USUAL_SECONDS * cores * batches.len() as f64 / core_seconds.max(1.0);
        let usual = (affordable as usize).clamp(1, LARGEST_USUAL_SAMPLE);
        let size = size.unwrap_or(usual).min(batches.len());
        Dice::new(context.seed()).shuffle(&mut batches);
        batches.truncate(size);
        batches
    }

    /// Counts again the disputed units, and all that came from `source`: a version, a host, a code path
    /// or all three as `version/host/path`. Two code paths must agree, unless one is `forced`. The
    /// new records supersede the old. Returns how many units it counted.
    pub fn repair(
        &self,
        ledger: &Ledger,
        source: Option<&str>,
        forced: Option<&dyn Backend>,
        context: &Context<'_>,
    ) -> Result<u64, RunError> {
        let mut batches: BTreeSet<_> = ledger.disputed_batches().collect();
        if let Some(wanted) = source {
            let mut is_known = false;
            self.for_each_current_record(ledger, |batch, &LogRecord { source, .. }| {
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
        let job = |&batch| BatchJob {
            units: self.manifest.units_of(batch),
            round: ledger.round_of(batch) + 1,
            path: &paths[0],
            witness: paths.get(1),
        };
        let units = batches.iter().map(job).map(|job| job.units.end - job.units.start).sum();
        workers::run_and_save(self, "repair", batches.iter().map(job), units, context)
            .map(|()| units)
    }

    /// The code path that is forced, or else those of this CPU, fastest first.
    fn paths(&self, forced: Option<&dyn Backend>) -> Result<Vec<CodePath>, RunError> {
        if let Some(solver) = forced {
            return Ok(vec![CodePath::new(solver, self)?]);
        }
        let solvers = Simd::available().rev().filter_map(|simd| Checkerboard::with_simd(simd).ok());
        solvers.map(|solver| CodePath::new(&solver, self)).collect()
    }

    /// For each of these batches, every count that is stored for it and who stored it.
    fn claims(
        &self,
        ledger: &Ledger,
        batches: &[u32],
    ) -> Result<BTreeMap<u64, StoredCounts>, RunError> {
        let mut claims: BTreeMap<u64, StoredCounts> =
            batches.iter().map(|&batch| (batch.into(), StoredCounts::new())).collect();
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
        mut visit: impl FnMut(u64, &LogRecord<&str>),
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
