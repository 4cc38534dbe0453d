//! Saved benchmarks, joined.

use std::path::{Path, PathBuf};

use nqueens_compare::Report;

use crate::exit::CommandResult;
use crate::files;

pub(super) fn join(first: &Path, others: &[PathBuf]) -> CommandResult<Report> {
    others.iter().try_fold(read(first)?, |report, path| Ok(report.joined(read(path)?)))
}

fn read(path: &Path) -> CommandResult<Report> {
    let mut report = files::read_report(path)?;
    report.fill_in(|name| Some(nqueens_solvers::named(name).ok()?.info()));
    Ok(report)
}
