use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use nqueens_compare::Measure;

use super::bench::{MeasurementSource, Request};
use crate::exit::CommandResult;
use crate::files;

/// In seconds. It leaves time to write the page within half a minute.
const BUDGET: u64 = 20;

const FROM_HELP: &str = "Measure nothing, and take a result of `bench --save`; repeat it to join several. -s and --task narrow them";

const EXAMPLES: &str = "\
Examples:
  nqueens report -o report.html
  nqueens report -o report.html --from saved.json";

/// Write a web page that shows why the algorithms differ
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("budget", |flag| flag.help(format!("The time for measuring [default: {BUDGET}]"))))]
#[command(mut_arg("from", |flag| flag.help(FROM_HELP)))]
pub(crate) struct ReportCommand {
    /// The file to write; `-` is stdout
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
    #[command(flatten)]
    source: MeasurementSource,
}

impl ReportCommand {
    pub(crate) fn run(self) -> CommandResult {
        self.source.paths().writes("--output", [&self.output]).check()?;
        let default_budget = Some(Duration::from_secs(BUDGET));
        let request =
            Request { sizes: None, boards: &[], measures: &[Measure::Time], default_budget };
        let report = self.source.report(&request)?;
        files::write(&self.output, nqueens_study::page(&nqueens_solvers::all(), &report)?)
    }
}
