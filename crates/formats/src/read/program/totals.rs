//! Which of the numbers in a program's output are totals.

use nqueens_core::Task;

use crate::read::claims::{Claim, Claims};
use crate::read::dialect::Dialect;
use crate::read::error::Result;
use crate::read::prose::{Meaning, StatedNumber, UNFIT};
use crate::read::sheet::{ScannedText, Statement, found_only};

type Figures<'a> = Vec<&'a Statement<StatedNumber>>;

/// Adds the totals to `claims`, which has its placements and its denials.
pub(super) fn find(sheet: &ScannedText, task: Task, size: usize, claims: &mut Claims) -> Result {
    let listed = claims.placements.len() as u128;
    let of = |meaning| without_serials(sheet.figures_that_are(meaning).collect(), claims);
    let mut named = of(Meaning::Total);
    // A search for one solution has found as many as it shows.
    let is_all_shown = |found: &Statement<StatedNumber>| {
        task == Task::One && listed > 0 && found.what.value == listed
    };
    named.extend(of(Meaning::Found).into_iter().filter(|found| !is_all_shown(found)));
    if named.iter().any(|total| !total.is_about_other_sizes) {
        named.retain(|total| !total.is_about_other_sizes);
    }
    let mut unique = of(Meaning::Unique);
    let mut unnamed = of(Meaning::Bare);
    let last_placement = claims.placements.last().map_or(0, |last| last.line);
    unnamed
        .extend(of(Meaning::Value).into_iter().filter(|value| value.line.line() > last_placement));
    if task == Task::One && listed > 0 {
        // Beside one solution, a number that is not plainly a total may be anything.
        unnamed.clear();
        unique.retain(|_| !named.is_empty());
    } else if named.is_empty() {
        // With no other total, `distinct` and `unique` only say that no two are the same.
        let largest = unique.iter().map(|unique| unique.what.value).max();
        if task == Task::Count || largest >= Some(listed) {
            named.extend(unique.extract_if(.., |unique| Some(unique.what.value) == largest));
        }
        if named.is_empty() {
            unnamed.extend(of(Meaning::Probable));
        }
    }
    unique.retain(|unique| named.iter().all(|total| total.what.value != unique.what.value));
    let says_more = !named.is_empty() || listed > 0 || !claims.denials.is_empty();
    if unnamed.is_empty() && !says_more {
        unnamed = last_resort(sheet, task, size);
    }
    drop_echo(&mut unnamed, size, says_more, claims);
    expect_one_value(&unnamed, &named, task)?;
    if let Some(number) =
        unnamed.first().filter(|number| task != Task::Count && !says_more && number.what.value > 0)
    {
        return Err(found_only("placement", &number.line));
    }
    let is_guess = |number: &&Statement<StatedNumber>| {
        task != Task::Count
            || listed > 0
            || matches!(number.what.meaning, Meaning::Loose | Meaning::Probable)
    };
    claims.are_totals_guessed = named.is_empty() && unnamed.iter().any(is_guess);
    named.extend(unnamed);
    named.sort_by_key(|total| total.line.place);
    claims.totals = named.into_iter().map(claim).collect::<Result<_>>()?;
    claims.unique_totals = unique.into_iter().map(claim).collect::<Result<_>>()?;
    Ok(())
}

fn claim(figure: &Statement<StatedNumber>) -> Result<Claim<u128>> {
    if figure.what.value == UNFIT {
        return Err(figure.line.refuse(format!("the number in {} is no count", figure.line)));
    }
    Ok(Claim { line: figure.line.line(), value: figure.what.value })
}

/// Drops numbers that count the placements as they come, one beside each.
fn without_serials<'a>(mut figures: Figures<'a>, claims: &Claims) -> Figures<'a> {
    let lines: Vec<_> = claims.placements.iter().map(|placement| placement.line).collect();
    let Some((first, &first_line)) = figures.first().zip(lines.first()) else { return figures };
    let come_first = first.line.line() <= first_line;
    let counts_from = |first: usize| {
        let is_serial = |(index, figure): (usize, &&Statement<StatedNumber>)| {
            let next = index + usize::from(!come_first);
            let is_after_previous = next == 0 || lines[next - 1] < figure.line.line();
            let is_before_next = lines.get(next).is_none_or(|&next| figure.line.line() <= next);
            figure.what.value == (first + index) as u128 && is_after_previous && is_before_next
        };
        figures.get(..lines.len()).is_some_and(|serials| serials.iter().enumerate().all(is_serial))
    };
    // With one placement, only a lone number before it is surely no total.
    let heads_the_only = come_first && !first.what.meaning.is_total();
    let are_serials = match lines.len() {
        1 => heads_the_only && counts_from(1),
        _ => counts_from(0) || counts_from(1),
    };
    if are_serials {
        figures.drain(..lines.len());
    }
    figures
}

/// The numbers with a label that we do not know, or that a prompt such as `n = ` has run into.
fn last_resort(sheet: &ScannedText, task: Task, size: usize) -> Figures<'_> {
    let loose: Vec<_> =
        sheet.figures_that_are(Meaning::Loose).filter(|_| task == Task::Count).collect();
    let follows_prompt = |&&Statement { what, .. }: &&Statement<StatedNumber>| {
        let may_be_count = task == Task::Count && (what.value != size as u128 || size == 1);
        matches!(what.meaning, Meaning::Size | Meaning::Queens)
            && what.ends_line
            && (may_be_count || what.value == 0)
    };
    if loose.is_empty() { sheet.figures.iter().filter(follows_prompt).collect() } else { loose }
}

/// A program may well repeat n beside its answer.
fn drop_echo(numbers: &mut Figures<'_>, size: usize, says_more: bool, claims: &Claims) {
    const LAST_LINE_OF_ECHO: usize = 2;
    let first_placement = claims.placements.first().map(|first| first.line);
    let is_echo = |number: &&Statement<StatedNumber>| number.what.value == size as u128;
    if !numbers.iter().all(is_echo) && first_placement.is_none() {
        numbers.retain(|number| !is_echo(number));
    } else if (says_more || numbers.len() > 1)
        && numbers.first().is_some_and(|first| {
            is_echo(first) && first.line.line() <= first_placement.unwrap_or(LAST_LINE_OF_ECHO)
        })
    {
        numbers.remove(0);
    }
}

/// Numbers with no label are a total only if they agree. If not, one may be a time or the like.
fn expect_one_value(unnamed: &Figures<'_>, named: &Figures<'_>, task: Task) -> Result {
    let Some(first) = named.first().or(unnamed.first()) else { return Ok(()) };
    let agrees = |number: &&&Statement<StatedNumber>| {
        named.iter().chain([first]).any(|total| total.what.value == number.what.value)
    };
    let Some(other) = unnamed.iter().find(|number| !agrees(number)) else { return Ok(()) };
    let line = &other.line;
    let message =
        format!("the total may be {}, or the {} in {line}", first.what.value, other.what.value);
    let error = match line.text.contains(char::is_alphabetic) && line.place != first.line.place {
        true => line.refuse(message),
        false if named.is_empty() && task == Task::Count => line.place.error(message),
        false => line.place.error(message).or_ignore(r"^\s*\d+\s*$".into()),
    };
    let dialects = [Dialect::FirstNumber, Dialect::LastNumber];
    Err(if task == Task::Count { error.settled_by(&dialects) } else { error })
}
