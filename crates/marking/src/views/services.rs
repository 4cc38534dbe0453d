//! The files that Gradescope and other services read. Students see those, so they have of a hidden
//! test only what its feedback has.

use junit_report::{Duration, ReportBuilder, TestCase, TestSuiteBuilder};
use nqueens_compare::{Status, plain_text};
use serde_json::json;

use crate::marks::{Marks, Outcome, Sheet};

impl Marks {
    /// JUnit XML, with a suite for each hand-in. What needs a look is an error, and not a failure.
    pub fn to_junit(&self) -> String {
        let case = |sheet: &Sheet, outcome: &Outcome| {
            let name = xml_text(&outcome.test);
            let message = xml_text(if outcome.is_hidden {
                outcome.summary_for_student()
            } else {
                &outcome.fault
            });
            let mut case = match outcome.verdict {
                Status::Agreed => TestCase::success(&name, Duration::ZERO),
                verdict if outcome.needs_review() => {
                    TestCase::error(&name, Duration::ZERO, verdict.name(), &message)
                }
                verdict => TestCase::failure(&name, Duration::ZERO, verdict.name(), &message),
            };
            case.set_classname(&xml_text(&sheet.name));
            let details: Vec<_> = outcome.for_student().lines().map(xml_text).collect();
            if !details.is_empty() {
                // It goes into a CDATA section, which this would end.
                case.set_system_out(&details.join("\n").replace("]]>", "]] >"));
            }
            case
        };
        let suite = |sheet: &Sheet| {
            let cases = sheet.outcomes.iter().map(|outcome| case(sheet, outcome));
            TestSuiteBuilder::new(&xml_text(&sheet.name)).add_testcases(cases).build()
        };
        let mut xml = Vec::new();
        let report = ReportBuilder::new().add_testsuites(self.sheets.iter().map(suite)).build();
        report.write_xml(&mut xml).expect("it is written to memory");
        String::from_utf8_lossy(&xml).into()
    }

    /// Gradescope's `results.json`, if there is just one hand-in.
    pub fn to_gradescope(&self) -> Option<String> {
        let [sheet] = &self.sheets[..] else { return None };
        let test = |(outcome, number): (&Outcome, usize)| {
            json!({
                "name": outcome.test,
                "name_format": "text",
                "number": number.to_string(),
                "score": outcome.points(),
                "max_score": outcome.max_points,
                "status": if outcome.verdict == Status::Agreed { "passed" } else { "failed" },
                "output": format!("{}\n{}", outcome.summary_for_student(), outcome.for_student()).trim_end(),
                "output_format": "text",
                // Gradescope's own `hidden` would hide the points and the total too.
                "visibility": "visible",
            })
        };
        let tests: Vec<_> = sheet.outcomes.iter().zip(1..).map(test).collect();
        let output = format!("{} of {} points", sheet.points(), self.max_points);
        Some(json!({"score": sheet.points(), "output": output, "output_format": "text", "visibility": "visible", "tests": tests}).to_string())
    }
}

/// XML has no way to hold control characters, U+FFFE or U+FFFF.
fn xml_text(text: &str) -> String {
    plain_text(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
