//! A number among the words of its clause.

use super::vocabulary::*;
use super::words::{Phrase, Word};

pub(super) struct Number<'a> {
    /// The words of its clause that stand before it.
    pub(super) before: &'a [Word<'a>],
    pub(super) after: &'a [Word<'a>],
    pub(super) starts_line: bool,
}

impl<'a> Number<'a> {
    /// The words before it, without the signs or the `is` that link them to it.
    pub(super) fn label(&self) -> &'a [Word<'a>] {
        let is_link = |word: &&Word<'_>| word.is_connector() || word.is("is are");
        let links = self.before.iter().rev().take_while(is_link).count();
        &self.before[..self.before.len() - links]
    }

    pub(super) fn has_link(&self) -> bool {
        self.label().len() < self.before.len()
    }

    pub(super) fn ends_line(&self) -> bool {
        self.after.is_empty()
    }

    /// Whether it is part of the label of the next number: the 8 of `Q(8) = 92`.
    pub(super) fn labels_another(&self) -> bool {
        self.after.first().is_some_and(Word::is_connector)
    }

    /// The words after it, if they say that it counts solutions: `valid solutions`.
    pub(super) fn counted(&self) -> Option<&'a [Word<'a>]> {
        const MOST_ADJECTIVES: usize = 4;
        let is_noun = |word: &&Word<'_>| word.is_in(NOUNS) && !word.is("output result answer ans");
        let is_adjective = |word: &&Word<'_>| {
            let links = "queens x by has have is are there for of in to found board";
            word.is_text() && !is_noun(word) && !word.is_in(&[MEASURES, UNITS, links])
        };
        let adjectives = self.after.iter().take(MOST_ADJECTIVES).take_while(is_adjective).count();
        let nouns = self.after[adjectives..].iter().take_while(is_noun).count();
        let (phrase, rest) = self.after.split_at(adjectives + nouns);
        // As in `8 queen solutions: 92`.
        let labels_next = matches!(rest, [sign, Word::Number(..), ..] if sign.is_connector())
            && !self.before.has("found are is");
        // As in `1 solution:`.
        let is_heading = self.starts_line && rest == [Word::Sign(':')] && phrase.ends_in(SOLUTION);
        (nouns > 0 && !labels_next && !is_heading).then_some(phrase)
    }

    /// The 3 of `Solution 3`, `No. 3` or `#3`.
    pub(super) fn is_serial(&self) -> bool {
        use Word::{Sign, Text};
        let numbered = [SOLUTION, PARTS, "no case board option queen test run"];
        let follows_noun = match self.before {
            [.., Sign('#')] => true,
            [.., noun, Text("no" | "number" | "num")]
            | [.., noun, Text("no" | "number" | "num") | Sign('#'), Sign(':')]
            | [.., noun] => noun.is_in(&numbered),
            [] => false,
        };
        follows_noun && !self.before.has("total of")
    }

    /// `15 ms`, `ms = 15`, or a bound such as `< 4` or `1+`.
    pub(super) fn is_quantity(&self) -> bool {
        let labels_next =
            matches!(self.after, [_, sign, next, ..] if sign.is_connector() && next.is_numeric());
        let has_unit = self.after.starts_in(UNITS) && !labels_next
            || self.has_link() && self.label().ends_in(UNITS);
        has_unit
            || self.before.ends_with(&[Word::Sign('<')])
            || self.after.starts_with(&[Word::Sign('+')])
    }

    /// Whether it counts the program's work, or the solutions in one part of the search.
    pub(super) fn is_statistic(&self) -> bool {
        let names_part = |pair: &[Word<'_>]| pair[0].is(PARTS) && pair[1].number().is_some();
        if self.before.windows(2).any(names_part) {
            return true;
        }
        if let Some(phrase) = self.counted() {
            // As in `15720 placements were tried`.
            let goes_on =
                |word: &&Word<'_>| !word.is("in after with using and") && !word.ends_clause();
            let mut rest = self.after[phrase.len()..].iter().take_while(goes_on).take(3);
            return self.before.ends_in(MEASURES)
                || rest.any(|word| word.is("checked tried tested explored visited far per"));
        }
        let label = self.label();
        match label.iter().position(|word| word.is(SOLUTIONS)) {
            // A word well after the noun only says how: `Solutions found by 4 threads`.
            Some(noun) => label[..label.len().min(noun + 3)].has(MEASURES),
            None if label.has(MEASURES) => true,
            None => self.after.starts_in(MEASURES) && !label.has(COUNTING),
        }
    }
}
