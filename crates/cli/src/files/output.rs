//! Every output file is replaced whole, or left alone.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::names::{fault, is_standard, name};
use crate::console;
use crate::exit::{CommandResult, Exit, Failure};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// The files that a command reads and writes, each with the flag that names it.
#[derive(Default)]
pub(crate) struct Paths {
    inputs: Vec<(&'static str, PathBuf)>,
    outputs: Vec<(&'static str, PathBuf)>,
}

impl Paths {
    pub(crate) fn reads(
        mut self,
        flag: &'static str,
        paths: impl IntoIterator<Item: Into<PathBuf>>,
    ) -> Self {
        self.inputs.extend(paths.into_iter().map(|path| (flag, path.into())));
        self
    }

    pub(crate) fn writes(
        mut self,
        flag: &'static str,
        paths: impl IntoIterator<Item: Into<PathBuf>>,
    ) -> Self {
        self.outputs.extend(paths.into_iter().map(|path| (flag, path.into())));
        self
    }

    /// Finds out, before any work, whether each output can be written without harm to another of
    /// these files. It changes nothing.
    pub(crate) fn check(self) -> CommandResult<()> {
        for (index, (flag, path)) in self.outputs.iter().enumerate() {
            let mut inputs = self.inputs.iter().filter(|(_, input)| reads_from(input, path));
            let mut earlier = self.outputs[..index].iter().filter(|(_, other)| clash(other, path));
            if let Some((other_flag, _)) = inputs.next().or(earlier.next()) {
                let file = if is_standard(path) { "stdout".into() } else { name(path) };
                return Err(Failure::error(format!(
                    "{other_flag} and {flag} both name {file}; give {flag} a file of its own"
                )));
            }
            if !is_standard(path) {
                check_writable(path).map_err(|error| fault(path, error))?;
            }
        }
        Ok(())
    }
}

/// Writes into a temporary file beside `path`, and then renames it. A link is followed, and a
/// device or a pipe is written directly.
pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> CommandResult {
    if is_standard(path) || is_stdout(path) {
        return console::print(content);
    }
    let written = match is_stream(path) {
        true => append(path, content.as_ref()),
        false => replace(path, content.as_ref()),
    };
    written.map(|()| Exit::Done).map_err(|error| fault(path, error))
}

fn append(path: &Path, content: &[u8]) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(content)
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let target = target(path)?;
    let mut draft = draft_beside(&target)?;
    if let Ok(old) = target.metadata() {
        // First, since a change of owner clears some of the permissions.
        keep_owner(draft.as_file(), &old);
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(content)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    // The new name is on disk only once its folder is. Not every system can sync a folder.
    drop(File::open(target.parent().unwrap_or(&target)).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// As far as we may: only root gives a file away, but a member of its group can keep that.
#[cfg(unix)]
fn keep_owner(draft: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    drop(fchown(draft, None, Some(old.gid())));
    drop(fchown(draft, Some(old.uid()), None));
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) {}

fn check_writable(path: &Path) -> io::Result<()> {
    // To open a pipe or a device could disturb it.
    if is_stream(path) || is_stdout(path) {
        return Ok(());
    }
    // A rename would replace a read-only file too.
    match File::options().append(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => draft_beside(&target(path)?).map(drop),
    }
}

fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    // Made as any new file is, so that it is not private to its owner.
    let folder = target.parent().unwrap_or(target);
    tempfile::Builder::new().prefix(".nqueens-").make_in(folder, |path| File::create_new(path))
}

/// The full name of the file that `path` leads to. The file need not exist, but its folder must.
fn target(path: &Path) -> io::Result<PathBuf> {
    if path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(io::ErrorKind::IsADirectory.into());
        };
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) => return Ok(folder.canonicalize()?.join(name)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether it is a device, a pipe, or one of this process's open files, none of which can be
/// replaced.
fn is_stream(path: &Path) -> bool {
    let is_special = |found: Metadata| !found.is_file() && !found.is_dir();
    path.starts_with("/dev/fd") || path == "/dev/stderr" || path.metadata().is_ok_and(is_special)
}

/// Whether it is where stdout goes. To replace that file would lose what was printed.
fn is_stdout(path: &Path) -> bool {
    path == "/dev/stdout" || !is_stream(path) && is_file_of(same_file::Handle::stdout(), path)
}

fn is_file_of(stream: io::Result<same_file::Handle>, path: &Path) -> bool {
    stream.is_ok_and(|stream| same_file::Handle::from_path(path).is_ok_and(|file| file == stream))
}

fn reads_from(input: &Path, output: &Path) -> bool {
    match (is_standard(input), is_standard(output)) {
        (_, true) => false,
        (true, false) => !is_stream(output) && is_file_of(same_file::Handle::stdin(), output),
        (false, false) if input.is_dir() => is_source_in(input, output),
        (false, false) => clash(input, output),
    }
}

/// Whether the output is a file that is already in a hand-in's folder, and of no kind that we write.
fn is_source_in(folder: &Path, output: &Path) -> bool {
    const OUR_ENDINGS: [&str; 6] = ["json", "csv", "svg", "tex", "md", "html"];
    let is_inside = folder
        .canonicalize()
        .is_ok_and(|folder| output.canonicalize().is_ok_and(|output| output.starts_with(folder)));
    is_inside
        && !output.extension().is_some_and(|ending| OUR_ENDINGS.iter().any(|ours| ending == *ours))
}

fn clash(first: &Path, second: &Path) -> bool {
    let [first_prints, second_prints] =
        [first, second].map(|path| is_standard(path) || is_stdout(path));
    if first_prints || second_prints {
        return first_prints && second_prints;
    }
    if is_stream(first) || is_stream(second) {
        return false;
    }
    same_file::is_same_file(first, second)
        .unwrap_or_else(|_| target(first).is_ok_and(|first| target(second).ok() == Some(first)))
}
