//! One line of a log.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::manifest::Manifest;
use crate::{Damage, RunError, disk};

pub(crate) const HEADING: &str =
    "# first-unit last-unit count milliseconds round version/host/path crc32\n";
/// Far above any record, and keeps a file with no line breaks out of memory.
const LONGEST_LINE: u64 = 4096;
const BUFFER_BYTES: usize = 1 << 16;

/// The count of some neighbouring units of one batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LogRecord<Source> {
    pub(crate) units: Range<u64>,
    pub(crate) count: u64,
    pub(crate) milliseconds: u64,
    /// A repair writes a later round, which supersedes the batch's earlier ones.
    pub(crate) round: u16,
    pub(crate) source: Source,
}

/// Writes and reads the records of one run.
pub(crate) struct Codec<'a> {
    manifest: &'a Manifest,
    seed: crc32fast::Hasher,
}

impl<'a> Codec<'a> {
    pub(crate) fn new(manifest: &'a Manifest) -> Self {
        let mut seed = crc32fast::Hasher::new();
        seed.update(manifest.identity().as_bytes());
        Self { manifest, seed }
    }

    fn checksum(&self, body: &str) -> u32 {
        let mut hasher = self.seed.clone();
        hasher.update(body.as_bytes());
        hasher.finalize()
    }

    pub(crate) fn line(&self, record: &LogRecord<String>) -> String {
        let LogRecord { units, count, milliseconds, round, source } = record;
        let body =
            format!("{} {} {count} {milliseconds} {round} {source}", units.start, units.end - 1);
        format!("{body} {:08x}\n", self.checksum(&body))
    }

    fn parse<'l>(&self, line: &'l str) -> Option<LogRecord<&'l str>> {
        let (body, checksum) = line.rsplit_once(' ')?;
        if checksum.len() != 8 || u32::from_str_radix(checksum, 16).ok()? != self.checksum(body) {
            return None;
        }
        let mut fields = body.splitn(6, ' ');
        let mut number = || fields.next()?.parse::<u64>().ok();
        let (first, last, count, milliseconds, round) =
            (number()?, number()?, number()?, number()?, number()?);
        let is_in_one_batch = first <= last
            && last < self.manifest.units
            && first / self.manifest.batch == last / self.manifest.batch;
        let round =
            u16::try_from(round).ok().filter(|&round| round < u16::MAX && is_in_one_batch)?;
        Some(LogRecord {
            units: first..last + 1,
            count,
            milliseconds,
            round,
            source: fields.next()?,
        })
    }

    /// Gives every line of every log in `folder` to `take`.
    pub(crate) fn read_logs(
        &self,
        folder: &Path,
        take: &mut impl FnMut(Result<LogRecord<&str>, Damage>),
    ) -> Result<(), RunError> {
        for path in logs(folder)? {
            self.read_log(&path, || File::open(&path), take).map_err(RunError::io(&path))?;
        }
        Ok(())
    }

    /// If the log must be read again, `take` gets its records again, but its damage only once.
    fn read_log<R: Read>(
        &self,
        path: &Path,
        mut open: impl FnMut() -> io::Result<R>,
        take: &mut impl FnMut(Result<LogRecord<&str>, Damage>),
    ) -> io::Result<()> {
        let mut last_damaged = 0;
        let read = disk::read_afresh(|| {
            self.read_lines(open()?, |line, record| match record {
                Some(record) => take(Ok(record)),
                None if line > last_damaged => {
                    last_damaged = line;
                    take(Err(Damage { file: path.into(), line }));
                }
                None => {}
            })
        });
        match read {
            // A running process removes its `.part` file when it ends.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            read => read,
        }
    }

    /// Gives `take` the number of each line that should be a record, and the record if it is sound.
    fn read_lines(
        &self,
        file: impl Read,
        mut take: impl FnMut(u64, Option<LogRecord<&str>>),
    ) -> io::Result<()> {
        let mut file = BufReader::with_capacity(BUFFER_BYTES, file);
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            if (&mut file).take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            let text =
                str::from_utf8(&line).map(|text| text.trim_start_matches('\u{feff}').trim_ascii());
            if !text.is_ok_and(|text| text.is_empty() || text == HEADING.trim_end()) {
                take(number, text.ok().and_then(|text| self.parse(text)));
            }
        }
        Ok(())
    }
}

pub(crate) fn logs(folder: &Path) -> Result<Vec<PathBuf>, RunError> {
    let entries =
        disk::read_afresh(|| fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(RunError::io(folder))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("work-") && (name.ends_with(".log") || name.ends_with(".part"))
    });
    paths.sort();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use nqueens_core::Board;

    use super::*;
    use crate::Ledger;

    /// The end of a file that another machine has replaced.
    struct Stale;

    impl Read for Stale {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(ErrorKind::StaleNetworkFileHandle.into())
        }
    }

    #[test]
    fn a_log_that_goes_stale_midway_is_read_again_and_counts_once() {
        let manifest = Manifest::new(&Board::new(12).unwrap()).unwrap();
        let codec = Codec::new(&manifest);
        let line = |unit| {
            let source = "0.1.0/a/portable".into();
            codec.line(&LogRecord {
                units: unit..unit + 1,
                count: 7,
                milliseconds: 1000,
                round: 0,
                source,
            })
        };
        let old = line(0) + "damage\n";
        let new = old.clone() + &line(1);
        let stale_at_open = Err(ErrorKind::StaleNetworkFileHandle.into());
        let versions: [io::Result<Box<dyn Read>>; 3] = [
            stale_at_open,
            Ok(Box::new(old.as_bytes().chain(Stale))),
            Ok(Box::new(new.as_bytes())),
        ];
        let mut versions = versions.into_iter();

        let mut ledger = Ledger::new(&manifest);
        let open = || versions.next().unwrap();
        codec.read_log(Path::new("work-a.part"), open, &mut |line| ledger.enter(line)).unwrap();
        assert_eq!(
            (ledger.units_done(), ledger.seconds_spent(crate::Processor::Core), ledger.damage().0),
            (2, 2.0, 1)
        );
    }
}
