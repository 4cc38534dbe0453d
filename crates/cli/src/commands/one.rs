use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use nqueens_lab::{Board, Format};

use super::placements;
use crate::exit::{CommandResult, Failure};
use crate::files::Paths;
use crate::options::{JobArguments, values};
use crate::watch::{Deadline, JobKind};

const EXAMPLES: &str = "\
Examples:
  nqueens one 8
  nqueens one 1000 --seed 7
  nqueens one --board puzzle.txt
  nqueens one 8 --dimacs > queens.cnf";

/// Print one solution
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct OneCommand {
    #[command(flatten)]
    job: JobArguments,
    /// How to write the placement [default: board on a terminal, else list]
    #[arg(long, conflicts_with = "json", value_parser = values::format())]
    format: Option<Format>,
    /// Find a random solution; the same seed gives the same one
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,
    /// Do not solve, but write the formula for a SAT solver [default: to stdout]
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    #[arg(conflicts_with_all = ["json", "format", "seed"])]
    dimacs: Option<PathBuf>,
}

impl OneCommand {
    pub(crate) fn run(self) -> CommandResult {
        let Self { job, format, seed, dimacs } = &self;
        Paths::default().reads("--board", &job.puzzle.board).writes("--dimacs", dimacs).check()?;
        let deadline = job.limits.deadline();
        let board = job.board()?;
        if let Some(path) = dimacs {
            return match job.solver.as_ref().map(|solver| solver.info().name) {
                Some(name) if name != "sat" => {
                    Err(Failure::error(format!("--dimacs is for sat, not for {name}")))
                }
                _ => write_formula(&board, path, deadline),
            };
        }
        let size = board.size();
        let format = placements::format(*format, job.json, size)?;
        let watch = job.limits.watch(JobKind::Quiet)?;
        let found = watch.over(|monitor| job.on(board, monitor).with_seed(*seed).one())?;

        let watch = job.limits.watch(JobKind::Streaming)?;
        // The watch cannot stop a write that waits for a slow reader.
        deadline.enforce(|| {
            placements::until_stopped(&watch, |mut out| {
                let Some(format) = format else {
                    serde_json::to_writer(&mut out, &found).map_err(io::Error::from)?;
                    return Ok(writeln!(out).and_then(|()| out.flush())?);
                };
                let columns = found.solution.iter().map(|placement| placement.columns());
                placements::write(out, format, size, columns)
            })
        })?;
        placements::outcome(found.solution.is_some())
    }
}

fn write_formula(board: &Board, path: &Path, deadline: Deadline) -> CommandResult {
    let text = deadline.enforce(|| {
        let formula =
            nqueens_sat::Formula::new(board).map_err(|error| Failure::of_solver("sat", error))?;
        let mut text = Vec::new();
        formula.write_dimacs(&mut text)?;
        Ok(text)
    })?;
    crate::files::write(path, text)
}
