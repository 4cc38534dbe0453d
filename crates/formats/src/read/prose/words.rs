//! A line of prose as words, numbers and signs.

use super::vocabulary;
use crate::read::text::pattern;

/// The value of a number that no count can be: a negative one, or one beyond `u128`.
pub(crate) const UNFIT: u128 = u128::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<'a> {
    Text(&'a str),
    /// With the number of digits that it is written with, or 0 if they are in groups.
    Number(u128, usize),
    /// A fraction, a time of day, or the digits in a name such as `int64`.
    OtherNumber,
    Sign(char),
}

impl Word<'_> {
    /// Whether it is one of these words, which are parted by spaces.
    pub(super) fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Text(text) if vocabulary::is_among(text, wanted))
    }

    pub(super) fn is_in(&self, kinds: &[&str]) -> bool {
        kinds.iter().any(|wanted| self.is(wanted))
    }

    pub(super) fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    pub(super) fn is_numeric(&self) -> bool {
        matches!(self, Self::Number(..) | Self::OtherNumber)
    }

    pub(super) fn number(&self) -> Option<u128> {
        if let Self::Number(value, _) = *self { Some(value) } else { None }
    }

    /// Whether it ends a label.
    pub(super) fn is_connector(&self) -> bool {
        matches!(self, Self::Sign(':' | '=' | '?' | '>'))
    }

    pub(super) fn ends_clause(&self) -> bool {
        matches!(self, Self::Sign(',' | ';' | '.' | '|'))
    }
}

/// Whether a row of words has one of those `wanted`: anywhere, first or last.
pub(super) trait Phrase<'a>: AsRef<[Word<'a>]> {
    fn has(&self, wanted: &str) -> bool {
        self.as_ref().iter().any(|word| word.is(wanted))
    }

    fn starts_in(&self, wanted: &str) -> bool {
        self.as_ref().first().is_some_and(|word| word.is(wanted))
    }

    fn ends_in(&self, wanted: &str) -> bool {
        self.as_ref().last().is_some_and(|word| word.is(wanted))
    }
}

impl<'a> Phrase<'a> for [Word<'a>] {}

/// `line` is in lower case. Signs that say nothing, such as quotes and hyphens, are left out.
pub(super) fn split(line: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        let follows_digit = matches!(words.last(), Some(Word::Number(..) | Word::OtherNumber));
        let mut length = first.len_utf8();
        match first {
            '0'..='9' => {
                // With whatever fraction, groups of three or minutes and seconds belong to it.
                let digits = pattern!(r"^[0-9]+(\.[0-9]+|[,_'][0-9]{3}\b|(:[0-9]{2}){2,})*");
                length = digits.find(rest).map_or(1, |digits| digits.len());
                words.push(number(before, &rest[..length]));
            }
            _ if first.is_alphabetic() => {
                length = rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len());
                // Whatever is followed by `n't` is a negation.
                let is_negated = rest[length..].starts_with("'t");
                words.push(Word::Text(if is_negated { "not" } else { &rest[..length] }));
                length += if is_negated { 2 } else { 0 };
            }
            '×' | '*' if follows_digit && pattern!(r"^.\s*\d").is_match(rest) => {
                words.push(Word::Text("x"))
            }
            '%' if follows_digit => words.push(Word::Text("%")),
            '(' if rest.starts_with("(s)") => length = 3,
            '.' if words.last().is_some_and(|word| word.is("no nr sol")) => {
                words.push(Word::Sign('#'))
            }
            '→' => words.push(Word::Sign('>')),
            '!' => words.push(Word::Sign('.')),
            ':' | '=' | '?' | '>' | '<' | ',' | ';' | '.' | '|' | '#' | '/' | '+' | '[' | ']' => {
                words.push(Word::Sign(first))
            }
            _ => {}
        }
        rest = &rest[length..];
    }
    // A banner such as `=== Total: 2 ===` ends with its last word.
    while let [.., Word::Sign('='), Word::Sign('=')]
    | [.., Word::Sign('.' | ',' | ';' | '|' | '#')] = words[..]
    {
        let last = words.pop();
        while words.last() == last.as_ref() && words.pop().is_some() {}
    }
    words
}

fn number(before: &str, text: &str) -> Word<'static> {
    let letters = before.chars().rev().take_while(|letter| letter.is_alphabetic()).count();
    // A prompt may run into the number, and so may the `x` of `8x8`.
    let is_in_name = (1..4).contains(&letters) && !before.ends_with(['x', 'n']);
    if is_in_name || text.contains(['.', ':']) {
        return Word::OtherNumber;
    }
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let is_negative = before
        .strip_suffix('-')
        .is_some_and(|before| before.is_empty() || before.ends_with([' ', ':', '=']));
    let value = digits.parse().ok().filter(|_| !is_negative).unwrap_or(UNFIT);
    Word::Number(value, if digits.len() == text.len() { text.len() } else { 0 })
}

/// What follows a prompt such as `Enter n:`, or all the words if they start with none.
pub(super) fn after_prompt<'a, 'w>(words: &'a [Word<'w>]) -> &'a [Word<'w>] {
    let Some(prompt) = words.iter().position(|word| word.is(vocabulary::PROMPTS)) else {
        return words;
    };
    let find = |ends: &[char]| {
        let is_end = |word: &Word<'_>| matches!(word, Word::Sign(sign) if ends.contains(sign));
        words[prompt..].iter().position(is_end)
    };
    // Only a label can stand before a prompt, not a figure or a verdict.
    let says_more =
        words[..prompt].has(vocabulary::NEGATIONS) || words[..prompt].has(vocabulary::SOLUTIONS);
    match find(&[':', '?']).or_else(|| find(&['=', '>'])) {
        Some(end) if !says_more => {
            let rest = &words[prompt + end..];
            &rest[rest.iter().take_while(|word| word.is_connector()).count()..]
        }
        _ => words,
    }
}
