//! Checks the solver, and times it beside two of ours. Run it with `--release`.

use std::error::Error;
use std::sync::Arc;

use nqueens_compare::{Bench, Check, Machine, Status, Style};
use nqueens_core::Task;
use nqueens_solvers::named;
use own_solver::Pairwise;

fn main() -> Result<(), Box<dyn Error>> {
    let solvers = [Arc::new(Pairwise), named("row-wise")?, named("bitmask")?];
    let agreement = Check::default().run(&solvers[..1], &mut |_| {});

    let mut bench = Bench::default();
    (bench.sizes, bench.tasks) = (Some(10..=10), vec![Task::Count]);
    let report = bench.run(&solvers, Machine::here(), &mut |_| {});

    for table in agreement.tables().iter().chain(&report.tables()) {
        println!("{}", table.render(Style::Plain));
    }
    match agreement.status() {
        Status::Agreed => Ok(()),
        _ => Err(agreement.explanations().concat().into()),
    }
}
