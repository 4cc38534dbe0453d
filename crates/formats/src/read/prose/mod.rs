//! What the words around the queens say: a total, a size, that there is no solution, or nothing
//! that matters.

mod figures;
mod labels;
mod number;
mod sizes;
mod verdicts;
mod vocabulary;
mod words;

pub(crate) use figures::{Meaning, StatedNumber};
pub(crate) use labels::{LabelKind, template};
pub(crate) use verdicts::StatedVerdict;
pub(crate) use words::UNFIT;

use words::{Phrase, Word};

/// All that a line of prose says.
#[derive(Debug, Default)]
pub(super) struct Sentence {
    pub(super) figures: Vec<StatedNumber>,
    pub(super) verdict: Option<StatedVerdict>,
    /// Whether it has sizes in it, none of them the program's: `no solution for n = 2 or 3`.
    pub(super) is_about_other_sizes: bool,
    /// Whether it has a word such as `failed` or `sorry`.
    pub(super) tells_of_failure: bool,
    /// The numbers that could be a total, whatever their labels.
    pub(super) mentions: Vec<u128>,
}

/// Reads a line of a text about boards of this size, if that is known.
pub(super) fn read(line: &str, size: Option<usize>) -> Sentence {
    let line = line.to_lowercase();
    let words = words::split(&line);
    let said = words::after_prompt(&words);
    let verdict = verdicts::find(&line, said);
    let is_size = |value: u128| size.is_some_and(|size| size as u128 == value);
    let tells_of_failure = said.has(vocabulary::FAILING) || said.has(vocabulary::FAILURES);
    let mentions = if size.is_some() { figures::mentions(&line, said) } else { Vec::new() };
    if verdict.is_some() {
        let numbers = || said.iter().filter_map(Word::number);
        let is_bound = |word: &Word<'_>| *word == Word::Sign('<') || word.is("less below smaller");
        let is_about_other_sizes = said.iter().any(is_bound)
            || numbers().any(|number| matches!(number, 2 | 3)) && !numbers().any(is_size);
        // `No solution. Total: 3` says two things.
        let mut figures = figures::find(said, size);
        figures
            .retain(|figure| figure.meaning.is_total() && verdict != Some(StatedVerdict::Failure));
        let has_ended_badly = !is_about_other_sizes && verdict != Some(StatedVerdict::Refusal);
        return Sentence {
            figures,
            verdict,
            is_about_other_sizes,

            tells_of_failure: has_ended_badly,
            mentions,
        };
    }
    let mut figures = figures::find(said, size);
    let is_prompt = words.has(vocabulary::PROMPTS);
    if is_prompt && said.len() == words.len() {
        figures = figures::after_open_prompt(&words).into_iter().collect();
    }
    let stated = || figures.iter().filter(|figure| figure.meaning == Meaning::Size);
    let is_about_other_sizes =
        stated().count() > 0 && !stated().any(|figure| is_size(figure.value));
    Sentence { figures, verdict, is_about_other_sizes, tells_of_failure, mentions }
}

/// The numbers of a line that follow one another with no word or label between them. A total, as
/// in `n = 2, 0 solutions`, starts no such row. A number with `splits_digits` digits is a row by itself.
pub(super) fn rows_of_numbers(line: &str, splits_digits: Option<usize>) -> Vec<Vec<u128>> {
    let line = line.to_lowercase();
    let words = words::split(&line);
    let mut rows = vec![Vec::new()];
    for (index, word) in words.iter().enumerate() {
        let counts_solutions =
            words.get(index + 1).is_some_and(|next| next.is_in(vocabulary::NOUNS));
        let last = rows.len() - 1;
        match *word {
            Word::Number(value, width) if splits_digits == Some(width) => {
                let digits = format!("{value:0width$}");
                rows.insert(last, digits.bytes().map(|digit| (digit - b'0').into()).collect());
            }
            Word::Number(value, _) if !counts_solutions => rows[last].push(value),
            Word::Sign(sign) if !":=".contains(sign) => {}
            _ => rows.push(Vec::new()),
        }
    }
    rows
}

/// Every whole number in a line, but for timings.
pub(super) fn whole_numbers(line: &str) -> Vec<u128> {
    figures::mentions("", &words::split(&line.to_lowercase()))
}
