//! What the teacher sees, hidden tests included.

use nqueens_compare::Status;
use nqueens_render::{Style, Table, plain_text};
use serde_json::json;

use crate::records::{Records, StudentRecord, TestOutline, TestResult, joined_once};

const JSON_VERSION: u32 = 1;

fn yes_or_no(is_so: bool) -> String {
    if is_so { "yes" } else { "no" }.into()
}

impl Records {
    /// A row for each student. If it has letters beyond ASCII, it starts with the mark by which Excel
    /// knows UTF-8.
    pub fn to_csv(&self) -> String {
        let tests = self.tests.iter().map(|test| test.name.as_str());
        let header = ["name", "points", "max_points", "review"].into_iter().chain(tests);
        let mut table =
            Table::new("", header.chain(["first_fault", "id", "late", "file", "notes"]));
        for student in &self.students {
            let mut row = vec![
                student.name.clone(),
                self.points(student).to_string(),
                self.max_points().to_string(),
                yes_or_no(student.needs_review()),
            ];
            row.extend(self.results(student).map(|(test, result)| result.points(test).to_string()));
            let failed = student.results.iter().filter(|result| result.verdict != Status::Agreed);
            row.push(
                failed
                    .min_by_key(|result| !result.needs_review())
                    .map(|result| result.fault.clone())
                    .unwrap_or_default(),
            );
            row.extend([
                student.id.clone().unwrap_or_default(),
                yes_or_no(student.late),
                student.files(),
                self.notes(student),
            ]);
            table.rows.push(row);
        }
        let csv = table.to_csv();
        if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
    }

    /// What we changed or suspect, and what the teacher has awarded or said.
    fn notes(&self, student: &StudentRecord) -> String {
        let mut notes = Vec::new();
        for (test, result) in self.results(student) {
            notes.extend(
                result.suspicion.iter().chain(&result.note).chain(&result.comment).cloned(),
            );
            notes.extend(result.award.map(|points| format!("{points} awarded in {}", test.name)));
        }
        joined_once(notes.iter().chain(&student.comment).map(String::as_str), "; ")
    }

    /// One JSON document: `version`, `max_points`, and `hand_ins`, each with its `tests`.
    pub fn to_json(&self) -> String {
        let test = |(test, result): (&TestOutline, &TestResult)| {
            json!({
                "name": test.name,
                "points": result.points(test),
                "max_points": test.points,
                "hidden": test.hidden,
                "verdict": result.verdict,
                "review": result.needs_review(),
                "first_fault": Some(&result.fault).filter(|fault| !fault.is_empty()),
                "note": result.note,
                "file": result.file,
                "award": result.award,
                "comment": result.comment,
            })
        };
        let hand_in = |student: &StudentRecord| {
            json!({
                "name": student.name,
                "id": student.id,
                "late": student.late,
                "points": self.points(student),
                "max_points": self.max_points(),
                "review": student.needs_review(),
                "file": student.files(),
                "notes": self.notes(student),
                "tests": Vec::from_iter(self.results(student).map(test)),
            })
        };
        let hand_ins: Vec<_> = self.students.iter().map(hand_in).collect();
        json!({"version": JSON_VERSION, "max_points": self.max_points(), "hand_ins": hand_ins})
            .to_string()
    }

    /// A table, and after it the hand-ins that need a look, each with the keys that would settle it.
    pub fn render(&self, style: Style) -> String {
        let (flagged, marked): (Vec<_>, Vec<_>) =
            self.students.iter().partition(|student| student.needs_review());
        let tests = self.tests.iter().map(|test| test.name.as_str());
        let mut table = Table::new(
            format!("Points, of {}", self.max_points()),
            ["name", "points"].into_iter().chain(tests).chain(["file"]),
        );
        for student in marked.iter().chain(&flagged) {
            let cell = |result: &TestResult| {
                result
                    .award
                    .map_or(result.verdict.name().into(), |points| format!("{points} awarded"))
            };
            let start = [student.name.clone(), self.points(student).to_string()];
            table.rows.push(
                start
                    .into_iter()
                    .chain(student.results.iter().map(cell))
                    .chain([student.files()])
                    .collect(),
            );
        }
        let passes_all = |student: &&StudentRecord| {
            student.results.iter().all(|result| result.verdict == Status::Agreed)
        };
        let passed = marked.into_iter().filter(passes_all).count();
        let tally = format!(
            "Hand-ins: {}. Passed every test: {passed}. Flagged for a look: {}.\n",
            self.students.len(),
            flagged.len()
        );
        let advice = flagged.into_iter().map(|student| self.advice(student, style));
        Vec::from_iter([table.render(style), tally].into_iter().chain(advice)).join("\n")
    }

    /// Why each of a student's tests is flagged, and the keys for all of them.
    fn advice(&self, student: &StudentRecord, style: Style) -> String {
        let flagged: Vec<_> =
            self.results(student).filter(|(_, result)| result.needs_review()).collect();
        let reason = |result: &'_ TestResult| {
            result.suspicion.clone().unwrap_or_else(|| result.fault.clone())
        };
        let mut text = String::new();
        for alike in flagged.chunk_by(|(_, first), (_, second)| reason(first) == reason(second)) {
            let tests =
                Vec::from_iter(alike.iter().map(|(test, _)| test.name.as_str())).join(" and ");
            text +=
                &style.paragraph(&format!("{}, in {tests}: {}", student.name, reason(alike[0].1)));
            text += "\n";
        }
        // JSON's strings are TOML's too.
        let table = format!("hand-in.{}", json!(student.name));
        let first_keys = &student.results[0].keys;
        let mut lines = Vec::new();
        if !first_keys.is_empty()
            && student
                .results
                .iter()
                .all(|result| result.needs_review() && result.keys == *first_keys)
        {
            lines.extend([format!("[{table}]")].into_iter().chain(first_keys.clone()));
        } else {
            for (test, result) in flagged.iter().filter(|(_, result)| !result.keys.is_empty()) {
                lines.extend(
                    [format!("[{table}.{}]", json!(test.name))]
                        .into_iter()
                        .chain(result.keys.clone()),
                );
            }
        }
        if !lines.is_empty() {
            // Set in, it is a block of code in Markdown.
            text += "It passes with this in the assignment:\n\n";
            text.extend(lines.iter().map(|line| format!("    {}\n", plain_text(line))));
        }
        text
    }
}
