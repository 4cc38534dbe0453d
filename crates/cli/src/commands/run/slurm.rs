use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use nqueens_core::{Board, Solver};

use crate::console;
use crate::exit::CommandResult;
use crate::options::{unit_counter, values};

const EXAMPLE: &str = "\
Example:
  nqueens run slurm 26 --run q26 --shards 2000 -- --time=4:00:00 --cpus-per-task=16 | sbatch";

/// Print a job-array script for sbatch
#[derive(Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct SlurmCommand {
    /// The size of the board
    #[arg(value_name = "N", value_parser = values::size)]
    size: usize,
    /// The run, on a file system that the nodes share
    #[arg(long, value_name = "DIR")]
    run: PathBuf,
    /// The number of shards
    #[arg(long, value_name = "K", value_parser = values::positive)]
    shards: NonZeroU32,
    /// Count with checkerboard-gpu; each task then asks for a card [default: checkerboard]
    #[arg(short, long, value_name = "NAME", value_parser = values::SolverName)]
    #[arg(hide_possible_values = true)]
    solver: Option<Arc<dyn Solver>>,
    /// The most tasks in the array; with more shards, each does several [default: 1000]
    #[arg(long, value_name = "K", value_parser = values::positive)]
    #[arg(hide_short_help = true)]
    max_tasks: Option<NonZeroU32>,
    /// The most tasks to run at once
    #[arg(long, value_name = "K", value_parser = values::positive)]
    #[arg(hide_short_help = true)]
    max_running: Option<NonZeroU32>,
    /// Where the nodes find nqueens [default: this very program]
    #[arg(long, value_name = "PATH")]
    #[arg(hide_short_help = true)]
    program: Option<PathBuf>,
    /// Options for sbatch
    #[arg(last = true, value_name = "SBATCH_OPTION")]
    options: Vec<String>,
}

impl SlurmCommand {
    pub(crate) fn run(self) -> CommandResult {
        let mut slurm = nqueens_runs::Slurm::new(
            self.program.map_or_else(std::env::current_exe, Ok)?,
            self.shards,
        );
        slurm.most_tasks = self.max_tasks.unwrap_or(slurm.most_tasks);
        slurm.most_running = self.max_running;
        slurm.options = self.options;
        let counter = unit_counter(self.solver.as_deref(), None, "`run slurm`")?;
        console::print(slurm.script(&Board::new(self.size)?, &self.run, &*counter)?)
    }
}
