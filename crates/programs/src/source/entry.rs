//! A file or a folder, on disk or in a zip. A zip is a stranger's file: it is read an entry at a time,
//! within limits, and never unpacked by its own paths.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

trait Input: Read + Seek + Send {}
impl<T: Read + Seek + Send> Input for T {}

struct Zip {
    archive: Mutex<ZipArchive<Box<dyn Input>>>,
    /// By their paths, which have `/` between their parts. A folder's path ends with one.
    members: BTreeMap<String, ZipMember>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ZipMember {
    File {
        index: usize,
    },
    Folder,
    Link,
    /// Two entries have this path.
    Twice,
}

#[derive(Clone)]
enum Location {
    Disk(PathBuf),
    Zip(Arc<Zip>, String),
}

/// A file or a folder, on disk or in a zip. It is only ever read.
#[derive(Clone)]
pub struct Entry {
    /// The name of the file or folder.
    pub name: String,
    location: Location,
}

impl Entry {
    /// The file or folder at this path.
    pub fn at(path: &Path) -> Self {
        let named =
            path.file_name().map_or_else(|| path.canonicalize().unwrap_or_default(), PathBuf::from);
        Self {
            name: named.file_name().unwrap_or_default().to_string_lossy().into(),
            location: Location::Disk(path.into()),
        }
    }

    /// The same entry, under the name that its owner gave it.
    #[must_use]
    pub fn renamed(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// Its path, unless it is in a zip.
    pub fn path(&self) -> Option<&Path> {
        match &self.location {
            Location::Disk(path) => Some(path),
            Location::Zip(..) => None,
        }
    }

    /// Whether it is a folder.
    pub fn is_folder(&self) -> bool {
        match &self.location {
            Location::Disk(path) => path.is_dir(),
            Location::Zip(_, path) => path.is_empty() || path.ends_with('/'),
        }
    }

    /// Whether it is a file whose name has this ending, in any case.
    pub fn has_ending(&self, ending: &str) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(ending))
            && !self.is_folder()
    }

    /// Whether it is a link, a pipe or a device.
    pub(super) fn is_special(&self) -> bool {
        match &self.location {
            Location::Disk(path) => {
                path.symlink_metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
            }
            Location::Zip(zip, path) => zip.members.get(path) == Some(&ZipMember::Link),
        }
    }

    /// What is in a folder, in the order of the names.
    pub fn children(&self) -> io::Result<Vec<Self>> {
        let mut children = Vec::new();
        match &self.location {
            Location::Disk(path) => {
                for entry in fs::read_dir(path)? {
                    children.push(Self::at(&entry?.path()));
                }
            }
            Location::Zip(zip, folder) => {
                let mut from = format!("{folder}\0");
                while let Some((path, _)) =
                    zip.members.range(from..).next().filter(|(path, _)| path.starts_with(folder))
                {
                    let child =
                        path[folder.len()..].split_inclusive('/').next().unwrap_or_default();
                    let (name, path) = (child.trim_end_matches('/'), format!("{folder}{child}"));
                    // `0` is the character after `/`, so this passes over all that is in a folder.
                    from = format!("{folder}{name}{}", if name == child { '\0' } else { '0' });
                    children.push(Self {
                        name: name.into(),
                        location: Location::Zip(Arc::clone(zip), path),
                    });
                }
            }
        }
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// The bytes of a file, or `None` if it has more than `most`.
    pub fn read(&self, most: u64) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match &self.location {
            Location::Disk(path) => open(path)?.take(most + 1).read_to_end(&mut bytes)?,
            Location::Zip(zip, path) => {
                let index = match zip.members.get(path) {
                    Some(&ZipMember::File { index }) => index,
                    Some(ZipMember::Twice) => {
                        return Err(io::Error::other(format!(
                            "the zip has two entries named {path:?}"
                        )));
                    }
                    _ => return Err(io::Error::other("it is no ordinary file")),
                };
                let mut archive = zip.archive.lock().unwrap_or_else(PoisonError::into_inner);
                // The size that an entry states may be a lie.
                archive.by_index(index)?.take(most + 1).read_to_end(&mut bytes)?
            }
        };
        Ok((bytes.len() as u64 <= most).then_some(bytes))
    }

    /// The folder that a zip stands for. A zip inside another is held in memory, up to `most` bytes.
    pub fn unzipped(&self, most: u64) -> io::Result<Self> {
        let too_large = || io::Error::other(format!("the zip has more than {} MB", most >> 20));
        let input: Box<dyn Input> = match &self.location {
            Location::Disk(path) => Box::new(BufReader::new(open(path)?)),
            Location::Zip(..) => Box::new(Cursor::new(self.read(most)?.ok_or_else(too_large)?)),
        };
        let mut archive = ZipArchive::new(input)?;
        let mut members = BTreeMap::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            // Most systems write UTF-8 without saying so.
            let decoded = entry.name()?;
            let name = str::from_utf8(entry.name_raw()).unwrap_or(&decoded);
            let parts: Vec<_> =
                name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
            let (path, member) = match (entry.is_dir(), entry.is_symlink()) {
                (true, _) => (parts.join("/") + "/", ZipMember::Folder),
                (false, true) => (parts.join("/"), ZipMember::Link),
                (false, false) => (parts.join("/"), ZipMember::File { index }),
            };
            if !parts.is_empty() {
                members.entry(path).and_modify(|known| *known = ZipMember::Twice).or_insert(member);
            }
        }
        let zip = Arc::new(Zip { archive: Mutex::new(archive), members });
        Ok(Self { name: self.name.clone(), location: Location::Zip(zip, String::new()) })
    }
}

/// To open a named pipe would wait for ever.
fn open(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("it is no ordinary file"))
    }
}
