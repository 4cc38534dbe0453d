//! What a program printed, with its prompts, headings and totals.

use nqueens_core::Board;

use super::purposes::{Queens, is_empty_board, nothing_in};
use super::sheet::{Purpose, Reader, Sheet, within_limit};
use super::text::decode;
use super::{Dialect, ReadError};

/// The solutions that a program claims.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// The placements, unchecked. None means that it claims that there are none.
    pub placements: Vec<Vec<u32>>,
    /// The total that it states in words, if it does.
    pub total: Option<u128>,
    /// Whether it says that it gave up, as MiniZinc can.
    pub gave_up: bool,
}

/// Reads the placements in a program's output for boards of this size.
pub fn read_solutions(bytes: &[u8], dialect: Dialect, size: usize) -> Result<Solutions, ReadError> {
    let text = decode(within_limit(bytes)?);
    if size == 0 && is_empty_board(&text) {
        return Ok(Solutions { placements: vec![Vec::new()], ..Solutions::default() });
    }
    let mut reader = Reader::new(&text, dialect, Purpose::Output, Some(size));
    let sheet = reader.read()?;
    let gave_up = text.contains("=====UNKNOWN=====");
    let stated = totals(&sheet.prose, size);
    let total = sheet.count.or(only(&stated.named));
    let says_zero = total == Some(0) || stated.named.is_empty() && only(&stated.bare) == Some(0);
    if sheet.shapes.is_empty() && !(gave_up || says_zero || says_none(&sheet)) {
        return Err(nothing_in(&reader, &sheet.prose, "placement"));
    }
    let placement = |(at, shape)| {
        let queens = Queens::new(shape);
        queens.columns().map(<[u32]>::to_vec).ok_or_else(|| {
            let flaw = Board::new(queens.size()).ok().and_then(|board| queens.verify(&board).err());
            reader.source.error(
                at,
                format!(
                    "an invalid board: {}",
                    flaw.map(|flaw| flaw.to_string()).unwrap_or_default()
                ),
            )
        })
    };
    Ok(Solutions {
        placements: sheet.shapes.into_iter().map(placement).collect::<Result<_, _>>()?,
        total,
        gave_up,
    })
}

/// Reads the count in a program's output for boards of this size.
pub fn read_count(bytes: &[u8], dialect: Dialect, size: usize) -> Result<u128, ReadError> {
    let text = decode(within_limit(bytes)?);
    let mut numbers = text.lines().flat_map(words).filter_map(|word| whole_number(&word));
    let chosen = match dialect {
        Dialect::FirstNumber => Some(numbers.next()),
        Dialect::LastNumber => Some(numbers.next_back()),
        _ => None,
    };
    if let Some(number) = chosen {
        return number
            .or(text.trim().is_empty().then_some(0))
            .ok_or_else(|| ReadError::new("found no whole number"));
    }
    let mut reader = Reader::new(&text, dialect, Purpose::Output, Some(size));
    // In a line or two, digits are a count and not a board.
    let is_short = text.lines().filter(|line| !line.trim().is_empty()).nth(2).is_none()
        && !text.contains(['{', '[', '(', 'Q']);
    let lines = || Sheet {
        prose: text.lines().filter(|line| !line.trim().is_empty()).collect(),
        ..Sheet::default()
    };
    let brief = Some(lines()).filter(|sheet| {
        is_short
            && sheet
                .prose
                .iter()
                .all(|line| super::numbers::list(line).is_none_or(|list| list.len() != size.max(4)))
    });
    let sheet = brief.map_or_else(|| reader.read(), Ok)?;
    let stated = totals(&sheet.prose, size);
    let mut candidates = [stated.named, stated.bare, stated.other]
        .into_iter()
        .take(if sheet.shapes.is_empty() { 3 } else { 2 });
    match candidates.find(|numbers| !numbers.is_empty()) {
        _ if sheet.count.is_some() => Ok(sheet.count.unwrap_or(0)),
        _ if sheet.shapes.is_empty() && sheet.prose.iter().any(|line| denies(line)) => Ok(0),
        Some(numbers) => {
            // A program may well repeat n beside its answer.
            let others: Vec<_> =
                numbers.iter().copied().filter(|&number| number != size as u128).collect();
            only(&numbers).or(only(&others)).ok_or_else(|| {
                let error = ReadError::new(format!(
                    "the count may be any of {:?}",
                    &numbers[..numbers.len().min(5)]
                ));
                error.settled_by(&[Dialect::FirstNumber, Dialect::LastNumber])
            })
        }
        None if !sheet.shapes.is_empty() || says_none(&sheet) => Ok(sheet.shapes.len() as u128),
        None => Err(nothing_in(&reader, &sheet.prose, "count")),
    }
}

fn only(numbers: &[u128]) -> Option<u128> {
    numbers.first().copied().filter(|first| numbers.iter().all(|number| number == first))
}

/// Whether a sheet with no boards says that there are none, or says nothing but a prompt.
fn says_none(sheet: &Sheet<'_>) -> bool {
    let is_prompt = |line: &&str| {
        line.trim_end().ends_with([':', '?', '>', '=']) && !line.to_lowercase().contains("error")
    };
    sheet.has_empty_list
        || sheet.prose.iter().any(|line| denies(line))
        || sheet.prose.iter().all(is_prompt)
}

fn denies(line: &str) -> bool {
    const PHRASES: [&str; 10] = [
        "no solution",
        "no valid",
        "no possible",
        "not possible",
        "impossible",
        "not exist",
        "doesn't exist",
        "unsatisfiable",
        "infeasible",
        "unsolvable",
    ];
    let line = line.to_lowercase();
    let last = line
        .rsplit([':', '?', '>', '='])
        .next()
        .unwrap_or(&line)
        .trim()
        .trim_end_matches(['.', '!']);
    matches!(last, "-1" | "none" | "no" | "null" | "false")
        || PHRASES.iter().any(|phrase| line.contains(phrase))
}

pub(super) fn names_a_total(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_about_counts = ["total", "count", "solutions", "number of", "ways", "found", "answer"]
        .iter()
        .any(|word| line.contains(word));
    is_about_counts
        && !["time", "enter", "input", "nodes", "steps", "calls"]
            .iter()
            .any(|word| line.contains(word))
}

/// The numbers in prose that may be the count, from the surest to the least sure.
#[derive(Default)]
struct Totals {
    named: Vec<u128>,
    bare: Vec<u128>,
    other: Vec<u128>,
}

fn totals(prose: &[&str], size: usize) -> Totals {
    const NOT_AFTER: [&str; 9] =
        ["n", "size", "solution", "no", "case", "#", "board", "for", "time"];
    const NOT_BEFORE: [&str; 12] = [
        "queens",
        "queen",
        "x",
        "by",
        "s",
        "ms",
        "us",
        "ns",
        "sec",
        "seconds",
        "milliseconds",
        "threads",
    ];
    let mut totals = Totals::default();
    for line in prose {
        let words = words(line);
        let word = |index: usize| words.get(index).map_or("", String::as_str);
        for (index, number) in
            words.iter().enumerate().filter_map(|(index, word)| Some((index, whole_number(word)?)))
        {
            let (before, after) = (word(index.wrapping_sub(1)), word(index + 1));
            let counts = |word: &str| {
                word.starts_with("solution")
                    || word.starts_with("way")
                    || word.starts_with("placement")
            };
            let ends_prompt = after.is_empty() && [":", "?", ">"].contains(&before);
            let label = if before == "=" { word(index.wrapping_sub(2)) } else { before };
            if NOT_BEFORE.contains(&after)
                || NOT_AFTER.contains(&label)
                    && !counts(after)
                    && (before != "=" || number == size as u128)
            {
                continue;
            } else if counts(after)
                || counts(word(index + 2)) && after != ":"
                || after.is_empty() && names_a_total(line)
            {
                totals.named.push(number);
            } else if words.len() == 1 || ends_prompt && !line.to_lowercase().contains("time") {
                totals.bare.push(number);
            } else {
                totals.other.push(number);
            }
        }
    }
    totals
}

/// Lower-case words, with the marks that end a label as words of their own.
fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    for character in line.to_lowercase().chars() {
        match character {
            ':' | '=' | '?' | '>' | '#' => spaced.extend([' ', character, ' ']),
            '(' | ')' | '[' | ']' | '"' => spaced.push(' '),
            _ => spaced.push(character),
        }
    }
    spaced
        .split_whitespace()
        .map(|word| word.trim_end_matches(['.', ',', '!', ';']).to_owned())
        .collect()
}

/// Digits, perhaps in groups of three.
fn whole_number(word: &str) -> Option<u128> {
    let mut groups = word.split([',', '_', '\'']);
    let grouped = groups.next().is_some() && groups.all(|group| group.len() == 3);
    word.replace([',', '_', '\''], "").parse().ok().filter(|_| grouped && !word.starts_with('+'))
}
