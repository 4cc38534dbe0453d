//! What a run's records come to, and why they may come to no total.

use nqueens_checkerboard::Turns;
use nqueens_render::grouped;
use nqueens_runs::{Ledger, Run, RunError, UnitRange};

use crate::console;
use crate::exit::{CommandResult, Exit, Failure};
use crate::options::Limits;
use crate::watch::{JobKind, Watch};

const MOST_NAMED: usize = 10;
const REPAIR_ADVICE: &str = "`nqueens run audit DIR --sample K --repair` looks for the wrong units";

/// Reads what has been done, and reports damage.
pub(super) fn read(run: &Run) -> CommandResult<Ledger> {
    let ledger = run.ledger()?;
    let (lines, first) = ledger.damage();
    for damage in first.iter().take(MOST_NAMED) {
        let (file, line) = (damage.file.display(), damage.line);
        console::say(format!("warning: {file}: line {line} is damaged and is not used"));
    }
    if lines > MOST_NAMED as u64 {
        console::say(format!("warning: {} lines are damaged in all", grouped(lines.into())));
    }
    Ok(ledger)
}

pub(super) fn name(mut units: impl Iterator<Item = UnitRange>) -> String {
    let named: Vec<_> = units.by_ref().take(MOST_NAMED).map(|units| units.to_string()).collect();
    named.join(", ") + if units.next().is_some() { " and more" } else { "" }
}

pub(super) fn check_undisputed(ledger: &Ledger) -> CommandResult<()> {
    match name(ledger.disputed()) {
        units if units.is_empty() => Ok(()),
        units => Err(Failure::new(
            Exit::No,
            format!(
                "the records disagree on {units}; `nqueens run audit DIR --repair` counts again"
            ),
        )),
    }
}

/// What is wrong with the total, if the check by symmetry has rejected it before.
pub(super) fn rejection(run: &Run, ledger: &Ledger) -> CommandResult<Option<String>> {
    let Some(total) = ledger.total() else { return Ok(None) };
    Ok(run.rejection(total)?.map(|note| {
        format!("the total has failed the check by symmetry ({}); {REPAIR_ADVICE}", note.display())
    }))
}

pub(super) fn check_unrejected(run: &Run, ledger: &Ledger) -> CommandResult<()> {
    rejection(run, ledger)?.map_or(Ok(()), |fault| Err(Failure::new(Exit::No, fault)))
}

pub(super) fn total(ledger: &Ledger) -> CommandResult<u128> {
    check_undisputed(ledger)?;
    ledger.total().ok_or_else(|| {
        let [missing, all] = [ledger.units() - ledger.units_done(), ledger.units()]
            .map(|units| grouped(units.into()));
        Failure::new(
            Exit::Undecided,
            format!("{missing} of {all} units are missing: {}", name(ledger.missing())),
        )
    })
}

/// The number of classes among `total` solutions. That there is such a number checks the total,
/// and the run remembers a total that fails.
pub(super) fn classes(run: &Run, total: u128, limits: &Limits) -> CommandResult<u128> {
    let watch = limits.watch(JobKind::Quiet)?;
    let turns = Turns::count(run.board(), &limits.context(&watch))
        .map_err(|error| watch.explain("checkerboard", error))?;
    drop(watch);
    turns.classes(total).ok_or_else(|| {
        let Turns { half, quarter, .. } = turns;
        let fault =
            format!("the total is wrong: {total} + {half} + 2 × {quarter} does not divide by 8");
        let sequel = match run.reject(total, &fault) {
            Ok(()) => REPAIR_ADVICE.into(),
            Err(error) => not_stored(&error.to_string()),
        };
        Failure::new(Exit::No, format!("{fault}; {sequel}"))
    })
}

/// For a finding that the directory would not take.
pub(super) fn not_stored(cause: &str) -> String {
    format!("`merge` will not know of this, since it could not be stored ({cause})")
}

/// Explains a failure of work that saves as it goes.
pub(super) fn stopped_or(error: RunError, solver: &str, watch: &Watch) -> Failure {
    match error {
        RunError::Counter(error) => watch.explain(solver, error),
        RunError::PathsDiffer(_) => Failure::new(Exit::No, error),
        error => error.into(),
    }
}
