//! The hand-ins of a class, each under its student's name.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use nqueens_sources::{ArchiveError, is_litter, unzip};
use tempfile::TempDir;

use crate::platforms::{self, Entry, GRADESCOPE_METADATA};

/// The bytes of a class's zip when it is unpacked, without its documents.
const LARGEST_CLASS: u64 = 1 << 30;
const MOST_HAND_INS: usize = 10_000;

/// Why a class cannot be marked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClassError {
    /// It cannot be read, or its zip cannot be unpacked here.
    #[error(transparent)]
    Read(#[from] io::Error),
    /// Its zip is refused.
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    /// It is a file, and no zip.
    #[error("a class is a folder or a zip; for one hand-in, give --single")]
    NoClass,
    /// There is nothing in it to mark.
    #[error("there is no hand-in in it")]
    Empty,
    /// It has too many entries.
    #[error("it has more than {MOST_HAND_INS} entries")]
    TooMany,
    /// Gradescope's list of students cannot be read, for this reason.
    #[error("{GRADESCOPE_METADATA}: {0}")]
    Metadata(String),
}

#[derive(Debug)]
pub(crate) struct Student {
    pub(crate) name: String,
    /// Their files and folders, each with the name that they gave it.
    pub(crate) parts: Vec<(String, PathBuf)>,
}

/// The hand-ins of a class, in the order of their names. They are only ever read.
#[derive(Debug)]
pub struct Class {
    pub(crate) students: Vec<Student>,
    _unpacked: Option<TempDir>,
}

impl Class {
    /// From a folder or a zip, each of whose entries is a hand-in, or from a download from Canvas,
    /// Moodle or Gradescope. The paths in `others` are no hand-ins.
    pub fn open(path: &Path, others: &[PathBuf]) -> Result<Self, ClassError> {
        let unpacked = match path.metadata()? {
            folder if folder.is_dir() => None,
            file if file.is_file()
                && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) =>
            {
                Some(unpack(path)?)
            }
            _ => return Err(ClassError::NoClass),
        };
        let mut entries = entries_of(unpacked.as_ref().map_or(path, TempDir::path))?;
        // A zip is often made of the class's folder, and Gradescope's has one too.
        while let [only] = &entries[..]
            && only.path.is_dir()
            && !platforms::is_students_folder(&only.name)
        {
            let is_wrapper =
                unpacked.as_ref().is_some_and(|root| only.path.parent() == Some(root.path()));
            if !is_wrapper && !only.path.join(GRADESCOPE_METADATA).is_file() {
                break;
            }
            entries = entries_of(&only.path)?;
        }
        let others: Vec<_> = others.iter().flat_map(fs::canonicalize).collect();
        entries.retain(|entry| !entry.path.canonicalize().is_ok_and(|path| others.contains(&path)));

        let mut submitters = HashMap::new();
        for metadata in entries
            .extract_if(.., |entry| entry.name == GRADESCOPE_METADATA && entry.path.is_file())
        {
            let text = fs::read(metadata.path)?;
            submitters = platforms::submitters(&encoding_rs::UTF_8.decode(&text).0)
                .map_err(ClassError::Metadata)?;
        }
        let students = students(&entries, &submitters);
        if students.is_empty() {
            Err(ClassError::Empty)
        } else {
            Ok(Self { students, _unpacked: unpacked })
        }
    }

    /// A class of the one hand-in at this path.
    pub fn single(path: &Path) -> Result<Self, ClassError> {
        let name = path.file_name().map_or_else(
            || path.canonicalize().map(|path| path.file_name().unwrap_or_default().into()),
            |name| Ok(name.to_owned()),
        )?;
        path.metadata()?;
        let entry = Entry { name: name.to_string_lossy().into(), path: path.into() };
        let student =
            Student { name: platforms::stem(&entry).into(), parts: vec![(entry.name, entry.path)] };
        Ok(Self { students: vec![student], _unpacked: None })
    }

    /// The name of each hand-in.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.students.iter().map(|student| student.name.as_str())
    }
}

fn unpack(zip: &Path) -> Result<TempDir, ClassError> {
    let files = unzip(File::open(zip)?, LARGEST_CLASS)?;
    let folder = TempDir::with_prefix("nqueens-")?;
    for (path, bytes) in files {
        let target = folder.path().join(&path);
        let written = target
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&target, bytes));
        written.map_err(|error| {
            io::Error::other(format!("its entry {path:?} cannot be unpacked: {error}"))
        })?;
    }
    Ok(folder)
}

fn entries_of(folder: &Path) -> Result<Vec<Entry>, ClassError> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entries.len() == MOST_HAND_INS {
            return Err(ClassError::TooMany);
        } else if !is_litter(&name) {
            entries.push(Entry { name, path: entry.path() });
        }
    }
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}

/// Two students of one name are told apart by their numbers.
fn students(entries: &[Entry], submitters: &HashMap<String, String>) -> Vec<Student> {
    let mut by_name: BTreeMap<String, BTreeMap<String, Vec<_>>> = BTreeMap::new();
    for (entry, owner) in entries.iter().zip(platforms::owners(entries, submitters)) {
        let parts = by_name.entry(owner.student).or_default().entry(owner.id).or_default();
        parts.push((owner.original, entry.path.clone()));
    }
    let mut students = Vec::new();
    for (name, by_id) in by_name {
        let is_shared = by_id.len() > 1;
        let name = |id| if is_shared { format!("{name} ({id})") } else { name.clone() };
        students.extend(by_id.into_iter().map(|(id, parts)| Student { name: name(id), parts }));
    }
    students.sort_by_cached_key(|student| student.name.to_lowercase());
    students
}
