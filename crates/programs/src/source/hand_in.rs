//! One student's work: a name, and some files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::error::SourceError;
use super::litter::{is_compiled, is_document, is_litter};
use super::notebook;

pub(super) const MOST_FILES: usize = 2000;
pub(super) const LARGEST_HAND_IN: u64 = 64 << 20;
/// Folders within folders.
pub(super) const DEEPEST: usize = 32;
/// A zip may hold a zip, and that none.
const MOST_NESTED_ZIPS: usize = 2;

/// By their paths, which have `/` between their parts.
type Files = BTreeMap<String, Vec<u8>>;

/// One student's work, held in memory. What it was read from is never changed.
#[derive(Clone, Debug, Default)]
pub struct HandIn {
    pub(super) name: String,
    pub(super) files: Files,
    /// The paths of the files that the teacher has added.
    pub(super) teachers_files: Vec<String>,
    /// What `--source` would be given for it.
    pub(super) origin: PathBuf,
    pub(super) is_lone_file: bool,
}

/// How much has been read, so that no nesting of zips gets round the limits.
#[derive(Default)]
struct FileCollector {
    files: usize,
    bytes: u64,
    folders_around: usize,
    zips_around: usize,
}

impl HandIn {
    /// From a file, a folder, a notebook or a zip. It is named by its path.
    pub fn open(path: &Path) -> Result<Self, SourceError> {
        Self::gather(path.to_string_lossy(), &[Entry::at(path)])
    }

    /// From several of those, each with the name that the student gave it.
    pub fn gather(name: impl Into<String>, parts: &[Entry]) -> Result<Self, SourceError> {
        let mut files = FileCollector::default().files_of(parts)?;
        // A zip is often made of the folder, and not of what is in it.
        while let Some((folder, _)) = files.keys().next().and_then(|first| first.split_once('/'))
            && let folder = format!("{folder}/")
            && files.keys().all(|path| path.starts_with(&folder))
        {
            files = files
                .into_iter()
                .map(|(path, bytes)| (path[folder.len()..].into(), bytes))
                .collect();
        }
        let origin = parts.first().and_then(Entry::path).map(PathBuf::from).unwrap_or_default();
        let is_lone_file = matches!(parts, [part] if !part.is_folder() && !part.has_ending("zip"));
        Ok(Self { name: name.into(), files, teachers_files: Vec::new(), origin, is_lone_file })
    }

    /// Puts the teacher's files beside it. They replace any of the same name.
    #[must_use]
    pub fn with_teachers_files(mut self, files: &[(String, Vec<u8>)]) -> Self {
        self.files.extend(files.iter().cloned());
        self.teachers_files.extend(files.iter().map(|(name, _)| name.clone()));
        self
    }

    pub(super) fn is_own(&self, path: &str) -> bool {
        !self.teachers_files.iter().any(|teachers| teachers == path)
    }
}

impl FileCollector {
    /// The files in these entries, which lie side by side. No file takes the place of another: a
    /// zip's files go where the zip lies if there is room, and else into a folder of its name.
    fn files_of(&mut self, entries: &[Entry]) -> Result<Files, SourceError> {
        let mut files = Files::new();
        let (zips, others): (Vec<_>, Vec<_>) =
            entries.iter().partition(|entry| entry.has_ending("zip"));
        for entry in others.into_iter().chain(zips) {
            let name = file_name(entry)?;
            let (mut folder, found) = match entry.is_folder() {
                true => (format!("{name}/"), self.folder(entry)?),
                false if entry.has_ending("zip") => (String::new(), self.zip(entry)?),
                false => (
                    String::new(),
                    Files::from_iter(self.file(entry)?.map(|bytes| (name.clone(), bytes))),
                ),
            };
            while found.iter().any(|(path, bytes)| {
                files.get(&format!("{folder}{path}")).is_some_and(|known| known != bytes)
            }) {
                folder += &format!("{} files/", name.replace('.', " "));
            }
            files.extend(found.into_iter().map(|(path, bytes)| (format!("{folder}{path}"), bytes)));
        }
        Ok(files)
    }

    /// Litter, links, pipes and devices are passed over.
    fn folder(&mut self, folder: &Entry) -> Result<Files, SourceError> {
        if self.folders_around == DEEPEST {
            return Err(SourceError::TooDeep);
        }
        let mut entries = folder.children()?;
        entries.retain(|entry| entry.name == ".." || !is_litter(entry) && !entry.is_special());
        self.folders_around += 1;
        let files = self.files_of(&entries);
        self.folders_around -= 1;
        files
    }

    fn zip(&mut self, zip: &Entry) -> Result<Files, SourceError> {
        if self.zips_around == MOST_NESTED_ZIPS {
            return Err(SourceError::TooDeep);
        }
        self.zips_around += 1;
        let folder = zip
            .unzipped(LARGEST_HAND_IN)
            .map_err(|error| SourceError::Zip(zip.name.clone(), error))?;
        let files = self.folder(&folder);
        self.zips_around -= 1;
        files
    }

    /// `None` for a file that is no part of a program.
    fn file(&mut self, file: &Entry) -> Result<Option<Vec<u8>>, SourceError> {
        if is_document(&file.name) {
            return Ok(None);
        }
        self.files += 1;
        let bytes = file
            .read(LARGEST_HAND_IN - self.bytes)?
            .filter(|_| self.files <= MOST_FILES)
            .ok_or(SourceError::TooMuch)?;
        self.bytes += bytes.len() as u64;
        if file.has_ending("ipynb") {
            let unreadable = |error: serde_json::Error| {
                SourceError::Notebook(file.name.clone(), error.to_string())
            };
            return Ok(Some(notebook::to_cells(&bytes).map_err(unreadable)?.into()));
        }
        Ok((!is_compiled(&bytes)).then_some(bytes))
    }
}

/// A name that stays inside its folder on this system.
fn file_name(entry: &Entry) -> Result<String, SourceError> {
    if entry.name == ".." || entry.name.contains('\0') {
        return Err(SourceError::Escapes);
    }
    Ok(if cfg!(windows) { entry.name.replace(':', "_") } else { entry.name.clone() })
}
