use std::path::PathBuf;

use clap::Args;
use nqueens_runs::{Ledger, Run};

use super::ledger;
use crate::commands::total;
use crate::exit::CommandResult;
use crate::files;
use crate::options::Limits;

/// Print the total, once all the work is there
#[derive(Args)]
#[command(after_help = "Example:\n  nqueens run merge q24 copy-from-laptop")]
pub(crate) struct MergeCommand {
    /// Directories with work on the same count
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Count up to rotation and reflection, which takes a search of its own
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl MergeCommand {
    pub(crate) fn run(self) -> CommandResult {
        let Self { folders, unique, limits, json } = self;
        let run = limits.deadline().enforce(|| Ok(Run::open(&files::expand(&folders))?))?;
        let ledger = limits.deadline().enforce(|| ledger::read(&run))?;
        report(&run, &ledger, unique, &limits, json)
    }
}

/// Prints the total of a run that has just been counted.
pub(crate) fn report_finished(
    run: &Run,
    unique: bool,
    limits: &Limits,
    json: bool,
) -> CommandResult {
    let ledger = limits.deadline().enforce(|| Ok(run.ledger()?))?;
    report(run, &ledger, unique, limits, json)
}

fn report(run: &Run, ledger: &Ledger, unique: bool, limits: &Limits, json: bool) -> CommandResult {
    let total = ledger::total(ledger)?;
    ledger::check_unrejected(run, ledger)?;
    let count = if unique { ledger::classes(run, total, limits)? } else { total };
    total::print(count, run.board(), unique, "checkerboard", json)
}
