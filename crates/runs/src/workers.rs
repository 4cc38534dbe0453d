//! Counts batches on many threads, and keeps the journal up to date.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use nqueens_checkerboard::Division;
use nqueens_checkerboard::backend::{Backend, Hardware, UnitCounter};
use nqueens_core::{Cancel, Context, Error};

use crate::journal::{Journal, host};
use crate::record::{Codec, LogRecord};
use crate::{Run, RunError, UnitRange};

const SAVE_INTERVAL: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(50);

/// One code path, ready to count.
pub(crate) struct CodePath {
    pub(crate) name: &'static str,
    counter: Box<dyn UnitCounter>,
    source: String,
}

impl CodePath {
    pub(crate) fn new(solver: &dyn Backend, run: &Run) -> Result<Self, RunError> {
        let name = solver.code_path();
        let source = format!("{}/{}/{name}", env!("CARGO_PKG_VERSION"), host());
        Ok(Self { name, counter: solver.counter(Arc::new(Division::new(run.board())?))?, source })
    }

    pub(crate) fn hardware(&self) -> Hardware {
        self.counter.hardware()
    }
}

/// Units of one batch. They are counted on `path`, and on `witness` too if there is one.
pub(crate) struct BatchJob<'a> {
    pub(crate) units: Range<u64>,
    pub(crate) round: u16,
    pub(crate) path: &'a CodePath,
    pub(crate) witness: Option<&'a CodePath>,
}

impl BatchJob<'_> {
    /// Reports the job's record so far after each unit, and whether it is finished.
    fn count(
        &self,
        cancel: &Cancel,
        mut report: impl FnMut(LogRecord<String>, bool),
    ) -> Result<(), RunError> {
        let (start, mut count) = (Instant::now(), 0_u64);
        for unit in self.units.clone() {
            let solutions = self.path.counter.count(unit, cancel)?;
            if self
                .witness
                .map(|witness| witness.counter.count(unit, cancel))
                .transpose()?
                .is_some_and(|again| again != solutions)
            {
                return Err(RunError::PathsDiffer(UnitRange(unit..unit + 1)));
            }
            let sum =
                u64::try_from(solutions).ok().and_then(|solutions| count.checked_add(solutions));
            count = sum.ok_or_else(|| Error::Failed("a batch's count passes 64 bits".into()))?;
            // A card works on several batches at once, and each gets its share of the time.
            let share = 1.0 / self.path.hardware().threads_each() as f64;
            let milliseconds = (start.elapsed().as_secs_f64() * share * 1000.0).round() as u64;
            let (units, source) = (self.units.start..unit + 1, self.path.source.clone());
            report(
                LogRecord { units, count, milliseconds, round: self.round, source },
                unit + 1 == self.units.end,
            );
        }
        Ok(())
    }
}

/// Does `jobs`, which have `units` units in all. `take` gets each record so far and whether it is
/// finished, or now and then nothing, so that it can keep time.
pub(crate) fn run_jobs<'a>(
    jobs: impl Iterator<Item = BatchJob<'a>> + Send,
    units: u64,
    context: &Context<'_>,
    mut take: impl FnMut(Option<(LogRecord<String>, bool)>) -> Result<(), RunError>,
) -> Result<(), RunError> {
    let mut jobs = jobs.peekable();
    let hardware = jobs.peek().map(|job| job.path.hardware()).unwrap_or_default();
    let (jobs, stop) = (&Mutex::new(jobs), &Cancel::default());
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        let threads = (hardware.threads(context.threads()) as u64).min(units);
        for (started, sender) in vec![sender; threads as usize].into_iter().enumerate() {
            let work = move || {
                let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
                let report = |record, finished| drop(sender.send(Ok((record, finished))));
                if let Err(error) =
                    std::iter::from_fn(next).try_for_each(|job| job.count(stop, report))
                {
                    drop(sender.send(Err(error)));
                }
            };
            match thread::Builder::new().spawn_scoped(scope, work) {
                Ok(_) => {}
                Err(_) if started > 0 => break,
                Err(error) => {
                    return Err(Error::Failed(format!("no thread starts: {error}")).into());
                }
            }
        }
        let (mut done, mut outcome) = (0, Ok(()));
        loop {
            let step = match receiver.recv_timeout(TICK) {
                Ok(message) => message.and_then(|update| {
                    done += 1;
                    context.progress().set(done as f64 / units as f64);
                    take(Some(update))
                }),
                Err(RecvTimeoutError::Timeout) => take(None),
                Err(RecvTimeoutError::Disconnected) => return outcome,
            };
            outcome = outcome.and(step);
            if outcome.is_err() || context.cancel().is_cancelled() {
                stop.cancel();
            }
        }
    })
}

/// Like [`run_jobs`], and saves the work as it comes and however it ends.
pub(crate) fn run_and_save<'a>(
    run: &Run,
    label: &str,
    jobs: impl Iterator<Item = BatchJob<'a>> + Send,
    units: u64,
    context: &Context<'_>,
) -> Result<(), RunError> {
    let codec = Codec::new(&run.manifest);
    let mut journal = Journal::new(run.folder(), label)?;
    let mut finished = String::new();
    let mut under_way = BTreeMap::new();
    let mut saved_at = None;
    let mut broken = false;
    let outcome = run_jobs(jobs, units, context, |update| {
        match update {
            Some((record, true)) => {
                under_way.remove(&record.units.start);
                finished += &codec.line(&record);
            }
            Some((record, false)) => {
                drop(under_way.insert(record.units.start, codec.line(&record)))
            }
            None => {}
        }
        // After a failed write the log may end in half a line, so nothing more is added to it.
        if !broken && saved_at.is_none_or(|saved_at: Instant| saved_at.elapsed() >= SAVE_INTERVAL) {
            saved_at = Some(Instant::now());
            journal
                .save(&std::mem::take(&mut finished), under_way.values().cloned().collect())
                .inspect_err(|_| broken = true)?;
        }
        Ok(())
    });
    if !broken {
        finished.extend(under_way.into_values());
        journal.save(&finished, String::new())?;
    }
    outcome
}

#[cfg(test)]
mod tests {
    use nqueens_checkerboard::Checkerboard;
    use nqueens_core::Board;
    use tempfile::TempDir;

    use super::*;
    use crate::Shard;

    fn new_run(size: usize) -> (TempDir, Run) {
        let folder = tempfile::tempdir().unwrap();
        let run = Run::create(folder.path(), &Board::new(size).unwrap()).unwrap();
        (folder, run)
    }

    #[test]
    fn a_batch_that_is_cancelled_midway_keeps_its_finished_units() {
        let (_folder, mut run) = new_run(22);
        run.manifest.batch = run.manifest.units;
        let context = Context::default();
        let (cancel, progress) = (context.cancel(), context.progress());
        let outcome = thread::scope(|scope| {
            scope.spawn(|| {
                while progress.get() == 0.0 {
                    thread::sleep(Duration::from_millis(1));
                }
                cancel.cancel();
            });
            run.count(&run.ledger().unwrap(), Shard::WHOLE, &Checkerboard::default(), &context)
        });
        assert!(matches!(outcome, Err(RunError::Counter(Error::Stopped))));
        let counted = (progress.get() * run.manifest.units as f64).round() as u64;
        assert_eq!(run.ledger().unwrap().units_done(), counted);
    }

    #[test]
    fn a_unit_that_two_code_paths_count_differently_is_not_stored() {
        let (_folder, run) = new_run(12);
        let path = &CodePath::new(&Checkerboard::default(), &run).unwrap();
        let witness = Some(&CodePath::new(&Checkerboard::default(), &new_run(14).1).unwrap());
        let units = run.manifest.units;
        let jobs =
            (0..units).map(|unit| BatchJob { units: unit..unit + 1, round: 0, path, witness });
        let outcome = run_and_save(&run, "test", jobs, units, &Context::default());
        let Err(RunError::PathsDiffer(UnitRange(different))) = outcome else {
            panic!("{outcome:?}")
        };
        assert_eq!(run.ledger().unwrap().units_done(), different.start);
    }
}
