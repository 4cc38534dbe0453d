use clap::Args;
use nqueens_lab::Format;

use super::placements;
use crate::exit::CommandResult;
use crate::options::{JobArguments, values};
use crate::watch::JobKind;

/// Print every solution, as it is found
#[derive(Args)]
#[command(
    after_help = "Examples:\n  nqueens all 6\n  nqueens all 8 --unique --format svg > twelve.svg"
)]
pub(crate) struct AllCommand {
    #[command(flatten)]
    job: JobArguments,
    /// How to write a placement [default: board on a terminal, else list]
    #[arg(long, conflicts_with = "json", value_parser = values::format())]
    format: Option<Format>,
    /// Stop after K solutions
    #[arg(long, value_name = "K", value_parser = values::whole)]
    limit: Option<u64>,
    /// Print only the least solution of each class under rotation and reflection
    #[arg(long)]
    unique: bool,
}

impl AllCommand {
    pub(crate) fn run(self) -> CommandResult {
        let Self { job, format, limit, unique } = self;
        let board = job.board()?;
        let format = placements::format(format, job.json, board.size())?;
        let watch = job.limits.watch(JobKind::Streaming)?;
        let job = job.on(board, watch.monitor());
        let listing = if unique { job.all_unique() } else { job.all() }?;
        let count = placements::as_found(&watch, |out| match format {
            Some(format) => listing.write(out, format, limit),
            None => listing.write_json(out, limit),
        })?;
        placements::outcome(count > 0 || limit == Some(0))
    }
}
