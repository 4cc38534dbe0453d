//! A zip is a stranger's file. It is read into memory, within limits, and never unpacked by its own
//! paths.

use std::io::{Read, Seek};

use zip::ZipArchive;

use crate::litter::{is_document, is_litter};

const MOST_ENTRIES: usize = 50_000;
/// Folders within folders.
pub(crate) const DEEPEST: usize = 32;

/// Why a zip is refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArchiveError {
    /// It is damaged, locked or no zip.
    #[error("it cannot be read as a zip: {0}")]
    Unreadable(String),
    /// This entry is a link, or has a path that leads out of the zip.
    #[error("the entry {0:?} of the zip would lead outside its folder")]
    Escapes(String),
    /// Two entries have this path.
    #[error("the zip has two entries named {0:?}")]
    Twice(String),
    /// It has too many entries.
    #[error("the zip has more than {MOST_ENTRIES} entries")]
    TooMany,
    /// It would take more than this many bytes.
    #[error("the zip unpacks to more than {} MB", .0 >> 20)]
    TooLarge(u64),
    /// Its folders or its zips lie too deep within each other.
    #[error("the zip has folders more than {DEEPEST} deep, or zips within zips within zips")]
    TooDeep,
}

/// The path and the bytes of each file, up to `most_bytes` in all. A path has `/` between its parts,
/// and stays inside its folder. Litter is left out, and a document such as a PDF is left empty.
pub fn unzip(
    zip: impl Read + Seek,
    most_bytes: u64,
) -> Result<Vec<(String, Vec<u8>)>, ArchiveError> {
    let unreadable = |error: &dyn std::error::Error| ArchiveError::Unreadable(error.to_string());
    let mut zip = ZipArchive::new(zip).map_err(|error| unreadable(&error))?;
    if zip.len() > MOST_ENTRIES {
        return Err(ArchiveError::TooMany);
    }
    let mut wanted = std::collections::BTreeMap::new();
    let mut stated: u64 = 0;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|error| unreadable(&error))?;
        // Most systems write UTF-8 without saying so.
        let decoded = entry.name().map_err(|error| unreadable(&error))?;
        let name = str::from_utf8(entry.name_raw()).unwrap_or(&decoded);
        let path = safe_path(name)?;
        if entry.is_dir() || path.split('/').any(is_litter) {
            continue;
        } else if entry.is_symlink() {
            return Err(ArchiveError::Escapes(name.into()));
        }
        stated = stated.saturating_add(if is_document(&path) { 0 } else { entry.size() });
        if wanted.insert(path, index).is_some() {
            return Err(ArchiveError::Twice(name.into()));
        }
    }
    let mut room = most_bytes
        .checked_sub(stated)
        .map(|_| most_bytes)
        .ok_or(ArchiveError::TooLarge(most_bytes))?;
    let mut files = Vec::new();
    for (path, index) in wanted {
        let mut bytes = Vec::new();
        if !is_document(&path) {
            // The size that an entry states may be a lie.
            let entry = zip.by_index(index).map_err(|error| unreadable(&error))?;
            entry.take(room + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
            room =
                room.checked_sub(bytes.len() as u64).ok_or(ArchiveError::TooLarge(most_bytes))?;
        }
        files.push((path, bytes));
    }
    Ok(files)
}

fn safe_path(name: &str) -> Result<String, ArchiveError> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = |part: &&str| part.as_bytes().get(1) == Some(&b':');
    if name.starts_with(['/', '\\'])
        || name.contains('\0')
        || parts.contains(&"..")
        || parts.iter().any(has_drive)
    {
        Err(ArchiveError::Escapes(name.into()))
    } else if parts.len() > DEEPEST {
        Err(ArchiveError::TooDeep)
    } else {
        Ok(parts.join("/"))
    }
}
