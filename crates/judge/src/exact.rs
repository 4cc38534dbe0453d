//! Holds a right answer to one format, byte for byte but for line ends.

use nqueens_conformance::{Fault, Verdict};
use nqueens_formats::{Format, Ignore, WriteError, Writer};
use serde_json::Value;

use crate::execution::Execution;
use crate::judgement::Submission;
use crate::rules::Rules;

const LONGEST_QUOTE: usize = 60;

pub(crate) fn verdict(rules: &Rules, run: &Execution, answer: &Submission) -> Verdict {
    let Some(format) = rules.exact else { return Verdict::Agreed };
    let expected = match answer {
        Submission::Count(count) => Ok(count.to_string()),
        Submission::One(columns) => render(columns.as_slice(), format, run.board.size()),
        Submission::All(placements) => render(placements, format, run.board.size()),
    };
    let difference = match (expected, &run.returned) {
        (Err(error), _) => return Verdict::NotTried(error.to_string()),
        (Ok(expected), Some(value)) => value_that_differs(value, &expected),
        (Ok(expected), None) => line_that_differs(
            &String::from_utf8_lossy(&run.stdout),
            &expected,
            &rules.reader.ignore,
        ),
    };
    difference.map_or(Verdict::Agreed, |fault| Verdict::Disagreed(vec![Fault::Crashed(fault)]))
}

/// What a function returns has no white space of its own, so it is compared as a value.
fn value_that_differs(output: &str, expected: &str) -> Option<String> {
    let compact = |text: &str| match serde_json::from_str::<Value>(text) {
        Ok(Value::String(text)) => text.trim().to_owned(),
        Ok(value) => value.to_string(),
        Err(_) => text.trim().to_owned(),
    };
    let [expected, found] = [expected, output].map(compact);
    (expected != found).then(|| {
        let [expected, found] =
            [expected, found].map(|text| text.chars().take(LONGEST_QUOTE).collect::<String>());
        format!("what it returns is not in the exact format: expected {expected}, found {found}")
    })
}

fn line_that_differs(output: &str, expected: &str, ignore: &Ignore) -> Option<String> {
    let mut found = output.lines().zip(1..).filter(|(line, _)| !ignore.matches(line));
    let mut expected = expected.lines();
    loop {
        let (expected, found) = (expected.next(), found.next());
        let number = found.map_or_else(|| output.lines().count() + 1, |(_, number)| number);
        let found = found.map(|(line, _)| line);
        if expected != found {
            let quote = |line: Option<&str>| {
                line.map_or("the end".into(), |line| {
                    format!("{:?}", &line[..line.floor_char_boundary(LONGEST_QUOTE)])
                })
            };
            let [expected, found] = [expected, found].map(quote);
            return Some(format!(
                "line {number} is not in the exact format: expected {expected}, found {found}"
            ));
        }
        found?;
    }
}

fn render(placements: &[Vec<u32>], format: Format, size: usize) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), format, size)?;
    placements.iter().try_for_each(|columns| writer.write(columns.iter().copied()))?;
    Ok(String::from_utf8_lossy(&writer.finish()?).into())
}
