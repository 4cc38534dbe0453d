use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::Args;
use nqueens_checkerboard::Checkerboard;
use nqueens_compare::{grouped, plain_text};
use nqueens_runs::{Difference, Ledger, Run};
use serde_json::{Value, json};

use crate::console;
use crate::exit::{Exit, Failure, Outcome};
use crate::options::{Limits, values};
use crate::watch::{Kind, Watch};

const EXAMPLES: &str = "\
Examples:
  nqueens run audit q24 --sample 500 --symmetry
  nqueens run audit q24 --repair --source node17";

/// Count a random sample of the stored work again, on another code path
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Audit {
    /// The run
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How many batches of units to count again [default: about a minute's worth, up to 100]
    #[arg(long, value_name = "K", value_parser = values::positive)]
    sample: Option<NonZeroU32>,
    /// Choose the sample by this seed [default: a new one each time]
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,
    /// Force a code path
    #[arg(long, value_name = "PATH", value_parser = values::code_path())]
    simd: Option<Checkerboard>,
    /// Also hold the total against the solutions that a turn leaves unchanged
    #[arg(long)]
    symmetry: bool,
    /// Then count the disputed units again, and append records that supersede the old
    #[arg(long)]
    repair: bool,
    /// Repair all that came from this version, host, code path or version/host/path too
    #[arg(long, requires = "repair")]
    source: Option<String>,
    #[command(flatten)]
    limits: Limits,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

/// What has been found so far. It is printed however the audit ends.
struct Findings {
    lines: Vec<String>,
    json: Value,
}

impl Audit {
    pub(crate) fn run(self) -> Outcome {
        let run = Run::open(&[&self.folder])?;
        let mut findings = Findings { lines: Vec::new(), json: json!({ "n": run.board().size() }) };
        let verdict = self.examine(&run, &mut findings);
        findings.json["sound"] = verdict.is_ok().into();
        match self.json {
            true => console::print_line(findings.json),
            false => console::print(
                findings.lines.iter().map(|line| plain_text(line) + "\n").collect::<String>(),
            ),
        }?;
        verdict.map(|()| Exit::Done)
    }

    fn examine(&self, run: &Run, findings: &mut Findings) -> Outcome<()> {
        let ledger = super::read_ledger(run)?;
        if ledger.units_done() == 0 {
            return Err(Failure::new(Exit::Undecided, "the run has no stored work to audit"));
        }
        self.recount(run, ledger, findings)?;
        let ledger = run.ledger()?;
        super::check_undisputed(&ledger)?;
        if self.symmetry {
            let classes = super::classes(super::total(&ledger)?, run.board(), &self.limits)?;
            findings
                .lines
                .push(format!("the total passes the check by symmetry, with {classes} classes"));
            findings.json["classes"] = classes.to_string().into();
        }
        Ok(())
    }

    fn recount(&self, run: &Run, ledger: Ledger, findings: &mut Findings) -> Outcome<()> {
        let watch = Watch::start(Kind::Careful, self.limits.timeout)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
        let context = self.limits.context(&watch).with_seed(seed);
        let explain = |error| super::stopped_or(error, &watch);
        let sample = self.sample.map(|sample| sample.get() as usize);
        let audit = run.audit(&ledger, sample, self.simd, &context).map_err(explain)?;
        findings.add_sample(&audit, ledger.units_done(), seed);
        drop(ledger);
        if self.repair {
            let units = run
                .repair(&run.ledger()?, self.source.as_deref(), self.simd, &context)
                .map_err(explain)?;
            findings.lines.push(format!("units repaired: {}", grouped(units.into())));
            findings.json["units_repaired"] = units.to_string().into();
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
            differences.push(json!({
                "first": units.0.start, "last": units.0.end - 1, "sources": sources,
                "stored": stored.to_string(), "recounted": recounted.to_string(),
            }));
        }
        self.json["seed"] = seed.to_string().into();
        self.json["units"] = audit.units.to_string().into();
        self.json["on_the_same_path"] = audit.on_the_same_path.to_string().into();
        self.json["differences"] = differences.into();
    }
}
