//! One line of a log.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::manifest::Manifest;
use crate::{Damage, RunError};

pub(crate) const HEADING: &str =
    "# first-unit last-unit count milliseconds round version/host/path crc32\n";
/// Far above any record, and keeps a file with no line breaks out of memory.
const LONGEST_LINE: u64 = 4096;

/// The count of some neighbouring units of one batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record<Source> {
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

    pub(crate) fn line(&self, record: &Record<String>) -> String {
        let Record { units, count, milliseconds, round, source } = record;
        let body =
            format!("{} {} {count} {milliseconds} {round} {source}", units.start, units.end - 1);
        format!("{body} {:08x}\n", self.checksum(&body))
    }

    fn parse<'l>(&self, line: &'l str) -> Option<Record<&'l str>> {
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
        Some(Record { units: first..last + 1, count, milliseconds, round, source: fields.next()? })
    }

    /// Gives every line of every log in `folder` to `take`.
    pub(crate) fn read_logs(
        &self,
        folder: &Path,
        take: &mut impl FnMut(Result<Record<&str>, Damage>),
    ) -> Result<(), RunError> {
        let mut line = Vec::new();
        for path in logs(folder)? {
            let mut file = match File::open(&path) {
                // A running process removes its `.part` file when it ends.
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                file => BufReader::with_capacity(1 << 16, file.map_err(RunError::io(&path))?),
            };
            for number in 1.. {
                line.clear();
                if (&mut file)
                    .take(LONGEST_LINE)
                    .read_until(b'\n', &mut line)
                    .map_err(RunError::io(&path))?
                    == 0
                {
                    break;
                }
                let text = str::from_utf8(&line)
                    .map(|text| text.trim_start_matches('\u{feff}').trim_ascii());
                if !text.is_ok_and(|text| text.is_empty() || text == HEADING.trim_end()) {
                    take(
                        text.ok()
                            .and_then(|text| self.parse(text))
                            .ok_or_else(|| Damage { file: path.clone(), line: number }),
                    );
                }
            }
        }
        Ok(())
    }
}

pub(crate) fn logs(folder: &Path) -> Result<Vec<PathBuf>, RunError> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(RunError::io(folder))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("work-") && (name.ends_with(".log") || name.ends_with(".part"))
    });
    paths.sort();
    Ok(paths)
}
