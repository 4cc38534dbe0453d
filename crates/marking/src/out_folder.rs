//! The folder of `--out`. Beside the views it keeps the records, and a checksum of each file that we
//! wrote. So it can add a latecomer, and it notices an edit.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::assignment::Assignment;
use crate::records::{Records, StudentRecord};
use crate::roll::Roll;
use crate::roster::Roster;
use crate::views::page_names;

const VERSION: u32 = 1;
const RECORDS: &str = "records.json";
const GRADEBOOK: &str = "marks.csv";
const IMPORT: &str = "import.csv";

/// Why nothing is written into the folder.
#[derive(Debug, thiserror::Error)]
pub enum OutFolderError {
    /// A file of this name cannot be read.
    #[error("{0}: {1}")]
    Read(String, io::Error),
    /// The records are damaged, or are not ours, for this reason.
    #[error(
        "{RECORDS} cannot be read ({0}); give another folder, or --force to start this one afresh"
    )]
    Records(String),
    /// These files have been changed, or we did not write them.
    #[error(
        "marking would replace {}, which nqueens did not write or which somebody has changed. Put marks and comments \
         of your own into the assignment, as `award` and `comment`. Then give another folder, or --force to replace the files",
        .0.join(", ")
    )]
    NotOurs(Vec<String>),
    /// These students were marked with other tests, and are not marked now.
    #[error(
        "it has marks from other tests for {}, which this run would not mark again. Mark the whole class, give another \
         folder, or give --force to drop those marks",
        .0.join(", ")
    )]
    OtherTests(Vec<String>),
}

/// The content of `records.json`.
#[derive(Default, Deserialize, Serialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    records: Records,
    /// For each file, its SHA-256. While the files are being replaced, there are two.
    checksums: BTreeMap<String, Vec<String>>,
}

/// The folder of `--out`, with what an earlier marking has left there.
pub struct OutFolder {
    path: PathBuf,
    stored: Stored,
    force: bool,
    has_roster: bool,
}

impl OutFolder {
    /// Finds out, before any work, whether this class can be marked into the folder with no loss.
    /// It gives a student another name if the gradebook has that name for somebody else.
    pub fn open(
        path: &Path,
        assignment: &Assignment,
        roll: &mut Roll,
        has_roster: bool,
        force: bool,
    ) -> Result<Self, OutFolderError> {
        let stored = match read(path, RECORDS)?.map(|bytes| parse(&bytes)) {
            Some(Err(cause)) if !force => return Err(OutFolderError::Records(cause)),
            stored => stored.and_then(Result::ok).unwrap_or_default(),
        };
        let mut folder = Self { path: path.into(), stored, force, has_roster };
        let earlier = &mut folder.stored.records;
        for student in &mut roll.students {
            let same_id =
                earlier.students.iter().find(|known| known.id.is_some() && known.id == student.id);
            let is_namesake =
                |known: &StudentRecord| known.name == student.name && known.id.is_some();
            match (same_id, &student.id) {
                (Some(known), _) => student.name.clone_from(&known.name),
                (None, Some(id)) if earlier.students.iter().any(is_namesake) => {
                    student.name += &format!(" ({id})")
                }
                (None, Some(_)) => {}
                // A file that is handed in again by mail has its student's name, and no id.
                (None, None) => {
                    student.id = earlier
                        .students
                        .iter()
                        .find(|known| known.name == student.name)
                        .and_then(|known| known.id.clone())
                }
            }
        }
        let marked: HashSet<_> = roll.names().collect();
        let others: Vec<_> =
            earlier.names().filter(|name| !marked.contains(name)).map(String::from).collect();
        let names: Vec<_> = others.iter().map(String::as_str).chain(roll.names()).collect();
        let files = [GRADEBOOK.into()]
            .into_iter()
            .chain(has_roster.then(|| IMPORT.into()))
            .chain(page_names(&names));
        if earlier.tests != assignment.outlines() {
            if !others.is_empty() && !force {
                return Err(OutFolderError::OtherTests(others));
            }
            earlier.students.clear();
        }
        folder.check(files)?;
        Ok(folder)
    }

    /// Refuses to go on if any of these files is there, and is not as we wrote it.
    fn check(&self, names: impl Iterator<Item = String>) -> Result<(), OutFolderError> {
        let mut not_ours = Vec::new();
        for name in names.filter(|_| !self.force) {
            let is_known = |bytes: Vec<u8>| {
                self.stored
                    .checksums
                    .get(&name)
                    .is_some_and(|known| known.contains(&checksum(&bytes)))
            };
            if !read(&self.path, &name)?.is_none_or(is_known) {
                not_ours.push(name);
            }
        }
        if not_ours.is_empty() { Ok(()) } else { Err(OutFolderError::NotOurs(not_ours)) }
    }

    /// The new records, with those of the earlier students who have not been marked again.
    pub fn whole_class(&self, new: &Records, assignment: &Assignment) -> Records {
        let marked: HashSet<_> = new.names().collect();
        let mut all = new.clone();
        all.students.extend(
            self.stored
                .records
                .students
                .iter()
                .filter(|earlier| !marked.contains(&*earlier.name))
                .cloned(),
        );
        all.students.sort_by_cached_key(|student| student.name.to_lowercase());
        assignment.add_remarks(&mut all);
        all
    }

    /// Whether it has an `import.csv` that this marking does not bring up to date.
    pub fn has_stale_import(&self) -> bool {
        !self.has_roster
            && self.stored.checksums.contains_key(IMPORT)
            && self.path.join(IMPORT).exists()
    }

    /// The files to write, in this order. The records come first and last, so that a crash in
    /// between leaves no file that looks edited.
    pub fn files(
        self,
        records: Records,
        roster: Option<&Roster>,
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, OutFolderError> {
        let mut views = vec![(GRADEBOOK.to_owned(), records.to_csv().into_bytes())];
        views.extend(roster.map(|roster| (IMPORT.into(), roster.filled(&records))));
        views.extend(records.pages().into_iter().map(|(name, page)| (name, page.into_bytes())));
        // Marking takes minutes, in which somebody may have saved a file.
        self.check(views.iter().map(|(name, _)| name.clone()))?;
        let mut stored = Stored { version: VERSION, records, checksums: self.stored.checksums };
        let mut with_checksums = |keeps_old: bool| {
            for (name, bytes) in &views {
                let known = stored.checksums.entry(name.clone()).or_default();
                known.retain(|_| keeps_old);
                known.push(checksum(bytes));
            }
            vec![(
                RECORDS.to_owned(),
                serde_json::to_vec_pretty(&stored).expect("it has only strings for keys"),
            )]
        };
        let [first, last] = [true, false].map(&mut with_checksums);
        Ok([first, views, last]
            .into_iter()
            .flatten()
            .map(|(name, bytes)| (self.path.join(name), bytes))
            .collect())
    }
}

fn parse(bytes: &[u8]) -> Result<Stored, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_slice::<Versioned>(bytes).map_err(|error| error.to_string())?.version {
        VERSION => {
            let stored: Stored =
                serde_json::from_slice(bytes).map_err(|error| error.to_string())?;
            let is_whole = stored
                .records
                .students
                .iter()
                .all(|student| student.results.len() == stored.records.tests.len());
            is_whole.then_some(stored).ok_or("a student lacks the result of a test".into())
        }
        other => Err(format!("it has version {other}, and this nqueens reads version {VERSION}")),
    }
}

fn read(folder: &Path, name: &str) -> Result<Option<Vec<u8>>, OutFolderError> {
    let path = folder.join(name);
    match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        _ if !path.is_file() => {
            Err(OutFolderError::Read(name.into(), io::Error::other("it is no ordinary file")))
        }
        _ => fs::read(path).map(Some).map_err(|error| OutFolderError::Read(name.into(), error)),
    }
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
