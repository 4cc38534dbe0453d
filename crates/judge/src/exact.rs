//! Holds a right answer to one format, byte for byte but for line ends.

use nqueens_conformance::{Fault, Verdict};
use nqueens_formats::{Format, Ignore, WriteError, Writer};
use serde_json::Value;

use crate::answer::Answer;
use crate::rules::Rules;
use crate::run::Run;

const LONGEST_QUOTE: usize = 60;

pub(crate) fn verdict(rules: &Rules, run: &Run, answer: &Answer) -> Verdict {
    let Some(format) = rules.exact else { return Verdict::Agreed };
    let expected = match answer {
        Answer::Count(count) => Ok(count.to_string()),
        Answer::One(columns) => render(columns.as_slice(), format, run.size()),
        Answer::All(placements) => render(placements, format, run.size()),
    };
    let output = String::from_utf8_lossy(&run.stdout);
    let difference = match expected {
        Err(error) => return Verdict::Unsupported(error.to_string()),
        Ok(expected) if rules.is_returned => value_that_differs(&output, &expected),
        Ok(expected) => line_that_differs(&output, &expected, &rules.ignore),
    };
    difference.map_or(Verdict::Agreed, |fault| Verdict::Disagreed(vec![Fault::Crashed(fault)]))
}

/// What a function returns has no white space of its own, so it is compared as a value.
fn value_that_differs(output: &str, expected: &str) -> Option<String> {
    let compact = |text: &str| match serde_json::from_str::<Value>(text) {
        Ok(value) => value.to_string(),
        Err(_) => text.trim().to_owned(),
    };
    let [expected, found] = [expected, output].map(compact);
    (expected != found).then(|| {
        let [expected, found] = [expected, found].map(|text| shortened(&text));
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
                line.map_or("the end".into(), |line| format!("{:?}", shortened(line)))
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

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}
