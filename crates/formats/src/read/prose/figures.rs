//! What each number in a line of prose stands for.

use super::number::Number;
use super::sizes;
use super::vocabulary::*;
use super::words::{Phrase, UNFIT, Word};
use crate::read::text::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// All the solutions that there are: `There are 92 solutions`.
    Total,
    /// The solutions that the program came to: `Found 1 solution`.
    Found,
    /// The solutions, unless it is some other count: `Total placements: 92`.
    Probable,
    /// The solutions up to symmetry, or just those that differ: `12 unique solutions`.
    Unique,
    /// n: `n = 8`, `8 x 8`, `8 queens`.
    Size,
    /// How many queens to place, whatever n is: `"queens": 3`.
    Queens,
    /// A number with no label, or only a prompt.
    Bare,
    /// What follows a label for one solution: `Solution 1: 2413`.
    Value,
    /// A number with a label that we do not know.
    Loose,
}

impl Meaning {
    pub(crate) fn is_total(self) -> bool {
        matches!(self, Self::Total | Self::Found | Self::Probable | Self::Unique)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StatedNumber {
    pub(crate) value: u128,
    pub(crate) meaning: Meaning,
    /// How many digits it is written with, or 0 if they are in groups.
    pub(crate) width: usize,
    pub(crate) ends_line: bool,
}

/// The numbers that may matter. Timings, serial numbers and the like are left out.
pub(super) fn find(words: &[Word<'_>], size: Option<usize>) -> Vec<StatedNumber> {
    /// No label is longer, and this keeps the work on a long line linear.
    const LONGEST_LABEL: usize = 24;
    let mut figures = Vec::new();
    let mut clause_start = 0;
    for (index, word) in words.iter().enumerate() {
        let Word::Number(value, width) = *word else {
            if word.ends_clause() || *word == Word::OtherNumber {
                clause_start = index + 1;
            }
            continue;
        };
        let number = Number {
            before: &words[clause_start.max(index.saturating_sub(LONGEST_LABEL))..index],
            after: &words[index + 1..words.len().min(index + LONGEST_LABEL)],
            starts_line: index == 0,
        };
        let meaning = meaning(&number, value, size);
        let ends_line = number.ends_line();
        figures.extend(meaning.map(|meaning| StatedNumber { value, meaning, width, ends_line }));
        // A size or a serial number is part of the label of what follows it.
        let is_in_label =
            meaning == Some(Meaning::Size) || number.labels_another() || number.is_serial();
        if !is_in_label {
            clause_start = index + 1;
        }
    }
    figures
}

/// Every whole number but a serial number or a quantity with a unit. Digits in groups, as in
/// `2.680` or `14 200`, also count as one number.
pub(super) fn mentions(line: &str, words: &[Word<'_>]) -> Vec<u128> {
    let groups = pattern!(r"[1-9]\d{0,2}([., ]\d{2,3})*[., ]\d{3}");
    let plain = words.iter().enumerate().filter_map(|(index, word)| {
        let before = &words[index.saturating_sub(3)..index];
        let number = Number { before, after: &words[index + 1..], starts_line: index == 0 };
        word.number()
            .filter(|&value| value != UNFIT && !number.is_serial() && !number.is_quantity())
    });
    let grouped = groups
        .find_iter(line)
        .flat_map(|digits| digits.as_str().replace(['.', ',', ' '], "").parse());
    plain.chain(grouped).collect()
}

/// The number that follows a prompt with no sign at its end: `Enter the number of queens 92`.
pub(super) fn after_open_prompt(words: &[Word<'_>]) -> Option<StatedNumber> {
    let first_number = words.iter().position(|word| word.number().is_some())?;
    let [.., last_word, Word::Number(value, width)] = *words else {
        return find(&words[first_number..], None)
            .into_iter()
            .find(|figure| figure.meaning.is_total());
    };
    let ends_prompt =
        last_word.is(SIZES) || last_word.is("board number") || last_word.ends_clause();
    let bare = StatedNumber { value, meaning: Meaning::Bare, width, ends_line: true };
    let total = find(words, None).pop().filter(|last| last.meaning.is_total() && last.ends_line);
    total.or(ends_prompt.then_some(bare))
}

/// None for a number that says nothing about the answer.
fn meaning(number: &Number<'_>, value: u128, size: Option<usize>) -> Option<Meaning> {
    if number.is_quantity() {
        None
    } else if sizes::is_size(number, value, size) {
        let meaning = if sizes::counts_queens(number) { Meaning::Queens } else { Meaning::Size };
        (!sizes::states_nothing(number)).then_some(meaning)
    } else if number.is_serial() || number.labels_another() || number.is_statistic() {
        None
    } else if let Some(phrase) = number.counted() {
        Some(kind_of_total(number, phrase))
    } else if number.starts_line && number.ends_line() {
        Some(Meaning::Bare)
    } else if is_labelled_as_total(number) {
        Some(kind_of_total(number, number.label()))
    } else {
        Some(by_other_words(number))
    }
}

/// `phrase` is the words that say what is counted.
fn kind_of_total(number: &Number<'_>, phrase: &[Word<'_>]) -> Meaning {
    let is_in_clause = |word: &&Word<'_>| word.number().is_none() && !word.ends_clause();
    let after = &number.after[..number.after.iter().take_while(is_in_clause).count()];
    let has = |words: &str| number.before.has(words) || after.has(words);
    let names_symmetry =
        has("symmetry rotations rotation reflections") && !has("using including with");
    let is_reduced = phrase.has(UP_TO_SYMMETRY) || names_symmetry;
    let is_sure = phrase.has(SOLUTIONS) || phrase.has("solution");
    if is_reduced {
        Meaning::Unique
    } else if !is_sure && phrase.has(PERHAPS_SOLUTIONS) {
        Meaning::Probable
    } else if has("total there exist exists has all possible") && !has("found") {
        Meaning::Total
    } else {
        Meaning::Found
    }
}

/// Words that do not make a label the label of something else, as `Total time` is.
const HARMLESS: &[&str] = &[FILLERS, COUNTING, SOLUTION, PERHAPS_SOLUTIONS, UP_TO_SYMMETRY];

fn is_plain(label: &[Word<'_>]) -> bool {
    label.iter().all(|word| !word.is_text() || word.is_in(HARMLESS))
}

/// `Solutions: 92`, `Total 92`, `No. of ways = 92`, or `Solution 3 of 92`.
fn is_labelled_as_total(number: &Number<'_>) -> bool {
    use Word::{Number, Sign, Text};
    let label = number.label();
    let says_no_of = label.has("no") && label.has("of");
    let is_counted = label.has(COUNTING) || says_no_of;
    let may_be_total = is_counted || label.has(PERHAPS_SOLUTIONS) || label.has(UP_TO_SYMMETRY);
    let counts_solutions = label.has(SOLUTIONS) || (is_counted && label.has(SOLUTION));
    let names_total = counts_solutions || (may_be_total && is_plain(label));
    let ends_label = |word: &Word<'_>| word.is_numeric() || word.is_in(&[SOLUTIONS, COUNTING]);
    let is_last = number.ends_line() && label.last().is_some_and(|word| word.is_in(HARMLESS));
    let follows_label = number.has_link() || label.last().is_some_and(ends_label) || is_last;
    match number.before {
        [.., noun, Number(..), Text("of") | Sign('/')] if noun.is(SOLUTION) => true,
        _ => names_total && follows_label,
    }
}

/// `12 unique`, `92 in total`, `Found 92`, `Answer: 92`, or something that we do not know.
fn by_other_words(number: &Number<'_>) -> Meaning {
    let label = number.label();
    let is_plain = is_plain(label);
    let names_one = label.has(SOLUTION);
    match number.after {
        after if after.starts_in(UP_TO_SYMMETRY) => Meaning::Unique,
        [Word::Text("total"), ..] | [Word::Text("in"), Word::Text("total"), ..] => Meaning::Total,
        [] if is_plain && label.has("found") && !names_one => Meaning::Probable,
        [] if number.has_link() && (is_plain || names_one) => Meaning::Value,
        // As in `Solution #1 2413`.
        [] if names_one && label.last().is_some_and(Word::is_numeric) => Meaning::Value,
        _ => Meaning::Loose,
    }
}
