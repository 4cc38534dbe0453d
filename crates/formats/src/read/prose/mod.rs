//! What the words around the queens say: a total, a size, that there is no solution, or nothing
//! that matters.

mod figures;
mod labels;
mod number;
mod sizes;
mod verdicts;
mod vocabulary;
mod words;

pub(crate) use figures::{Figure, Meaning};
pub(crate) use labels::{LabelKind, template};
pub(crate) use verdicts::Verdict;
pub(crate) use words::UNFIT;

use words::{Phrase, Word};

/// All that a line of prose says.
#[derive(Debug, Default)]
pub(super) struct Sentence {
    pub(super) figures: Vec<Figure>,
    pub(super) verdict: Option<Verdict>,
    /// Whether it has sizes in it, none of them the program's: `no solution for n = 2 or 3`.
    pub(super) is_about_other_sizes: bool,
    /// Whether it is a prompt, a heading or a measurement, which a program may print with no answer.
    pub(super) is_routine: bool,
}

/// Reads a line of a text about boards of this size, if that is known.
pub(super) fn read(line: &str, size: Option<usize>) -> Sentence {
    let line = line.to_lowercase();
    let words = words::split(&line);
    let said = words::after_prompt(&words);
    let verdict = verdicts::find(&line, said);
    let is_size = |value: u128| size.is_some_and(|size| size as u128 == value);
    if verdict.is_some() {
        let numbers = || said.iter().filter_map(Word::number);
        let is_bound = |word: &Word<'_>| *word == Word::Sign('<') || word.is("less below smaller");
        let is_about_other_sizes = said.iter().any(is_bound)
            || numbers().any(|number| matches!(number, 2 | 3)) && !numbers().any(is_size);
        // `No solution. Total: 3` says two things.
        let mut figures = figures::find(said, size);
        figures.retain(|figure| figure.meaning.is_total() && verdict != Some(Verdict::Failure));
        return Sentence { figures, verdict, is_about_other_sizes, is_routine: false };
    }
    let mut figures = figures::find(said, size);
    let is_prompt = words.has(vocabulary::PROMPTS);
    if is_prompt && said.len() == words.len() {
        figures = figures::after_open_prompt(&words).into_iter().collect();
    }
    let stated = || figures.iter().filter(|figure| figure.meaning == Meaning::Size);
    let is_about_other_sizes =
        stated().count() > 0 && !stated().any(|figure| is_size(figure.value));
    let is_routine = is_prompt && said.len() == words.len()
        || words.last().is_some_and(Word::is_connector) && !line.contains('<')
        || stated().any(|figure| is_size(figure.value))
        || said.iter().any(|word| word.is_in(&[vocabulary::MEASURES, vocabulary::UNITS]));
    Sentence { figures, verdict, is_about_other_sizes, is_routine }
}

/// Every whole number in a line.
pub(super) fn whole_numbers(line: &str) -> Vec<u128> {
    let line = line.to_lowercase();
    let words = words::split(&line);
    let is_timed =
        |index: usize| words.get(index + 1).is_some_and(|next| next.is(vocabulary::UNITS));
    let numbers = words.iter().enumerate().filter(|&(index, _)| !is_timed(index));
    numbers.filter_map(|(_, word)| word.number()).filter(|&number| number != UNFIT).collect()
}
