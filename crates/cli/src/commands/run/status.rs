use std::path::PathBuf;

use clap::Args;
use nqueens_compare::{grouped, time};
use nqueens_runs::Run;
use serde_json::json;

use crate::console;
use crate::exit::Outcome;
use crate::options::{all_cores, values};

/// Say how much is done, what it cost, and how long the rest will take
#[derive(Args)]
#[command(after_help = "Example:\n  nqueens run status q24 --threads 512")]
pub(crate) struct Status {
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

impl Status {
    pub(crate) fn run(self) -> Outcome {
        let run = Run::open(&self.folders)?;
        let (size, ledger) = (run.board().size(), super::read_ledger(&run)?);
        let (done, units, left) = (ledger.units_done(), ledger.units(), ledger.core_seconds_left());
        let share = done as f64 / units as f64;
        let threads = self.threads.map_or_else(all_cores, |threads| threads.get() as usize);
        if self.json {
            return console::print_line(json!({
                "n": size, "units": units.to_string(), "units_done": done.to_string(), "share_done": share,
                "core_seconds": ledger.core_seconds(), "core_seconds_left": left,
                "seconds_left": left.map(|left| left / threads as f64), "threads": threads,
                "disputed": ledger.disputed().count().to_string(), "damaged_lines": ledger.damage().0.to_string(),
            }));
        }
        let core_hours = |seconds: f64| format!("{:.3} core-hours", seconds / 3600.0);
        let left = match left {
            _ if done == units => "nothing".into(),
            Some(left) => format!(
                "{}, or about {} with --threads {threads}",
                core_hours(left),
                time((left / threads as f64).max(0.001))
            ),
            None => "unknown until some work is done".into(),
        };
        let mut text = format!(
            "n:         {size}\ndone:      {:.2}% ({} of {} units)\nspent:     {}\ntime left: {left}\n",
            // Rounded down, so that only a finished run shows 100%.
            (share * 10_000.0).floor() / 100.0,
            grouped(done.into()),
            grouped(units.into()),
            core_hours(ledger.core_seconds()),
        );
        text.extend(
            super::check_undisputed(&ledger)
                .err()
                .map(|dispute| format!("disputed:  {}\n", dispute.message)),
        );
        console::print(text)
    }
}
