//! `count --estimate`.

use std::time::Duration;

use nqueens_checkerboard::{Checkerboard, Estimate};
use nqueens_compare::{grouped, time};
use nqueens_core::Board;
use serde::Serialize;

use crate::console;
use crate::exit::Outcome;
use crate::options::Limits;
use crate::watch::Kind;

const SAMPLING: Duration = Duration::from_secs(7);

/// From this many on, the work is given in core-hours.
const MANY_CORE_HOURS: f64 = 48.0;

/// The JSON of an estimate.
#[derive(Serialize)]
struct Report {
    bytes: u64,
    core_seconds: f64,
    n: usize,
    samples: usize,
    seconds: f64,
    simd: &'static str,
    standard_error: f64,
    thread_bytes: usize,
    threads: usize,
    /// Text, since it can be too large for a reader's numbers.
    units: String,
    core_seconds_low: f64,
    core_seconds_high: f64,
}

pub(super) fn run(solver: Checkerboard, board: &Board, limits: &Limits, json: bool) -> Outcome {
    let watch = limits.watch(Kind::Quiet)?;
    let budget = limits.timeout.map_or(SAMPLING, |timeout| SAMPLING.min(timeout / 2));
    let estimate = solver.estimate(board, budget, watch.cancel());
    let estimate = estimate.map_err(|error| watch.explain("checkerboard", error))?;
    drop(watch);

    let size = board.size();
    let path = solver.simd();
    let threads = limits.threads();
    let Estimate { units, core_seconds, .. } = estimate;
    let seconds = core_seconds / (threads as f64).min(units.max(1) as f64);
    let bytes = estimate.shared_bytes as u64 + threads as u64 * estimate.thread_bytes as u64;
    let (low, high) = estimate.likely_core_seconds().into_inner();
    if json {
        return console::print_json(&Report {
            bytes,
            core_seconds,
            n: size,
            samples: estimate.samples,
            seconds,
            simd: path.name(),
            standard_error: estimate.standard_error,
            thread_bytes: estimate.thread_bytes,
            threads,
            units: units.to_string(),
            core_seconds_low: low,
            core_seconds_high: high,
        });
    }
    let megabytes = |bytes: u64| grouped(bytes.div_ceil(1_000_000).max(1).into());
    let work = |seconds: f64| match core_seconds / 3600.0 {
        ..MANY_CORE_HOURS => time(seconds),
        _ => grouped((seconds / 3600.0).round() as u128),
    };
    let unit = if core_seconds / 3600.0 < MANY_CORE_HOURS { "on one core" } else { "core-hours" };
    console::print(format!(
        "time:    about {} for n = {size} on the {path} path, with {threads} thread{}\n\
         work:    {} {unit}, from a sample of {} of {} units\n\
         range:   {} to {} {unit}, for the sample's luck and a machine whose speed drifts\n\
         memory:  about {} MB, of which {} MB for each thread\n",
        time(seconds),
        if threads == 1 { "" } else { "s" },
        work(core_seconds),
        grouped(estimate.samples as u128),
        grouped(units.into()),
        work(low),
        work(high),
        megabytes(bytes),
        megabytes(estimate.thread_bytes as u64),
    ))
}
