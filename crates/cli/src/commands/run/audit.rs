use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use nqueens_checkerboard::Checkerboard;
use nqueens_core::Solver;
use nqueens_render::{grouped, plain_text};
use nqueens_runs::{Difference, Ledger, Run};
use serde::Serialize;

use super::ledger;
use crate::console;
use crate::exit::{CommandResult, Exit, Failure};
use crate::options::{Limits, unit_counter, values};
use crate::watch::JobKind;

const EXAMPLES: &str = "\
Examples:
  nqueens run audit q24 --sample 500 --symmetry
  nqueens run audit q24 --repair --source node17";

/// Count a random sample of the stored work again, on another code path
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct AuditCommand {
    /// The run
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How many batches of units to count again [default: about a minute's worth, up to 100]
    #[arg(long, value_name = "K", value_parser = values::positive)]
    sample: Option<NonZeroU32>,
    /// Choose the sample by this seed [default: a new one each time]
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,
    /// Count again with checkerboard-gpu [default: checkerboard, on a code path that did not store it]
    #[arg(short, long, value_name = "NAME", value_parser = values::SolverName)]
    #[arg(hide_possible_values = true)]
    solver: Option<Arc<dyn Solver>>,
    /// Force a code path
    #[arg(long, value_name = "PATH", value_parser = values::code_path())]
    #[arg(hide_short_help = true)]
    simd: Option<Checkerboard>,
    /// Also hold the total against the solutions that a turn leaves unchanged
    #[arg(long)]
    symmetry: bool,
    /// Then count the disputed units again, and append records that supersede the old
    #[arg(long)]
    repair: bool,
    /// Repair all that came from this version, host, code path or version/host/path too
    #[arg(long, requires = "repair")]
    #[arg(hide_short_help = true)]
    source: Option<String>,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

/// What has been found so far. It is printed however the audit ends.
#[derive(Default)]
struct Findings {
    lines: Vec<String>,
    document: AuditDocument,
}

/// A step that was not reached leaves its fields out. Counts are decimal strings.
#[derive(Default, Serialize)]
struct AuditDocument {
    #[serde(skip_serializing_if = "Option::is_none")]
    classes: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<Vec<DifferentUnits>>,
    n: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_the_same_path: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    sound: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    units: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    units_repaired: Option<String>,
}

#[derive(Serialize)]
struct DifferentUnits {
    first: u64,
    last: u64,
    recounted: String,
    sources: Vec<String>,
    stored: String,
}

impl AuditCommand {
    pub(crate) fn run(self) -> CommandResult {
        let run = Run::open(&[&self.folder])?;
        let mut findings = Findings::default();
        let verdict = self.examine(&run, &mut findings);
        let Findings { lines, document } = findings;
        if self.json {
            let sound = verdict.is_ok();
            console::print_json(&AuditDocument { n: run.board().size(), sound, ..document })?;
        } else {
            console::print(lines.iter().map(|line| plain_text(line) + "\n").collect::<String>())?;
        }
        verdict.map(|()| Exit::Done)
    }

    fn examine(&self, run: &Run, findings: &mut Findings) -> CommandResult<()> {
        let ledger = self.limits.deadline().enforce(|| ledger::read(run))?;
        if ledger.units_done() == 0 {
            return Err(Failure::new(Exit::Undecided, "the run has no stored work to audit"));
        }
        self.recount(run, ledger, findings)?;
        let ledger = run.ledger()?;
        ledger::check_undisputed(&ledger)?;
        if !self.symmetry {
            return ledger::check_unrejected(run, &ledger);
        }
        let total = ledger::total(&ledger)?;
        findings.add_classes(ledger::classes(run, total, &self.limits)?);
        Ok(run.withdraw_rejection(total)?)
    }

    fn recount(&self, run: &Run, ledger: Ledger, findings: &mut Findings) -> CommandResult<()> {
        let watch = self.limits.watch(JobKind::Careful)?;
        let seed = match self.seed {
            Some(seed) => seed,
            // Short enough to type again.
            None => getrandom::u32().map_err(Failure::error)?.into(),
        };
        let context = self.limits.context(&watch).with_seed(seed);
        let counter = unit_counter(self.solver.as_deref(), self.simd, "`run audit`")?;
        let name = counter.info().name;
        let is_forced = self.simd.is_some() || name != Checkerboard::default().info().name;
        let forced = is_forced.then_some(&*counter);
        let explain = |error| ledger::stopped_or(error, &name, &watch);
        let sample = self.sample.map(|sample| sample.get() as usize);
        let audit = run.audit(&ledger, sample, forced, &context).map_err(explain)?;
        findings.add_sample(&audit, ledger.units_done(), seed);
        drop(ledger);
        if let Some(cause) = &audit.not_stored {
            let units = ledger::name(audit.differences.iter().map(|wrong| wrong.units.clone()));
            let fault = format!("the recount differs on {units}; {}", ledger::not_stored(cause));
            return Err(Failure::new(Exit::No, fault));
        }
        if self.repair {
            let source = self.source.as_deref();
            let units = run.repair(&run.ledger()?, source, forced, &context).map_err(explain)?;
            findings.add_repair(units);
        }
        Ok(())
    }
}

impl Findings {
    fn add_sample(&mut self, audit: &nqueens_runs::Audit, stored: u64, seed: u64) {
        let [units, of, same] =
            [audit.units, stored, audit.on_the_same_path].map(|units| grouped(units.into()));
        let verdict = if audit.differences.is_empty() { "all agree" } else { "some differ" };
        self.lines
            .push(format!("counted {units} of {of} stored units again (seed {seed}): {verdict}"));
        if audit.on_the_same_path > 0 {
            self.lines.push(format!("{same} of them took the code path that had stored them"));
        }
        let mut differences = Vec::new();
        for Difference { units, stored, sources, recounted, .. } in &audit.differences {
            self.lines.push(format!(
                "{units}: {} stored {stored}, and now it is {recounted}",
                sources.join(" and ")
            ));
            differences.push(DifferentUnits {
                first: units.0.start,
                last: units.0.end - 1,
                recounted: recounted.to_string(),
                sources: sources.clone(),
                stored: stored.to_string(),
            });
        }
        self.document.seed = Some(seed.to_string());
        self.document.units = Some(audit.units.to_string());
        self.document.on_the_same_path = Some(audit.on_the_same_path.to_string());
        self.document.differences = Some(differences);
    }

    fn add_repair(&mut self, units: u64) {
        self.lines.push(format!("units repaired: {}", grouped(units.into())));
        self.document.units_repaired = Some(units.to_string());
    }

    fn add_classes(&mut self, classes: u128) {
        self.lines.push(format!("the total passes the check by symmetry, with {classes} classes"));
        self.document.classes = Some(classes.to_string());
    }
}
