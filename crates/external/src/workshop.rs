//! A temporary folder in which a program is built.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io};

use nqueens_core::{Cancel, Task};
use nqueens_judge::{Duty, Ending};
use tempfile::TempDir;

use crate::process::Job;
use crate::program::{Program, Start};
use crate::stderr;

const LONGEST_BUILD: Duration = Duration::from_secs(120);
const MOST_OUTPUT: usize = 16 << 20;
/// With less room than this on the disk, a build that fails may have failed for that.
const ROOM_TO_BUILD: usize = 16 << 20;

/// Why a program was not built.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// None of these tools is installed.
    #[error("it needs {}, which is not on PATH", .0.join(" or "))]
    NoTool(Vec<String>),
    /// The compiler rejected it, with these words.
    #[error("it does not compile: {0}")]
    Rejected(String),
    /// The build was cancelled, or took two minutes.
    #[error("its build was stopped before it ended")]
    Stopped,
    /// The folder cannot be made or written, or the compiler cannot be started.
    #[error("it cannot be built here: {0}")]
    Io(#[from] io::Error),
}

/// A temporary folder in which a program is built and then runs. It is removed when the workshop,
/// or the program that was made in it, is dropped.
#[derive(Debug)]
pub struct Workshop {
    folder: TempDir,
    cancel: Cancel,
}

impl Workshop {
    /// An empty one. `cancel` stops its compilers.
    pub fn new(cancel: &Cancel) -> Result<Self, BuildError> {
        Ok(Self { folder: TempDir::with_prefix("nqueens-")?, cancel: cancel.clone() })
    }

    /// The full path of the first of these tools that is on `PATH`.
    pub fn tool(names: &[&str]) -> Result<String, BuildError> {
        let missing = || BuildError::NoTool(names.iter().map(ToString::to_string).collect());
        let path = names.iter().find_map(|name| which::which(name).ok()).ok_or_else(missing)?;
        Ok(std::path::absolute(path)?.to_string_lossy().into())
    }

    /// The folder.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Makes a file in the folder.
    pub fn write(&self, name: &str, text: &str) -> Result<(), BuildError> {
        Ok(fs::write(self.folder.path().join(name), text)?)
    }

    /// The full path for a compiler to write the executable to.
    pub fn executable(&self) -> String {
        let name = PathBuf::from("nqueens-program").with_extension(env::consts::EXE_EXTENSION);
        self.folder.path().join(name).to_string_lossy().into()
    }

    /// Runs a compiler or another tool in the folder, and gives its stdout.
    pub fn run(&self, tool: &str, arguments: &[&str]) -> Result<String, BuildError> {
        let words: Vec<_> = [&[tool], arguments].concat().into_iter().map(String::from).collect();
        let job = Job {
            words: &words,
            folder: Some(self.folder.path()),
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
                Err(BuildError::Rejected(stderr::first_error(&said)))
            }
            Ending::Failed(cause) | Ending::Hindered(cause) => {
                Err(io::Error::other(format!("{tool}: {cause}")).into())
            }
            _ => Err(BuildError::Stopped),
        }
    }

    /// The program that `tool` is with these arguments. It runs in the folder.
    pub fn into_program(self, tool: String, arguments: Vec<String>, task: Task) -> Program {
        self.into_launch(vec![tool], arguments, task.into())
    }

    /// The same, for a program that starts with the words `fixed`, in which nothing is replaced.
    pub fn into_launch(self, fixed: Vec<String>, templates: Vec<String>, duty: Duty) -> Program {
        let start = Start { fixed, templates, folder: Some(Arc::new(self.folder)) };
        Program::starting(start, duty)
    }
}
