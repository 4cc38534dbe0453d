//! The one rule for the boards that show nothing of a layout: the sizes below 4, and those with no
//! solution. Once a program has been understood on the others, only a witness fails it here.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use nqueens_conformance::{Fault, Verdict};
use nqueens_core::Task;
use nqueens_formats::{Claims, OutputReader, decode};
use regex::Regex;

use crate::answer::{self, Answer};
use crate::judgement::Ruling;
use crate::reading::Reading;
use crate::run::Run;
use crate::text::{error_in, form, gist, pattern, quote, what_it_printed};
use crate::trial::Court;
use crate::witness::fits;

/// `larger` has the verdicts on the other boards.
pub(crate) fn ruling(court: &Court<'_>, reading: &Reading<'_>, larger: &[Verdict]) -> Ruling {
    let is_solvable = reading.total() != Some(0);
    let is_judged = |verdict: &Verdict| matches!(verdict, Verdict::Agreed | Verdict::Disagreed(_));
    let is_understood = court.answers
        && larger.iter().any(|verdict| is_judged(verdict) || *verdict == Verdict::GaveUp);
    let nothing = Claims::default();
    let claims = reading.claims.as_ref().unwrap_or(&nothing);
    let verdict = match court.on_ending(reading) {
        Some(_) if !is_solvable && is_understood && throws_a_denial(reading) => Verdict::Agreed,
        Some(verdict) => verdict,
        None if is_understood || !claims.is_silent() => match is_solvable {
            true => with_one_solution(court, reading, claims),
            false => with_none(court, reading, claims),
        },
        None => Verdict::Unreadable(match &reading.claims {
            Ok(_) => "it printed no answer, and no other size shows what that means".into(),
            Err(error) => error.to_string(),
        }),
    };
    // What keeps us from judging the larger boards may be the cause here too.
    let obstacle = larger
        .iter()
        .find(|verdict| matches!(verdict, Verdict::NotTried(_) | Verdict::Unreadable(_)));
    let is_own = verdict == Verdict::OutOfTime
        || verdict == Verdict::Agreed && !matches!(obstacle, Some(Verdict::NotTried(_)));
    if let Some(obstacle) = obstacle.filter(|_| !is_own && !larger.iter().any(is_judged)) {
        return obstacle.clone().into();
    }
    let only_solution = || vec![0; reading.run.size()];
    let answer = match reading.task {
        _ if verdict != Verdict::Agreed => Answer::of(claims, reading.task),
        Task::Count => Answer::Count(is_solvable.into()),
        Task::One => Answer::One(is_solvable.then(only_solution)),
        _ => Answer::All(Vec::from_iter(is_solvable.then(only_solution))),
    };
    court.conclude(reading, verdict, answer)
}

fn with_one_solution(court: &Court<'_>, reading: &Reading<'_>, claims: &Claims) -> Verdict {
    let run = reading.run;
    let solutions =
        claims.placements.iter().filter(|claim| claim.value.verify(&run.board).is_ok()).count();
    let is_answered = solutions > 0 || reading.task == Task::Count && answer::count(claims) == 1;
    let fault = match &claims.denials[..] {
        [denial, ..] if solutions > 0 => Some(Fault::Contradiction { line: denial.line }),
        [_, ..] => Some(Fault::Denied),
        [] if solutions > 1 && reading.task == Task::All => Some(Fault::Repeated(vec![0])),
        [] if !is_answered && let Some(refusal) = &claims.refusal => {
            Some(Fault::Crashed(format!("it refuses: {}", quote(&refusal.value))))
        }
        [] => wrong_total(court, reading, claims).or_else(|| error_printed(reading)),
    };
    let is_alike =
        |other: &Reading<'_>| matches!(other.run.size(), 2 | 3) && adds_nothing(run, other.run);
    match fault {
        Some(fault) => Verdict::Disagreed(vec![fault]),
        None if is_answered => Verdict::Agreed,
        None if claims.gave_up.is_some() => Verdict::GaveUp,
        None if gist(run).is_empty() => {
            Verdict::Disagreed(vec![Fault::Silent("it printed nothing".into())])
        }
        None if court.readings.iter().any(is_alike) => {
            Verdict::Disagreed(vec![Fault::Silent(format!(
                "it printed only what it prints where there is no solution{}",
                what_it_printed(run)
            ))])
        }
        None => Verdict::Agreed,
    }
}

/// Whether every line of the run is in the other too, but for its numbers and a prompt that has run
/// into it.
fn adds_nothing(run: &Run, other: &Run) -> bool {
    let [text, other] = [run, other].map(|run| form(&gist(run)));
    let shared = text.chars().zip(other.chars()).take_while(|(first, second)| first == second);
    let shared: usize = shared.map(|(sign, _)| sign.len_utf8()).sum();
    let prompt = text[..shared].rfind([':', '?', '>']).map_or(0, |end| end + 1);
    let known: BTreeSet<_> = other[prompt..].lines().chain(other.lines()).map(str::trim).collect();
    text[prompt..].lines().all(|line| line.is_empty() || known.contains(line.trim()))
}

fn with_none(court: &Court<'_>, reading: &Reading<'_>, claims: &Claims) -> Verdict {
    let board = &reading.run.board;
    // A board beside a denial shows only how far the search got.
    let admits_failure =
        claims.gave_up.is_some() || reading.task == Task::One && !claims.denials.is_empty();
    let mut offered =
        claims.placements.iter().filter(|claim| !admits_failure && fits(&claim.value, board));
    let invalid = offered.find_map(|claim| answer::flaw_in(claim, board));
    let refuses_one_too = |other: &Reading<'_>| {
        other.run.size() == 1 && other.whole_claims().is_some_and(|claims| claims.refusal.is_some())
    };
    match (invalid.or_else(|| wrong_total(court, reading, claims)), &claims.refusal) {
        (Some(fault), _) => Verdict::Disagreed(vec![fault]),
        _ if claims.gave_up.is_some() => {
            Verdict::Unsupported("cannot prove that there is no solution".into())
        }
        (_, Some(refusal)) if court.readings.iter().any(refuses_one_too) => {
            Verdict::NotTried(format!("it refuses this size: {}", quote(&refusal.value)))
        }
        _ if let Err(error) = &reading.claims
            && !admits_failure
            && draws_every_queen(reading) =>
        {
            Verdict::Unreadable(error.to_string())
        }
        _ => match error_printed(reading).filter(|_| claims.denials.is_empty()) {
            Some(error) => Verdict::Unreadable(error.to_string()),
            None => Verdict::Agreed,
        },
    }
}

/// Beside placements, a 0 or a 1 may be a column, so there it must stand where totals do.
fn wrong_total(court: &Court<'_>, reading: &Reading<'_>, claims: &Claims) -> Option<Fault> {
    let key = reading.key.as_ref().ok()?;
    let is_count = reading.task == Task::Count && !court.fits;
    let is_doubtful = claims.are_totals_guessed && court.answers;
    let is_sure = !claims.totals.is_empty() && !is_doubtful;
    let counted = (is_sure && (is_count || !key.is_solvable())).then(|| {
        let count = key.mark_count(answer::count(claims)).filter(|_| is_count);
        count.or_else(|| answer::wrong_total(claims, &reading.run.board, key.total()?))
    });
    counted.flatten().or_else(|| court.total_lines.fault(reading, &court.rules.ignore))
}

/// What we cannot read may still be a full placement.
fn draws_every_queen(reading: &Reading<'_>) -> bool {
    static QUEEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i:\bq\b)|[♛♕]"));
    QUEEN.find_iter(&decode(&reading.run.stdout)).count() >= reading.run.size()
}

/// A program may catch its own crash, and print it.
fn error_printed(reading: &Reading<'_>) -> Option<Fault> {
    let text = decode(&reading.run.stdout);
    error_in(&text).map(|line| Fault::Crashed(format!("it printed an error: {}", quote(line))))
}

/// As with `raise ValueError("no solution")`.
fn throws_a_denial(reading: &Reading<'_>) -> bool {
    let message = error_in(&reading.run.stderr).and_then(|line| line.rsplit(": ").next());
    let claims = message
        .map(|text| OutputReader::new(reading.task).read(text.as_bytes(), reading.run.size()));
    reading.run.has_exited()
        && claims.is_some_and(|claims| {
            claims.is_ok_and(|claims| {
                claims.denials.iter().any(|denial| denial.value.to_lowercase().contains("solution"))
            })
        })
}
