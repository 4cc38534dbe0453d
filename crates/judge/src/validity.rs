//! The verdict on a program that says whether a placement is safe.

use std::sync::LazyLock;

use nqueens_conformance::{Fault, Verdict};
use nqueens_core::verify;
use nqueens_formats::{decode, quote};
use regex::Regex;

use crate::ending;
use crate::execution::{Ending, Execution, NotTriedReason};
use crate::judgement::Ruling;
use crate::messages::{pattern, with_stderr};
use crate::rules::Rules;

pub(crate) fn ruling(rules: &Rules, run: &Execution) -> Ruling {
    let text = decode(&run.stdout);
    let last_line =
        text.lines().rfind(|line| !line.trim().is_empty() && !rules.reader.ignore.matches(line));
    let answer = run.returned.as_deref().or(last_line);
    let says_safe = match run.returned.as_deref() {
        Some("true" | "1") => Some(true),
        Some("false" | "0") => Some(false),
        Some(value) => serde_json::from_str::<String>(value).ok().and_then(|text| says_safe(&text)),
        None => last_line.and_then(says_safe),
    };
    if let Some(ruling) =
        ending::verdict(run).filter(|_| !(rules.any_status && says_safe.is_some()))
    {
        return ruling;
    }
    let placement = run.placement.clone().unwrap_or_default();
    match (says_safe, verify(&run.board, &placement), answer) {
        (Some(true), Err(flaw), _) => {
            Verdict::Disagreed(vec![Fault::LetThrough(placement, flaw)]).into()
        }
        (Some(false), Ok(()), _) => Verdict::Disagreed(vec![Fault::TurnedDown(placement)]).into(),
        (Some(_), ..) => Verdict::Agreed.into(),
        (None, _, Some(answer)) if run.ending == Ending::Exited(0) => ending::need(run)
            .unwrap_or_else(|| {
                Verdict::Unreadable(format!("its answer, {}, is neither yes nor no", quote(answer)))
                    .into()
            }),
        (None, ..) => {
            let cause = with_stderr("it said neither yes nor no".into(), run);
            NotTriedReason::with_hint(cause, "--function names the function to ask").into()
        }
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
