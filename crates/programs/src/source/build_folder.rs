//! A temporary folder in which a program is built or runs.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, io};

use nqueens_core::Cancel;
use nqueens_judge::Ending;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::process::{Invocation, Sandbox, first_error};
use crate::returned::Alteration;

const LONGEST_BUILD: Duration = Duration::from_secs(120);
const MOST_OUTPUT: usize = 16 << 20;
/// With less room than this on the disk, a build that fails may have failed for that.
const ROOM_TO_BUILD: usize = 16 << 20;

/// Why a program was not built.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BuildError {
    /// None of these tools is installed.
    #[error("it needs {}, which is not on PATH", .0.join(" or "))]
    NoTool(Vec<String>),
    /// The compiler rejected it, with these words.
    #[error("it does not compile: {0}")]
    Rejected(String),
    /// It is written for a compiler that is not here, or our additions clash with it.
    #[error("{}", .0.cause)]
    Unsuited(nqueens_judge::NotTriedReason),
    /// The build was cancelled, or took two minutes.
    #[error("its build was stopped before it ended")]
    Stopped,
    /// The folder cannot be made or written, or the compiler cannot be started.
    #[error("it cannot be built here: {0}")]
    Io(#[from] io::Error),
}

/// A temporary folder, which is removed when this is dropped.
#[derive(Debug)]
pub(crate) struct Folder {
    folder: TempDir,
    cancel: Cancel,
    sandbox: Option<Arc<Sandbox>>,
    /// The folder that all builds of a hand-in share, if a build runs here.
    cache: Option<Arc<Folder>>,
    /// The folder that this is a copy of. What runs here may read it, and cannot change it.
    original: Option<Arc<Folder>>,
    alteration: Mutex<Alteration>,
}

impl Folder {
    /// An empty one. `cancel` stops its compilers.
    pub(crate) fn new(cancel: &Cancel, sandbox: Option<Arc<Sandbox>>) -> io::Result<Self> {
        let (cache, original, alteration) = Default::default();
        Ok(Self {
            folder: TempDir::with_prefix("nqueens-")?,
            cancel: cancel.clone(),
            sandbox,
            cache,
            original,
            alteration,
        })
    }

    /// An empty one whose builds may write in this one too.
    pub(crate) fn for_build(self: &Arc<Self>) -> io::Result<Self> {
        Ok(Self { cache: Some(Arc::clone(self)), ..Self::new(&self.cancel, self.sandbox.clone())? })
    }

    /// A new one with the same files, so that nothing which a run leaves reaches another test.
    pub(crate) fn copy(self: &Arc<Self>) -> io::Result<Self> {
        let copy = Self {
            original: Some(Arc::clone(self)),
            ..Self::new(&self.cancel, self.sandbox.clone())?
        };
        for entry in WalkDir::new(self.path()).min_depth(1) {
            let entry = entry?;
            let target =
                copy.path().join(entry.path().strip_prefix(self.path()).unwrap_or(entry.path()));
            match entry.file_type() {
                kind if kind.is_dir() => fs::create_dir(target)?,
                kind if kind.is_file() => _ = fs::copy(entry.path(), target)?,
                #[cfg(unix)]
                kind if kind.is_symlink() => {
                    std::os::unix::fs::symlink(fs::read_link(entry.path())?, target)?
                }
                _ => {}
            }
        }
        Ok(copy)
    }

    /// Has a command run here, and confines it if there is a sandbox.
    pub(crate) fn enter(&self, command: &mut Command) -> io::Result<()> {
        command.current_dir(self.path()).env("PWD", self.path()).env_remove("OLDPWD");
        let writable: Vec<_> =
            [self].into_iter().chain(self.cache.as_deref()).map(Self::path).collect();
        let original = self.original.as_deref().map(Self::path);
        self.sandbox
            .as_ref()
            .map_or(Ok(()), |sandbox| sandbox.confine(command, &writable, original))
    }

    /// The most that a driver has altered the file in any run here.
    pub(crate) fn alteration(&self) -> Alteration {
        *self.alteration.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn note_alteration(&self, alteration: Alteration) {
        let mut most = self.alteration.lock().unwrap_or_else(PoisonError::into_inner);
        *most = alteration.max(*most);
    }

    /// The full path of the first of these tools that is on `PATH`.
    pub(crate) fn tool(names: &[&str]) -> Result<String, BuildError> {
        let missing = || BuildError::NoTool(names.iter().map(ToString::to_string).collect());
        let path = names.iter().find_map(|name| which::which(name).ok()).ok_or_else(missing)?;
        Ok(std::path::absolute(path)?.to_string_lossy().into())
    }

    /// The folder.
    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Makes a file in the folder.
    ///
    /// A build may have left a link in its place, which we must not write through.
    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.path().join(name);
        if path.ancestors().take_while(|&part| part != self.path()).any(Path::is_symlink) {
            return Err(io::Error::other(format!("{name} is a link")));
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    }

    /// The full path for a compiler to write the executable to.
    pub(crate) fn executable(&self) -> String {
        let name = PathBuf::from("nqueens-program").with_extension(env::consts::EXE_EXTENSION);
        self.folder.path().join(name).to_string_lossy().into()
    }

    /// Runs a compiler or another tool in the folder, and gives its stdout.
    pub(crate) fn run(&self, tool: &str, arguments: &[&str]) -> Result<String, BuildError> {
        let words: Vec<_> = [&[tool], arguments].concat().into_iter().map(String::from).collect();
        let job = Invocation {
            words: &words,
            folder: Some(self),
            variable: None,
            stdin: "",
            keeps_stdin_open: false,
            most_megabytes: None,
            most_output: MOST_OUTPUT,
            limit: LONGEST_BUILD,
            cancel: &self.cancel,
        };
        let run = job.run();
        match run.ending {
            Ending::Exited(0) => Ok(String::from_utf8_lossy(&run.stdout).into()),
            Ending::Exited(_) => {
                // Each compiler has words of its own for a full disk, and some have none.
                tempfile::tempfile_in(self.path())?.write_all(&vec![0; ROOM_TO_BUILD])?;
                let said = if run.stderr.trim().is_empty() {
                    String::from_utf8_lossy(&run.stdout).into()
                } else {
                    run.stderr
                };
                Err(BuildError::Rejected(first_error(&said)))
            }
            Ending::Failed(cause)
            | Ending::Prevented(nqueens_judge::NotTriedReason { cause, .. }) => {
                Err(io::Error::other(format!("{tool}: {cause}")).into())
            }
            _ => Err(BuildError::Stopped),
        }
    }
}
