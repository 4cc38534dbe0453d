//! The verdict on a program that says whether a placement is safe.

use std::sync::LazyLock;

use nqueens_conformance::{Fault, Verdict};
use nqueens_core::verify;
use nqueens_formats::decode;
use regex::Regex;

use crate::ending;
use crate::judgement::Judgement;
use crate::rules::Rules;
use crate::run::{Ending, Run};
use crate::text::{pattern, quote, with_stderr};

pub(crate) fn weigh(rules: &Rules, runs: &[Run]) -> Judgement {
    let rulings = runs.iter().map(|run| verdict(rules, run).into()).collect();
    Judgement { rulings, ..Judgement::default() }
}

fn verdict(rules: &Rules, run: &Run) -> Verdict {
    let text = decode(&run.stdout);
    let last_line =
        text.lines().rfind(|line| !line.trim().is_empty() && !rules.ignore.matches(line));
    let says_safe = last_line.and_then(says_safe);
    if let Some(verdict) =
        ending::verdict(run).filter(|_| !(rules.any_status && says_safe.is_some()))
    {
        return verdict;
    }
    let placement = run.placement.clone().unwrap_or_default();
    match (says_safe, verify(&run.board, &placement), last_line) {
        (Some(true), Err(flaw), _) => Verdict::Disagreed(vec![Fault::LetThrough(placement, flaw)]),
        (Some(false), Ok(()), _) => Verdict::Disagreed(vec![Fault::TurnedDown(placement)]),
        (Some(_), ..) => Verdict::Agreed,
        (None, _, Some(line)) if run.ending == Ending::Exited(0) => ending::need(run)
            .unwrap_or_else(|| {
                Verdict::Unreadable(format!("its answer, {}, is neither yes nor no", quote(line)))
            }),
        (None, ..) => Verdict::NotTried(with_stderr(
            "it said neither yes nor no; --function names the function to ask".into(),
            run,
        )),
    }
}

/// What stands after any label: a word for yes or no, perhaps in a sentence.
fn says_safe(line: &str) -> Option<bool> {
    static YES: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i)^1$|\b(true|yes|valid|safe|correct|ok|no (attack|conflict)s?)\b")
    });
    static NO: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)^0$|^no\W*$|^no,|\b(false|invalid|unsafe|incorrect|(not|isn't) (an? )?(valid|safe|correct|ok|solution))\b",
        )
    });
    let said = |part: &str| {
        if NO.is_match(part) { Some(false) } else { YES.is_match(part).then_some(true) }
    };
    let value = line.rsplit([':', '=', '?']).next().unwrap_or(line).trim();
    said(value).or_else(|| said(line).filter(|&says_safe| !says_safe))
}
