//! The files that one process writes. No other process ever writes to them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{SystemTime, UNIX_EPOCH};

use crate::RunError;
use crate::record::HEADING;

/// This machine's name, fit for a file name and a record.
pub(crate) fn host() -> String {
    let name = gethostname::gethostname();
    let name: String = name
        .to_string_lossy()
        .chars()
        .filter(|&letter| letter.is_ascii_alphanumeric() || "-.".contains(letter))
        .take(64)
        .collect();
    if name.is_empty() { "unknown".into() } else { name }
}

/// A name that no other process has, here or on another machine.
fn unique_name() -> String {
    static NAMES: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
    format!("{}-{now:x}-{}-{}", host(), std::process::id(), NAMES.fetch_add(1, Relaxed))
}

/// Replaces a file so that a reader, or a crash, sees the old text or the new and nothing between.
pub(crate) fn replace(path: &Path, text: &str) -> Result<(), RunError> {
    let temporary = path.with_file_name(format!(".{}.tmp", unique_name()));
    let written = File::create_new(&temporary).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&temporary, path)
    });
    written
        .inspect(|()| sync_name(path))
        .inspect_err(|_| drop(fs::remove_file(&temporary)))
        .map_err(RunError::io(path))
}

/// Makes a new name survive a power cut, on the systems that allow it.
fn sync_name(path: &Path) {
    drop(path.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all())));
}

/// A log that only grows, and a small file of the batches under way that is replaced.
pub(crate) struct Journal {
    log_path: PathBuf,
    log: Option<File>,
    part_path: PathBuf,
    part: String,
}

impl Journal {
    /// Makes no file yet.
    pub(crate) fn new(folder: &Path, label: &str) -> Self {
        let name = format!("work-{label}-{}", unique_name());
        Self {
            log_path: folder.join(format!("{name}.log")),
            log: None,
            part_path: folder.join(format!("{name}.part")),
            part: String::new(),
        }
    }

    /// Puts on disk more `finished` lines, and the lines that are `under_way` now.
    pub(crate) fn save(&mut self, finished: &str, under_way: String) -> Result<(), RunError> {
        if !finished.is_empty() {
            self.append(finished).map_err(RunError::io(&self.log_path))?;
        }
        if under_way != self.part {
            match under_way.is_empty() {
                true => fs::remove_file(&self.part_path).map_err(RunError::io(&self.part_path))?,
                false => replace(&self.part_path, &under_way)?,
            }
            self.part = under_way;
        }
        Ok(())
    }

    fn append(&mut self, lines: &str) -> io::Result<()> {
        let log = match &mut self.log {
            Some(log) => log,
            None => {
                let log = self.log.insert(File::create_new(&self.log_path)?);
                sync_name(&self.log_path);
                log.write_all(HEADING.as_bytes())?;
                log
            }
        };
        log.write_all(lines.as_bytes())?;
        log.sync_data()
    }
}
