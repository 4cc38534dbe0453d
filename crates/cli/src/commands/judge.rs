use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::Arc;

use clap::Args;
use nqueens_lab::{Board, Format, Solver};

use super::placements;
use crate::exit::{CommandResult, Exit, Failure};
use crate::options::{Limits, values};
use crate::watch::JobKind;

const LONGEST_INPUT: u64 = 4096;

/// Read n on stdin and print every solution as Pepcoding's exercise wants it
#[derive(Args)]
#[command(after_help = "Example:\n  echo 4 | nqueens judge")]
pub(crate) struct JudgeCommand {
    /// One of `nqueens solvers`
    #[arg(short, long, value_name = "NAME", default_value = "cell-scan", value_parser = values::SolverName)]
    #[arg(hide_possible_values = true)]
    solver: Arc<dyn Solver>,
    #[command(flatten)]
    limits: Limits,
}

impl JudgeCommand {
    pub(crate) fn run(self) -> CommandResult {
        let Self { solver, limits } = self;
        let board = Board::new(limits.deadline().enforce(read_size)?)?;
        let watch = limits.watch(JobKind::Streaming)?;
        let listing = limits.job(board, watch.monitor()).with_solver(solver).all()?;
        placements::as_found(&watch, |out| listing.write(out, Format::Pepcoding, None))?;
        Ok(Exit::Done)
    }
}

/// Somebody who types n does not go on to end the input, so a terminal gives one line.
fn read_size() -> CommandResult<usize> {
    let (mut stdin, mut bytes) = (io::stdin().lock().take(LONGEST_INPUT + 1), Vec::new());
    let read = match io::stdin().is_terminal() {
        true => stdin.read_until(b'\n', &mut bytes),
        false => stdin.read_to_end(&mut bytes),
    };
    if read? as u64 > LONGEST_INPUT {
        return Err(Failure::error(format!(
            "stdin must hold just n, and has over {LONGEST_INPUT} bytes"
        )));
    }
    let text = nqueens_formats::decode(&bytes);
    let start: String = text.trim().chars().take(40).collect();
    values::size(&text)
        .map_err(|cause| Failure::error(format!("invalid n {start:?} on stdin: {cause}")))
}
