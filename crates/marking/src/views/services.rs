//! The files that Gradescope and other services read. Students see those, so they have of a hidden
//! test only what its feedback has.

use junit_report::{Duration, ReportBuilder, TestCase, TestSuiteBuilder};
use nqueens_compare::Status;
use nqueens_render::plain_text;
use serde_json::json;

use crate::records::{Records, StudentRecord, TestOutline, TestResult};

impl Records {
    /// JUnit XML, with a suite for each hand-in. What needs a look is an error, and not a failure.
    pub fn to_junit(&self) -> String {
        let case = |student: &StudentRecord, test: &TestOutline, result: &TestResult| {
            let name = xml_text(&test.name);
            let message = xml_text(&if test.hidden || result.students_fault.is_empty() {
                result.summary()
            } else {
                result.students_fault.clone()
            });
            let mut case = match result.verdict {
                verdict if result.needs_review() => {
                    TestCase::error(&name, Duration::ZERO, verdict.name(), &message)
                }
                _ if has_passed(test, result) => TestCase::success(&name, Duration::ZERO),
                verdict => TestCase::failure(&name, Duration::ZERO, verdict.name(), &message),
            };
            case.set_classname(&xml_text(&student.name));
            let details: Vec<_> = result.details(test).lines().map(xml_text).collect();
            if !details.is_empty() {
                // It goes into a CDATA section, which this would end.
                case.set_system_out(&details.join("\n").replace("]]>", "]] >"));
            }
            case
        };
        let suite = |student: &StudentRecord| {
            let cases = self.results(student).map(|(test, result)| case(student, test, result));
            TestSuiteBuilder::new(&xml_text(&student.name)).add_testcases(cases).build()
        };
        let mut xml = Vec::new();
        let report = ReportBuilder::new().add_testsuites(self.students.iter().map(suite)).build();
        report.write_xml(&mut xml).expect("it is written to memory");
        String::from_utf8_lossy(&xml).into()
    }

    /// Gradescope's `results.json`, if there is just one hand-in.
    pub fn to_gradescope(&self) -> Option<String> {
        let [student] = &self.students[..] else { return None };
        let test = |((test, result), number): ((&TestOutline, &TestResult), usize)| {
            json!({
                "name": test.name,
                "name_format": "text",
                "number": number.to_string(),
                "score": result.points(test),
                "max_score": test.points,
                "status": if has_passed(test, result) { "passed" } else { "failed" },
                "output": format!("{}\n{}", result.summary(), result.details(test)).trim_end(),
                "output_format": "text",
                // Gradescope's own `hidden` would hide the points and the total too.
                "visibility": "visible",
            })
        };
        let tests: Vec<_> = self.results(student).zip(1..).map(test).collect();
        let mut output = format!("{} of {} points", self.points(student), self.max_points());
        output.extend(student.comment.iter().map(|comment| format!("\n{comment}")));
        Some(json!({"score": self.points(student), "output": output, "output_format": "text", "visibility": "visible", "tests": tests}).to_string())
    }
}

fn has_passed(test: &TestOutline, result: &TestResult) -> bool {
    result.award.map_or(result.verdict == Status::Agreed, |points| points == test.points)
}

/// XML has no way to hold control characters, U+FFFE or U+FFFF.
fn xml_text(text: &str) -> String {
    plain_text(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
