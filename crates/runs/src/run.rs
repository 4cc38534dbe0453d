use std::path::{Path, PathBuf};

use nqueens_checkerboard::Mixer;
use nqueens_checkerboard::backend::Backend;
use nqueens_core::{Board, Context};

use crate::manifest::{self, Manifest};
use crate::record::{self, Codec, LogRecord};
use crate::workers::{self, BatchJob};
use crate::{Damage, Ledger, RunError, Shard, disk};

/// A count that is kept in one directory, or spread over several. New work goes into the first.
#[derive(Clone, Debug)]
pub struct Run {
    folders: Vec<PathBuf>,
    pub(crate) manifest: Manifest,
}

impl Run {
    /// Opens the run for `board` in `folder`, starting one if there is none.
    pub fn create(folder: &Path, board: &Board) -> Result<Self, RunError> {
        let manifest = Manifest::new(board)?;
        let path = folder.join(manifest::FILE);
        disk::make_folder(folder)?;
        // Logs are listed first: a shard that starts beside us writes the manifest before any log.
        if record::logs(folder)?.is_empty() && !disk::exists(&path)? {
            disk::replace(&path, &manifest.text())?;
        }
        Self::open(&[folder]).and_then(|run| run.expect(board))
    }

    /// Opens directories that hold work on the same count.
    pub fn open(folders: &[impl AsRef<Path>]) -> Result<Self, RunError> {
        let folders: Vec<PathBuf> = folders.iter().map(|folder| folder.as_ref().into()).collect();
        let read = |folder: &Path| match folder.join(manifest::FILE) {
            path if folder.is_dir() && !disk::exists(&path)? => Err(RunError::refused(
                folder,
                format!("this is no run: it has no {}", manifest::FILE),
            )),
            _ if !disk::exists(folder)? => {
                Err(RunError::refused(folder, "there is no such directory"))
            }
            path => Manifest::read(&path),
        };
        let manifest = read(folders.first().map_or(Path::new(""), PathBuf::as_path))?;
        for folder in folders.iter().skip(1) {
            let other = read(folder)?;
            if other != manifest {
                let describe = |manifest: &Manifest| {
                    format!("n = {} in batches of {}", manifest.board.size(), manifest.batch)
                };
                return Err(RunError::refused(
                    folder,
                    format!(
                        "this run is for {}, and the first for {}",
                        describe(&other),
                        describe(&manifest)
                    ),
                ));
            }
        }
        Ok(Self { folders, manifest })
    }

    /// Refuses if `folder` holds a run for another count. It need not hold one, and is not changed.
    pub(crate) fn check_free_for(folder: &Path, board: &Board) -> Result<(), RunError> {
        Manifest::new(board)?;
        if folder.join(manifest::FILE).exists() {
            Self::open(&[folder])?.expect(board).map(drop)
        } else {
            Ok(())
        }
    }

    fn expect(self, board: &Board) -> Result<Self, RunError> {
        if self.board() == board {
            return Ok(self);
        }
        Err(RunError::refused(
            self.folder(),
            format!("this run is for n = {}, not for n = {}", self.board().size(), board.size()),
        ))
    }

    /// The board that is counted.
    pub fn board(&self) -> &Board {
        &self.manifest.board
    }

    pub(crate) fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folders[0]
    }

    pub(crate) fn read_logs(
        &self,
        mut take: impl FnMut(Result<LogRecord<&str>, Damage>),
    ) -> Result<(), RunError> {
        let codec = Codec::new(&self.manifest);
        self.folders.iter().try_for_each(|folder| codec.read_logs(folder, &mut take))
    }

    /// Reads what has been done.
    pub fn ledger(&self) -> Result<Ledger, RunError> {
        let mut ledger = Ledger::new(&self.manifest);
        self.read_logs(|line| ledger.enter(line))?;
        ledger.close();
        Ok(ledger)
    }

    /// Counts what `ledger` lacks of `shard`. Finished work is on disk within a few seconds, and when
    /// the count ends, fails or is cancelled.
    pub fn count(
        &self,
        ledger: &Ledger,
        shard: Shard,
        solver: &dyn Backend,
        context: &Context<'_>,
    ) -> Result<(), RunError> {
        let (first, step) = (u64::from(shard.index), u64::from(shard.of));
        let order = Mixer::new(self.manifest.batches().saturating_sub(first).div_ceil(step));
        let batches = (0..)
            .map_while(move |position| order.get(position))
            .map(move |index| first + index * step);
        let rests = batches
            .map(|batch| (ledger.rest_of(batch), ledger.round_of(batch)))
            .filter(|(units, _)| !units.is_empty());
        let units = rests.clone().map(|(units, _)| units.end - units.start).sum();
        let path = &workers::CodePath::new(solver, self)?;
        let jobs = rests.map(|(units, round)| BatchJob { units, round, path, witness: None });
        workers::run_and_save(self, &format!("{}of{}", shard.index, shard.of), jobs, units, context)
    }
}
