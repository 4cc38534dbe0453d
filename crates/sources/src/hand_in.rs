//! One student's work: a name, and some files.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::archive::{ArchiveError, DEEPEST, unzip};
use crate::error::SourceError;
use crate::litter::{is_compiled, is_document, is_litter};
use crate::notebook;

pub(crate) const MOST_FILES: usize = 2000;
pub(crate) const LARGEST_HAND_IN: u64 = 64 << 20;
/// A zip may hold a zip, and that none.
const MOST_NESTED_ZIPS: usize = 2;

/// One student's work, held in memory. What it was read from is never changed.
#[derive(Clone, Debug, Default)]
pub struct HandIn {
    pub(crate) name: String,
    /// By their paths, which have `/` between their parts.
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// The paths of those that the teacher has added.
    pub(crate) helpers: Vec<String>,
    /// What `--source` would be given for it.
    pub(crate) origin: PathBuf,
    pub(crate) is_lone_file: bool,
    /// All that was read, so that no nesting of zips gets round the limits.
    bytes_read: u64,
}

impl HandIn {
    /// From a file, a folder, a notebook or a zip. It is named by its path.
    pub fn open(path: &Path) -> Result<Self, SourceError> {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self::gather(path.to_string_lossy(), &[(file_name, path.into())])
    }

    /// From several of those, each with the name that the student gave it.
    pub fn gather(
        name: impl Into<String>,
        parts: &[(String, PathBuf)],
    ) -> Result<Self, SourceError> {
        let origin = parts.first().map(|(_, path)| path.clone()).unwrap_or_default();
        let mut hand_in = Self { name: name.into(), origin, ..Self::default() };
        hand_in.is_lone_file =
            matches!(parts, [(name, path)] if !path.is_dir() && !has_ending(name, "zip"));
        for (name, path) in parts {
            match path.is_dir() {
                true => hand_in.add_folder(if parts.len() > 1 { name } else { "" }, path)?,
                false => hand_in.add_file(name, path)?,
            }
        }
        while let Some(folder) = hand_in.only_folder() {
            let files = std::mem::take(&mut hand_in.files).into_iter();
            hand_in.files =
                files.map(|(path, bytes)| (path[folder.len()..].into(), bytes)).collect();
        }
        Ok(hand_in)
    }

    /// Puts the teacher's files beside it. They replace any of the same name.
    #[must_use]
    pub fn with_helpers(mut self, helpers: &[(String, Vec<u8>)]) -> Self {
        self.files.extend(helpers.iter().cloned());
        self.helpers.extend(helpers.iter().map(|(name, _)| name.clone()));
        self
    }

    /// A zip is often made of the folder, and not of what is in it.
    fn only_folder(&self) -> Option<String> {
        let folder = format!("{}/", self.files.keys().next()?.split_once('/')?.0);
        self.files.keys().all(|path| path.starts_with(&folder)).then_some(folder)
    }

    /// Links, pipes and devices in it are passed over.
    fn add_folder(&mut self, name: &str, folder: &Path) -> Result<(), SourceError> {
        let walk =
            WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
            let entry = entry.map_err(io::Error::from)?;
            let inside = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            let parts: Vec<_> =
                Path::new(name).iter().chain(inside).map(|part| part.to_string_lossy()).collect();
            if entry.file_type().is_file() {
                self.add_file(&parts.join("/"), entry.path())?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, name: &str, path: &Path) -> Result<(), SourceError> {
        // To open a named pipe would wait for ever.
        let file = path.metadata()?;
        if !file.is_file() {
            return Err(io::Error::other("it is no ordinary file").into());
        } else if is_document(name) {
            return Ok(());
        } else if has_ending(name, "zip") {
            return self.add_zip(name, File::open(path)?, 1);
        } else if file.len() > LARGEST_HAND_IN {
            return Err(SourceError::TooMuch);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_HAND_IN + 1).read_to_end(&mut bytes)?;
        self.add(name, bytes, 0)
    }

    /// Its files go where it lies.
    fn add_zip(
        &mut self,
        name: &str,
        zip: impl Read + io::Seek,
        depth: usize,
    ) -> Result<(), SourceError> {
        if depth > MOST_NESTED_ZIPS {
            return Err(ArchiveError::TooDeep.into());
        }
        let folder = &name[..name.rfind('/').map_or(0, |end| end + 1)];
        let files = unzip(zip, LARGEST_HAND_IN)?;
        files
            .into_iter()
            .try_for_each(|(path, bytes)| self.add(&format!("{folder}{path}"), bytes, depth))
    }

    /// `depth` is the number of zips around it.
    fn add(&mut self, name: &str, bytes: Vec<u8>, depth: usize) -> Result<(), SourceError> {
        self.bytes_read += bytes.len() as u64;
        if self.files.len() >= MOST_FILES || self.bytes_read > LARGEST_HAND_IN {
            return Err(SourceError::TooMuch);
        } else if has_ending(name, "zip") {
            return self.add_zip(name, Cursor::new(bytes), depth + 1);
        } else if has_ending(name, "ipynb") {
            let python = notebook::to_python(&bytes)
                .map_err(|error| SourceError::Notebook(name.into(), error.to_string()))?;
            // A script that was exported from it may lie beside it, and wins.
            let script = format!("{}py", &name[..name.len() - "ipynb".len()]);
            self.files.entry(script).or_insert(python.into());
        } else if !is_document(name) && !is_compiled(&bytes) {
            self.files.insert(name.into(), bytes);
        }
        Ok(())
    }
}

fn has_ending(name: &str, ending: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(ending))
}
