//! Lines that say how a search has ended.

use super::vocabulary::*;
use super::words::{Phrase, UNFIT, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatedVerdict {
    /// There is no solution.
    Denial,
    /// `None` or `false`: a denial, unless it is just what a function gave back after printing.
    Nothing,
    /// It found none within a limit of its own, so there may or may not be one.
    NotFound,
    GaveUp,
    /// It does not take this size.
    Refusal,
    /// An error message.
    Failure,
}

/// `line` is the whole line in lower case, and `words` what it says after any prompt.
pub(super) fn find(line: &str, words: &[Word<'_>]) -> Option<StatedVerdict> {
    const GIVING_UP: &str = "=====unknown=====|gave up|giving up|give up|timed out|stuck|local m";
    const REFUSING: &str = "must be|has to be|should be|needs to be|at least|too small|too large|\
        too big|invalid input|invalid size|not supported|out of range";
    let says =
        |phrases: &str| !words.is_empty() && phrases.split('|').any(|phrase| line.contains(phrase));
    // `No place in row 3, backtracking` is a step of the search, and `if` states a rule.
    let is_about_board = !words.has("if means backtrack backtracking row column col");
    let denies = is_about_board && (0..words.len()).any(|index| denies_at(words, index));
    let has_failed =
        words.has("fail failed failure") && (words.len() == 1 || words.has("find solve solution"));
    let looked_in_vain = if denies { words.has(LIMITS) } else { has_failed };
    if looked_in_vain {
        Some(StatedVerdict::NotFound)
    } else if denies {
        Some(StatedVerdict::Denial)
    } else if let Some(verdict) = by_value(line, words) {
        Some(verdict)
    } else if says(GIVING_UP) || matches!(words, [Word::Text("unknown" | "timeout")]) {
        Some(StatedVerdict::GaveUp)
    } else if says(REFUSING) && !words.has(SOLUTIONS) && !ends_with_value(words) {
        Some(StatedVerdict::Refusal)
    } else {
        (words.has(FAILURES) || says("command not found")).then_some(StatedVerdict::Failure)
    }
}

/// A prompt may state its bounds and then run into the answer: `n (at least 4): 92`.
fn ends_with_value(words: &[Word<'_>]) -> bool {
    matches!(words, [.., Word::Sign(':' | '?')] | [.., Word::Sign(':' | '?'), Word::Number(..)])
}

fn denies_at(words: &[Word<'_>], index: usize) -> bool {
    /// How many words may stand between a negation and what it denies.
    const REACH: usize = 4;
    let is_noun = |word: &Word<'_>| word.is_in(NOUNS);
    let after = &words[index + 1..];
    if words[index].is(DENIALS) {
        // In `Unsat: 0.00s` it is a label.
        return !matches!(after, [Word::Sign(':'), Word::Number(..) | Word::OtherNumber, ..]);
    } else if !words[index].is(NEGATIONS)
        || after.first().is_some_and(|next| matches!(next, Word::Sign('#' | ':' | '=')))
    {
        return false;
    }
    let is_in_reach = |word: &&Word<'_>| !word.ends_clause() && !word.is(ASIDES);
    let within = |reach| after.iter().take(reach).take_while(is_in_reach);
    let denies_next = within(REACH).any(|word| is_noun(word) || word.is(SOLVING));
    let is_labelled_count =
        matches!(after, [noun, sign, Word::Number(1.., _)] if is_noun(noun) && sign.is_connector());
    // `Solution does not exist`, or just `Not found`.
    let before = &words[..index];
    let has_subject = before.iter().any(is_noun)
        || before.iter().all(|word| word.is("does do it sorry") || word.ends_clause());
    let denies_being = within(2).any(|word| word.is("exist exists found available"));
    (denies_next && !is_labelled_count) || (has_subject && denies_being)
}

/// A line that is nothing but a value such as `-1` or `[]`, or has it after a label for the answer.
fn by_value(line: &str, words: &[Word<'_>]) -> Option<StatedVerdict> {
    if words.is_empty() && ["()", "{}"].iter().any(|empty| line.trim_end().ends_with(empty)) {
        return Some(StatedVerdict::Denial);
    }
    let clauses = words.split(Word::ends_clause);
    let is_alone = clauses.clone().count() == 1;
    clauses.into_iter().find_map(|clause| {
        let start = clause.iter().rposition(Word::is_connector).map_or(0, |sign| sign + 1);
        let (label, value) = clause.split_at(start);
        let answers =
            [SOLUTION, SOLUTIONS, SIZES, "board solvable solved found possible positions"];
        let is_setting = label.has("print show unique all") && !line.contains("[]");
        let is_labelled =
            label.iter().any(|word| word.is_in(&answers)) && !label.has(MEASURES) && !is_setting;
        let verdict = match value {
            [Word::Number(UNFIT, 1)] if line.contains("-1") => StatedVerdict::Denial,
            [Word::Sign('['), Word::Sign(']')] | [Word::Text("no")] => StatedVerdict::Denial,
            [Word::Text("none" | "null" | "nil" | "false" | "nothing" | "undefined")] => {
                StatedVerdict::Nothing
            }
            _ => return None,
        };
        let is_bare = is_alone && !label.iter().any(Word::is_text);
        (is_labelled || is_bare).then_some(verdict)
    })
}
