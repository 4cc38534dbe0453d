use std::path::PathBuf;

use clap::Args;
use nqueens_render::{grouped, plain_text, time};
use nqueens_runs::{Ledger, Processor, Run};
use serde::Serialize;

use super::ledger;
use crate::console;
use crate::exit::CommandResult;
use crate::files;
use crate::options::{all_cores, values};

/// Say how much is done, what it cost, and how long the rest will take
#[derive(Args)]
#[command(after_help = "Example:\n  nqueens run status q24 --threads 512")]
pub(crate) struct StatusCommand {
    /// Directories with work on the same count
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Give the time left on K threads [default: this machine's cores]
    #[arg(long, value_name = "K", value_parser = values::positive)]
    threads: Option<std::num::NonZeroU32>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

/// Counts are decimal strings, since they can pass 2⁵³.
#[derive(Serialize)]
struct StatusDocument {
    core_seconds: f64,
    core_seconds_left: Option<f64>,
    damaged_lines: String,
    disputed: String,
    n: usize,
    seconds_left: Option<f64>,
    share_done: f64,
    threads: usize,
    units: String,
    units_done: String,
    /// Whether the total has failed the check by symmetry.
    rejected: bool,
    card_seconds: f64,
    card_seconds_left: Option<f64>,
}

impl StatusCommand {
    pub(crate) fn run(self) -> CommandResult {
        let run = Run::open(&files::expand(&self.folders))?;
        let size = run.board().size();
        let ledger = ledger::read(&run)?;
        let rejection = ledger::rejection(&run, &ledger)?;
        let (done, units) = (ledger.units_done(), ledger.units());
        let share = done as f64 / units as f64;
        let threads = self.threads.map_or_else(all_cores, |threads| threads.get() as usize);
        if self.json {
            let left = ledger.seconds_left(Processor::Core);
            return console::print_json(&StatusDocument {
                core_seconds: ledger.seconds_spent(Processor::Core),
                core_seconds_left: left,
                damaged_lines: ledger.damage().0.to_string(),
                disputed: ledger.disputed().count().to_string(),
                n: size,
                seconds_left: left.map(|left| left / threads as f64),
                share_done: share,
                threads,
                units: units.to_string(),
                units_done: done.to_string(),
                rejected: rejection.is_some(),
                card_seconds: ledger.seconds_spent(Processor::Card),
                card_seconds_left: ledger.seconds_left(Processor::Card),
            });
        }
        let left = if done == units { "nothing".into() } else { time_left(&ledger, threads) };
        let mut text = format!(
            "n:         {size}\ndone:      {:.2}% ({} of {} units)\nspent:     {}\ntime left: {left}\n",
            // Rounded down, so that only a finished run shows 100%.
            (share * 10_000.0).floor() / 100.0,
            grouped(done.into()),
            grouped(units.into()),
            time_spent(&ledger),
        );
        if let Err(dispute) = ledger::check_undisputed(&ledger) {
            text += &format!("disputed:  {}\n", dispute.message);
        }
        if let Some(fault) = rejection {
            text += &format!("rejected:  {}\n", plain_text(&fault));
        }
        console::print(text)
    }
}

fn hours(seconds: f64, processor: Processor) -> String {
    let name = if processor == Processor::Card { "card" } else { "core" };
    format!("{:.3} {name}-hours", seconds / 3600.0)
}

fn time_spent(ledger: &Ledger) -> String {
    let spent = |processor| hours(ledger.seconds_spent(processor), processor);
    match (ledger.has_work_by(Processor::Core), ledger.has_work_by(Processor::Card)) {
        (true, true) => format!("{} and {}", spent(Processor::Core), spent(Processor::Card)),
        (false, true) => spent(Processor::Card),
        (_, false) => spent(Processor::Core),
    }
}

fn time_left(ledger: &Ledger, threads: usize) -> String {
    let on_cores = ledger.seconds_left(Processor::Core).map(|seconds| {
        let wait = time((seconds / threads as f64).max(0.001));
        format!("{}, or about {wait} with --threads {threads}", hours(seconds, Processor::Core))
    });
    let on_cards =
        ledger.seconds_left(Processor::Card).map(|seconds| hours(seconds, Processor::Card));
    match (on_cores, on_cards) {
        (Some(cores), Some(cards)) => format!("{cores}; or else {cards}"),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => "unknown until more work is done, from all parts of the run".into(),
    }
}
