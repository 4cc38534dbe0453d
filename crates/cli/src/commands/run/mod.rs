//! The commands for a run directory.

mod audit;
mod count;
mod ledger;
mod merge;
mod slurm;
mod status;

use clap::Subcommand;

pub(super) use count::{count, report_shard, suggest_a_card};
pub(super) use merge::report_finished;

use crate::exit::CommandResult;

/// Look after a count that `count --run` keeps in a directory
#[derive(Subcommand)]
#[command(after_help = "Example:\n  nqueens count 20 --run q20\n  nqueens run status q20")]
pub(crate) enum RunCommand {
    Status(status::StatusCommand),
    Merge(merge::MergeCommand),
    Audit(audit::AuditCommand),
    Slurm(slurm::SlurmCommand),
}

impl RunCommand {
    pub(crate) fn run(self) -> CommandResult {
        match self {
            Self::Status(command) => command.run(),
            Self::Merge(command) => command.run(),
            Self::Audit(command) => command.run(),
            Self::Slurm(command) => command.run(),
        }
    }
}
