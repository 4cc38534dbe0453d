//! `count --estimate`.

use std::time::Duration;

use nqueens_checkerboard::TimeEstimate;
use nqueens_checkerboard::backend::{Backend, Hardware};
use nqueens_core::Board;
use nqueens_render::{counted, grouped, time};
use serde_json::json;

use crate::console;
use crate::exit::CommandResult;
use crate::options::Limits;
use crate::watch::JobKind;

const SAMPLING: Duration = Duration::from_secs(7);

/// From this many on, the work is given in core-hours or card-hours.
const MANY_HOURS: f64 = 48.0;

pub(super) fn run(
    solver: &dyn Backend,
    board: &Board,
    limits: &Limits,
    json: bool,
) -> CommandResult {
    let watch = limits.watch(JobKind::Quiet)?;
    let budget = limits.timeout.map_or(SAMPLING, |timeout| SAMPLING.min(timeout / 2));
    let estimate = TimeEstimate::new(solver, board, budget, watch.cancel());
    let estimate = estimate.map_err(|error| watch.explain(&solver.info().name, error))?;
    drop(watch);

    let (size, path) = (board.size(), solver.code_path());
    let (processor, worker, workers) = match estimate.hardware {
        Hardware::Cores => ("core", "thread", limits.threads()),
        Hardware::Cards { cards, .. } => ("card", "card", cards),
    };
    let seconds = estimate.seconds / (workers as f64).min(estimate.units.max(1) as f64);
    let bytes = estimate.shared_bytes as u64 + workers as u64 * estimate.thread_bytes as u64;
    let (low, high) = estimate.likely_seconds().into_inner();
    if json {
        return console::print_json(&json!({
            "bytes": bytes,
            format!("{processor}_seconds"): estimate.seconds,
            format!("{processor}_seconds_high"): high,
            format!("{processor}_seconds_low"): low,
            "n": size,
            "samples": estimate.samples,
            "seconds": seconds,
            "simd": path,
            "standard_error": estimate.standard_error,
            "thread_bytes": estimate.thread_bytes,
            format!("{worker}s"): workers,
            // Text, since it can be too large for a reader's numbers.
            "units": estimate.units.to_string(),
        }));
    }
    let is_long = estimate.seconds / 3600.0 >= MANY_HOURS;
    let work = |seconds: f64| match is_long {
        true => grouped((seconds / 3600.0).round() as u128),
        false => time(seconds),
    };
    let unit = if is_long { format!("{processor}-hours") } else { format!("on one {processor}") };
    let mut text = format!(
        "time:    about {} for n = {size} on the {path} path, with {}\n\
         work:    {} {unit}, from a sample of {} of {} units\n\
         range:   {} to {} {unit}, for the sample's luck and a machine whose speed drifts\n",
        time(seconds),
        counted(workers as u64, worker),
        work(estimate.seconds),
        grouped(estimate.samples as u128),
        grouped(estimate.units.into()),
        work(low),
        work(high),
    );
    if estimate.hardware == Hardware::Cores {
        let megabytes = |bytes: u64| grouped(bytes.div_ceil(1_000_000).max(1).into());
        let (all, each) = (megabytes(bytes), megabytes(estimate.thread_bytes as u64));
        text += &format!("memory:  about {all} MB, of which {each} MB for each thread\n");
    }
    super::run::suggest_a_card(solver, board);
    console::print(text)
}
