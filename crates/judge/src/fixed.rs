//! A program that answers for one size whatever n is. That size is marked, and no other is tried.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use nqueens_conformance::{Fault, Verdict, published};
use nqueens_core::{Board, Task};
use nqueens_formats::{Claims, decode};
use regex::Regex;

use crate::answer;
use crate::judgement::{Advice, Judgement, Ruling};
use crate::reading::{Reading, read};
use crate::run::{Run, TELLING_SIZE};
use crate::text::{gist, pattern};
use crate::trial::Court;

/// Beyond this, only a program that shows its board is known by its size.
const LARGEST_COUNTED: usize = 27;

/// `None` if the program heeds n, as far as its `rulings` from n = 4 up show.
pub(crate) fn judgement(court: &Court<'_>, rulings: &[Option<Ruling>]) -> Option<Judgement> {
    let mut passed = BTreeSet::new();
    let mut telling = Vec::new();
    for (reading, ruling) in court.readings.iter().zip(rulings) {
        if let Some(ruling) =
            ruling.as_ref().filter(|_| reading.run.board.is_plain() && reading.run.has_exited())
        {
            telling.push(reading);
            passed.extend((ruling.verdict == Verdict::Agreed).then(|| reading.run.size()));
        }
    }
    let first = *telling.first()?;
    if passed.len() > 1 || !spans_sizes(&telling) {
        return None;
    }
    let first_gist = gist(first.run);
    let is_same = telling.iter().all(|reading| gist(reading.run) == first_gist);
    let shown = same_in_all(&telling, size_shown).filter(|&size| size >= TELLING_SIZE);
    let count = same_in_all(&telling, |claims| {
        Some(answer::count(claims))
            .filter(|_| !claims.totals.is_empty() && claims.placements.is_empty())
    });
    let named = || size_named(first.run).or(court.rules.size_in_source);
    let counted = (TELLING_SIZE..=LARGEST_COUNTED)
        .find(|&size| count.is_some() && published::total(size) == count);
    let size = match (shown, counted, named()) {
        (Some(shown), ..) => Some(shown),
        // An array of 9 may hold 8 queens.
        (_, Some(counted), Some(named)) if counted.abs_diff(named) > 1 => Some(named),
        (_, Some(counted), _) => Some(counted),
        (_, _, Some(named)) if is_same && !first_gist.is_empty() || count.is_some() => Some(named),
        _ => passed.first().copied().filter(|_| is_same),
    };
    let habit =
        if is_same { "prints the same for every n" } else { "answers for one size whatever n is" };
    let cure = "if n is fixed in the source, take it from stdin or from an argument, which is {n} in a command";
    let untried = Verdict::NotTried(format!("it {habit}; let it read n"));
    let (fixed, others) = match (size, count) {
        (Some(size), _) => (
            Some((size, verdict_at(court, &telling, size)?)),
            Verdict::NotTried(format!("it answers for n = {size} whatever n is; let it read n")),
        ),
        (None, Some(count @ 2..))
            if first.task == Task::Count
                && !first.claims.as_ref().is_ok_and(|claims| claims.are_totals_guessed) =>
        {
            return Some(wrong_everywhere(rulings, count));
        }
        _ if court.rules.is_deaf
            && first.whole_claims().is_some_and(|claims| !claims.is_silent()) =>
        {
            (None, untried)
        }
        _ if is_same
            && first.whole_claims().is_some_and(|claims| !claims.placements.is_empty()) =>
        {
            (None, untried)
        }
        _ => return None,
    };
    if shown.is_some() && matches!(fixed, Some((_, Verdict::Unreadable(_)))) {
        // What we cannot read shows no size either.
        return None;
    }
    let standing = match &fixed {
        Some((size, Verdict::Agreed)) => format!(", which is right for n = {size}"),
        _ => String::new(),
    };
    let ruling = |(reading, own): (&Reading<'_>, &Option<Ruling>)| match (&fixed, own) {
        (Some((size, _)), _) if reading.run.size() != *size => others.clone().into(),
        (Some((_, verdict)), _) if reading.run.board.is_plain() => verdict.clone().into(),
        (Some(_), Some(own)) => own.clone(),
        _ => others.clone().into(),
    };
    let rulings = court.readings.iter().zip(rulings).map(ruling).collect();
    Some(Judgement {
        rulings,
        fixed,
        advice: Some(Advice::new(format!("It {habit}{standing}: {cure}"), Vec::new())),
    })
}

/// Whichever size it is meant for, it is wrong there.
fn wrong_everywhere(rulings: &[Option<Ruling>], count: u128) -> Judgement {
    let fault = Fault::Crashed(format!("it counts {count} whatever n is, which is right for no n"));
    let ruling = |ruling: &Option<Ruling>| match ruling.as_ref().map(|ruling| &ruling.verdict) {
        Some(Verdict::Disagreed(faults)) => {
            Verdict::Disagreed([std::slice::from_ref(&fault), faults].concat()).into()
        }
        _ => Verdict::NotTried("it does not heed n".into()).into(),
    };
    Judgement { rulings: rulings.iter().map(ruling).collect(), ..Judgement::default() }
}

fn spans_sizes(readings: &[&Reading<'_>]) -> bool {
    readings.iter().any(|reading| reading.run.size() != readings[0].run.size())
}

/// What all the runs that show such a thing agree on, if they are of more than one size.
fn same_in_all<T: PartialEq + Copy>(
    readings: &[&Reading<'_>],
    of: impl Fn(&Claims) -> Option<T>,
) -> Option<T> {
    let (showing, values): (Vec<_>, Vec<_>) = readings
        .iter()
        .filter_map(|&reading| Some((reading, of(reading.whole_claims()?)?)))
        .unzip();
    let first = *values.first()?;
    (spans_sizes(&showing) && values.iter().all(|&value| value == first)).then_some(first)
}

/// The size that its placements have, or 0 if they differ. Pairs are read as being on the board that
/// was asked for, so they have the size of their number.
fn size_shown(claims: &Claims) -> Option<usize> {
    let size = |queens: &nqueens_formats::Queens| match queens.columns() {
        Some(columns) => columns.len(),
        None if queens.squares().any(|queen| queen.row >= queens.size()) => {
            queens.squares().count()
        }
        None => queens.size(),
    };
    let mut sizes = claims.placements.iter().map(|claim| size(&claim.value));
    let first = sizes.next()?;
    Some(if sizes.all(|size| size == first) { first } else { 0 })
}

/// The one size that the output speaks of.
fn size_named(run: &Run) -> Option<usize> {
    static SIZE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i)\bn\s*=\s*([0-9]+)|\b([0-9]+)(?:[- ]queens?\b|\s*[x×]\s*[0-9])")
    });
    let text = decode(&run.stdout);
    let sizes: BTreeSet<usize> = SIZE
        .captures_iter(&text)
        .filter_map(|found| found.extract::<1>().1[0].parse().ok())
        .collect();
    sizes
        .first()
        .copied()
        .filter(|&size| sizes.len() == 1 && size >= TELLING_SIZE && size != run.size())
}

/// The worst verdict on its outputs as answers for this size.
fn verdict_at(court: &Court<'_>, telling: &[&Reading<'_>], size: usize) -> Option<Verdict> {
    let board = Board::new(size).ok()?;
    let ended_well = telling.iter().filter(|reading| court.on_ending(reading).is_none());
    let runs: Vec<_> =
        ended_well.map(|reading| Run { board: board.clone(), ..reading.run.clone() }).collect();
    let task = telling[0].task;
    let readings = read(court.rules, task, &runs);
    let rulings: Vec<_> =
        Court::new(court.rules, &readings).telling_rulings().into_iter().flatten().collect();
    let varies =
        task != Task::One && rulings.iter().any(|ruling| ruling.answer != rulings[0].answer);
    let verdicts = || rulings.iter().map(|ruling| &ruling.verdict);
    let asked = telling.iter().position(|reading| reading.run.size() == size);
    match verdicts().find(|verdict| matches!(verdict, Verdict::Disagreed(_))) {
        // What it took from us was something else than n, such as the place of a queen.
        Some(_)
            if varies && asked.is_none_or(|run| verdicts().nth(run) != Some(&Verdict::Agreed)) =>
        {
            Some(Verdict::NotTried(format!(
                "it answers for n = {size}, and takes our n for something else"
            )))
        }
        Some(wrong) if !varies => Some(wrong.clone()),
        _ => verdicts().find(|&verdict| *verdict == Verdict::Agreed).or(verdicts().next()).cloned(),
    }
}
