//! What a program says of how its search went.

use nqueens_core::Task;

use super::habits::OutputConventions;
use crate::read::claims::Claims;
use crate::read::error::ReadError;
use crate::read::layouts::list::SHORTEST;
use crate::read::prose::{Meaning, StatedNumber, StatedVerdict, template};
use crate::read::sheet::{LineStart, ScannedText, found_only};
use crate::read::text::pattern_for;

/// Adds the denials, and any giving up, to `claims`, which has its placements.
pub(super) fn find(
    sheet: &ScannedText,
    task: Task,
    size: usize,
    habits: &OutputConventions,
    claims: &mut Claims,
) {
    let has_placements = !claims.placements.is_empty();
    let is_count = |figure: StatedNumber| {
        task == Task::Count && figure.ends_line && figure.value != size as u128
    };
    let mut numbers =
        sheet.figures.iter().map(|figure| figure.what).filter(|figure| figure.value > 0);
    let has_total = numbers.any(|figure| figure.meaning.is_total() || is_count(figure));
    let has_answer = has_placements || has_total;
    let last = claims.placements.last();
    let last_line = last.map_or(0, |last| last.line);
    let ends_solved = last.is_some_and(|last| last.value.is_solution());
    for said in &sheet.verdicts {
        let claim = said.line.claim();
        let is_final = if task == Task::One { !ends_solved } else { claim.line > last_line };
        let is_general_remark = said.is_about_other_sizes && (has_answer || size >= SHORTEST);
        let is_usual = || habits.lines.contains_key(&template(&said.line.text));
        match said.what {
            StatedVerdict::Denial if !is_general_remark => claims.denials.push(claim),
            StatedVerdict::Nothing if !has_answer => claims.denials.push(claim),
            // To look in vain is the best that a search can do where there is no solution.
            StatedVerdict::NotFound if matches!(size, 2 | 3) && !has_placements => {
                claims.denials.push(claim)
            }
            StatedVerdict::NotFound | StatedVerdict::GaveUp if is_final => {
                claims.gave_up = Some(claim)
            }
            StatedVerdict::Refusal if !has_answer && !is_usual() => claims.refusal = Some(claim),
            StatedVerdict::Failure => _ = claims.error_message.get_or_insert(claim),
            _ => {}
        }
    }
    claims.failure = sheet.failure.as_ref().map(LineStart::claim);
    if !claims.denials.is_empty() {
        claims.refusal = None;
        claims.gave_up = None;
    }
}

/// Words that we do not know may be the answer, unless the program is seen to give another.
pub(super) fn unknown_words(
    sheet: &ScannedText,
    task: Task,
    size: usize,
    habits: &OutputConventions,
    claims: &Claims,
) -> Option<ReadError> {
    let is_answered = match task {
        _ if claims.gave_up.is_some() || claims.refusal.is_some() => true,
        Task::Count if !claims.totals.is_empty() || !claims.unique_totals.is_empty() => true,
        _ if size < SHORTEST => {
            !claims.is_silent() && claims.totals.iter().all(|total| total.value == 0 || size == 1)
        }
        _ => claims.placements.iter().any(|placement| placement.value.is_solution()),
    };
    let wanted = match task {
        _ if is_answered => return None,
        Task::Count => "count",
        _ if claims.placements.is_empty() => "placement",
        _ => "solution",
    };
    // A run with a placement is itself one of those that the habits come from.
    let own_run = usize::from(!claims.placements.is_empty());
    let is_unknown = |line: &&LineStart| {
        let is_usual = habits.lines.get(&template(&line.text)).is_some_and(|&runs| runs > own_run);
        let mut numbers = sheet.figures.iter().filter(|figure| figure.line.place == line.place);
        let has_meaning = numbers.any(|figure| figure.what.meaning != Meaning::Loose);
        let is_prompt = line.text.trim_end().ends_with([':', '?']);
        let is_last_word = claims.denials.last().is_none_or(|denial| denial.line < line.line());
        is_last_word && !(is_usual || has_meaning || is_prompt)
    };
    // With one run, nothing shows which lines are usual.
    let unknown = sheet.prose.iter().find(is_unknown).filter(|_| own_run == 0 || habits.runs > 1);
    unknown.map(|line| found_only(wanted, line).or_ignore(pattern_for(line.span())))
}
