//! What the teacher sees, hidden tests included.

use nqueens_compare::{Status, Style, Table};
use nqueens_external::Convention;
use serde_json::json;

use crate::marks::{Marks, Outcome, Sheet};

const JSON_VERSION: u32 = 1;

impl Marks {
    /// A row for each hand-in: `name,points,max_points,review`, its points in each test, and its first
    /// fault. If it has letters beyond ASCII, it starts with the mark by which Excel knows UTF-8.
    pub fn to_csv(&self) -> String {
        let names = self.test_names.iter().map(String::as_str);
        let mut table = Table::new(
            "",
            ["name", "points", "max_points", "review"]
                .into_iter()
                .chain(names)
                .chain(["first_fault"]),
        );
        for sheet in &self.sheets {
            let review = if sheet.needs_review() { "yes" } else { "no" };
            let start = [
                sheet.name.clone(),
                sheet.points().to_string(),
                self.max_points.to_string(),
                review.into(),
            ];
            let points = sheet.outcomes.iter().map(|outcome| outcome.points().to_string());
            table.rows.push(
                start
                    .into_iter()
                    .chain(points)
                    .chain(sheet.shown_fault().map(|outcome| outcome.fault.clone()))
                    .collect(),
            );
        }
        let csv = table.to_csv();
        if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
    }

    /// One JSON document: `version`, `max_points`, and `hand_ins`, each with its `tests`.
    pub fn to_json(&self) -> String {
        let test = |outcome: &Outcome| {
            json!({
                "name": outcome.test,
                "points": outcome.points(),
                "max_points": outcome.max_points,
                "hidden": outcome.is_hidden,
                "verdict": outcome.verdict,
                "first_fault": Some(&outcome.fault).filter(|fault| !fault.is_empty()),
                "note": outcome.remarks.note,
            })
        };
        let hand_in = |sheet: &Sheet| {
            let tests: Vec<_> = sheet.outcomes.iter().map(test).collect();
            json!({"name": sheet.name, "points": sheet.points(), "max_points": self.max_points, "review": sheet.needs_review(), "tests": tests})
        };
        let hand_ins: Vec<_> = self.sheets.iter().map(hand_in).collect();
        json!({"version": JSON_VERSION, "max_points": self.max_points, "hand_ins": hand_ins})
            .to_string()
    }

    /// A table, and after it the hand-ins that need a look, each with the keys that would settle it.
    pub fn render(&self, style: Style) -> String {
        let (flagged, marked): (Vec<_>, Vec<_>) =
            self.sheets.iter().partition(|sheet| sheet.needs_review());
        let names = self.test_names.iter().map(String::as_str);
        let mut table = Table::new(
            format!("Points, of {}", self.max_points),
            ["name", "points"].into_iter().chain(names),
        );
        for sheet in marked.iter().chain(&flagged) {
            let verdicts = sheet.outcomes.iter().map(|outcome| outcome.verdict.name().to_owned());
            table.rows.push(
                [sheet.name.clone(), sheet.points().to_string()]
                    .into_iter()
                    .chain(verdicts)
                    .collect(),
            );
        }
        let full = self
            .sheets
            .iter()
            .filter(|sheet| sheet.outcomes.iter().all(|outcome| outcome.verdict == Status::Agreed))
            .count();
        let tally = format!(
            "Hand-ins: {}. Passed every test: {full}. Flagged for a look: {}.",
            self.sheets.len(),
            flagged.len()
        );
        let mut parts = vec![table.render(style), tally + "\n"];
        for sheet in flagged {
            let Some(outcome) = sheet.shown_fault() else { continue };
            let fault = outcome.fault.split("; try --").next().unwrap_or_default();
            let mut text =
                style.paragraph(&format!("{}, in {}: {fault}", sheet.name, outcome.test)) + "\n";
            if !outcome.remarks.changes.is_empty() {
                text += &format!(
                    "It can be marked with this in the assignment:\n\n{}",
                    self.keys_for(sheet, outcome)
                );
            }
            parts.push(text);
        }
        parts.join("\n")
    }

    /// Set in, so that it is a block of code in Markdown.
    fn keys_for(&self, sheet: &Sheet, outcome: &Outcome) -> String {
        // JSON's strings are TOML's too, but a backslash reads better in single quotes.
        let quoted = |text: &str| match text.contains('\\') && !text.contains(['\'', '\n']) {
            true => format!("'{text}'"),
            false => serde_json::Value::from(text).to_string(),
        };
        let changes = &outcome.remarks.changes;
        let is_for_all = sheet.outcomes.iter().all(|other| other.remarks.changes == *changes);
        let test = if is_for_all { String::new() } else { format!(".{}", quoted(&outcome.test)) };
        let mut lines = vec![format!("[hand-in.{}{test}]", quoted(&sheet.name))];
        let patterns: Vec<_> = changes
            .iter()
            .filter(|(key, _)| *key == "ignore")
            .map(|(_, pattern)| quoted(pattern))
            .collect();
        for (key, value) in changes.iter().filter(|(key, _)| *key != "ignore") {
            lines.push(format!(
                "{key} = {}",
                if Convention::SWITCHES.contains(key) { value.clone() } else { quoted(value) }
            ));
        }
        lines.extend((!patterns.is_empty()).then(|| format!("ignore = [{}]", patterns.join(", "))));
        lines.iter().map(|line| format!("    {}\n", nqueens_compare::plain_text(line))).collect()
    }
}

impl Sheet {
    /// The first test that needs a look, or else the first that failed.
    fn shown_fault(&self) -> Option<&Outcome> {
        self.outcomes
            .iter()
            .filter(|outcome| outcome.verdict != Status::Agreed)
            .min_by_key(|outcome| !outcome.needs_review())
    }
}
