//! What a program says of how its search went.

use nqueens_core::Task;

use super::habits::Habits;
use crate::read::claims::{Claim, Claims};
use crate::read::error::Result;
use crate::read::layouts::list::SHORTEST;
use crate::read::prose::{Verdict, template};
use crate::read::sheet::{Prose, Said, Sheet, found_only};
use crate::read::text::pattern_for;

/// Adds the denials, and any giving up, to `claims`, which has its placements.
pub(super) fn find(sheet: &Sheet, task: Task, size: usize, habits: &Habits, claims: &mut Claims) {
    let has_placements = !claims.placements.is_empty();
    let has_total = sheet.figures.iter().any(|figure| {
        figure.what.value > 0
            && (figure.what.meaning.is_total()
                || task == Task::Count
                    && figure.what.ends_line
                    && figure.what.value != size as u128)
    });
    let has_answer = has_placements || has_total;
    let last = claims.placements.last();
    let last_line = last.map_or(0, |last| last.line);
    let ends_solved = last.is_some_and(|last| last.value.is_solution());
    for said in &sheet.verdicts {
        let claim = claim(said);
        let is_final = if task == Task::One { !ends_solved } else { claim.line > last_line };
        match said.what {
            Verdict::Denial if !(said.is_about_other_sizes && (has_answer || size >= SHORTEST)) => {
                claims.denials.push(claim)
            }
            Verdict::Nothing if !has_answer => claims.denials.push(claim),
            // To look in vain is the best that a search can do where there is no solution.
            Verdict::NotFound if matches!(size, 2 | 3) && !has_placements => {
                claims.denials.push(claim)
            }
            Verdict::NotFound | Verdict::GaveUp if is_final => claims.gave_up = Some(claim),
            Verdict::Refusal
                if !has_answer && !habits.lines.contains_key(&template(&said.line.text)) =>
            {
                claims.refusal = Some(claim)
            }
            _ => {}
        }
    }
    if !claims.denials.is_empty() {
        claims.refusal = None;
        claims.gave_up = None;
    }
}

fn claim(said: &Said<Verdict>) -> Claim<String> {
    Claim { line: said.line.line(), value: said.line.text.trim().to_owned() }
}

/// Words that we do not know may be the answer, unless the program is seen to give another.
pub(super) fn expect_explained(
    sheet: &Sheet,
    task: Task,
    size: usize,
    habits: &Habits,
    claims: &Claims,
) -> Result {
    let is_answered = match task {
        _ if claims.gave_up.is_some() || claims.refusal.is_some() => true,
        Task::Count if !claims.totals.is_empty() || !claims.unique_totals.is_empty() => true,
        _ if size < SHORTEST => {
            !claims.is_silent() && claims.totals.iter().all(|total| total.value == 0 || size == 1)
        }
        _ => claims.placements.iter().any(|placement| placement.value.is_solution()),
    };
    if is_answered {
        return Ok(());
    }
    // A run with a placement is itself one of those that the habits come from.
    let own_run = usize::from(!claims.placements.is_empty());
    let is_unknown = |prose: &&Prose| {
        let runs = habits.lines.get(&prose.template).filter(|_| !prose.template.is_empty());

        !prose.is_explained
            && runs.is_none_or(|&runs| runs <= own_run)
            && claims.denials.last().is_none_or(|denial| denial.line < prose.line.line())
    };
    let unknown = sheet.prose.iter().find(is_unknown);
    let is_failure =
        |said: &&Said<Verdict>| said.what == Verdict::Failure && claims.denials.is_empty();
    let failure = sheet.verdicts.iter().find(is_failure).map(|said| &said.line);
    let wanted = match task {
        Task::Count => "count",
        _ if own_run == 0 => "placement",
        _ => "solution",
    };
    match (failure, unknown) {
        (Some(line), _) => Err(found_only(wanted, line)),
        (None, Some(prose)) => {
            Err(found_only(wanted, &prose.line).or_ignore(pattern_for(prose.line.span())))
        }
        (None, None) => Ok(()),
    }
}
