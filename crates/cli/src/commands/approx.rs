use clap::Args;
use nqueens_approx::{ApproxError, Estimate, Rounded};
use nqueens_render::grouped;

use crate::console;
use crate::exit::{CommandResult, Failure};
use crate::options::{Limits, values};
use crate::watch::JobKind;

const EXAMPLES: &str = "\
Four times the samples halve the interval. For the time that an exact count would take, see
`nqueens count N --estimate`.

Examples:
  nqueens approx 100
  nqueens approx 30 --samples 100000 --seed 7 --json";

/// Estimate the number of solutions, with a 95% interval
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ApproxCommand {
    /// The size of the board, up to 128
    #[arg(value_name = "N", value_parser = values::size)]
    size: usize,
    /// The same seed gives the same estimate, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = values::whole)]
    seed: u64,
    /// Make K random descents, 100 or more [default: ten seconds' worth on two cores]
    #[arg(long, value_name = "K", value_parser = values::whole)]
    samples: Option<u64>,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl ApproxCommand {
    pub(crate) fn run(self) -> CommandResult {
        let Self { size, seed, samples, limits, json } = self;
        let samples = samples.unwrap_or_else(|| nqueens_approx::default_samples(size));
        let watch = limits.watch(JobKind::Quiet)?;
        let context = limits.context(&watch).with_seed(seed);
        let estimate =
            nqueens_approx::estimate(size, samples, &context).map_err(|error| match error {
                ApproxError::Interrupted(error) => watch.explain("the estimate", error),
                error => Failure::error(error),
            })?;
        drop(watch);

        if estimate.is_rough() {
            console::say("warning: too few samples to trust the interval; raise --samples");
        }
        if json {
            return console::print_json(&estimate.document(size, samples, seed));
        }
        let Rounded { value, low, high, .. } = estimate.rounded();
        console::print(format!(
            "about {value} solutions for n = {size}: an estimate, not a count\n\
             95% interval: {low} to {high}{}, from {} random descents\n",
            margin(&estimate),
            grouped(samples.into()),
        ))
    }
}

/// The margin in per cent, where the interval is narrow enough for that to describe both ends.
fn margin(estimate: &Estimate) -> String {
    match 100.0 * estimate.margin() {
        _ if estimate.is_rough() => String::new(),
        0.0 => String::new(),
        percent @ ..0.1 => format!(" (±{percent:.3}%)"),
        percent @ ..1.0 => format!(" (±{percent:.2}%)"),
        percent => format!(" (±{percent:.1}%)"),
    }
}
