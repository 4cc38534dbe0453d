use std::io;
use std::path::{Path, PathBuf};

use crate::UnitRange;

/// Why a run cannot go on. Stored files are never changed, whatever the error.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// A file or directory cannot be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or directory.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// The directory is not for this count, or not for this release.
    #[error("{}: {reason}", path.display())]
    Refused {
        /// The directory, or its manifest.
        path: PathBuf,
        /// Why.
        reason: String,
    },
    /// Two code paths count these units differently on this machine.
    #[error(
        "two code paths count {0} differently here, so this machine or this build cannot be trusted"
    )]
    PathsDiffer(UnitRange),
    /// A Slurm script cannot be made of these settings.
    #[error("{0}")]
    Script(String),
    /// The counter refused, failed or was stopped.
    #[error("the counter {0}")]
    Counter(#[from] nqueens_core::Error),
}

impl RunError {
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub(crate) fn refused(path: &Path, reason: impl Into<String>) -> Self {
        Self::Refused { path: path.into(), reason: reason.into() }
    }
}
