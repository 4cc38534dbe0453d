//! What a student sees. Of a hidden test, that is only its name and its points.

use std::collections::HashSet;

use nqueens_compare::Status;
use nqueens_render::{Style, plain_text};

use crate::records::{Records, StudentRecord, TestOutline, TestResult};

/// In bytes, with room for a number and the ending.
const LONGEST_FILE_NAME: usize = 200;
const TO_BE_REVIEWED: &str =
    "We could not tell whether it is right, so it is flagged for your teacher to look at.";

impl TestResult {
    /// Plain text, whose lines are to be kept as they are.
    pub(super) fn details(&self, test: &TestOutline) -> String {
        let note = self.note.iter().map(|note| plain_text(note) + "\n");
        let parts = self.explanations.iter().cloned().chain(note).filter(|_| !test.hidden);
        Vec::from_iter(parts).join("\n")
    }

    /// A sentence or two, with the teacher's comment.
    pub(super) fn summary(&self) -> String {
        let verdict = match self.verdict {
            _ if self.award.is_some() => "Your teacher has given these points.",
            _ if self.needs_review() => TO_BE_REVIEWED,
            Status::Agreed => "Passed.",
            _ => "Not passed.",
        };
        Vec::from_iter([verdict].into_iter().chain(self.comment.as_deref())).join(" ")
    }
}

impl Records {
    /// A page in Markdown for each student, with the name of its file.
    pub fn pages(&self) -> Vec<(String, String)> {
        let names = page_names(&Vec::from_iter(self.names()));
        names.into_iter().zip(self.students.iter().map(|student| self.page(student))).collect()
    }

    fn page(&self, student: &StudentRecord) -> String {
        let escape = |text: &str| Style::Markdown.escape(text);
        let mut page = format!(
            "# {}: {} of {} points\n",
            escape(&student.name),
            self.points(student),
            self.max_points()
        );
        let files = Some(student.files())
            .filter(|files| !files.is_empty())
            .map(|files| format!("Marked: {files}"));
        let comment = student
            .comment
            .iter()
            .flat_map(|comment| comment.lines())
            .filter(|line| !line.is_empty());
        page.extend(
            files.as_deref().into_iter().chain(comment).map(|line| format!("\n{}\n", escape(line))),
        );
        for (test, result) in self.results(student) {
            page += &format!(
                "\n## {}: {} of {}\n\n{}\n",
                escape(&test.name),
                result.points(test),
                test.points,
                escape(&result.summary())
            );
            // Set in, it is a block of code, which nothing in it can end.
            let block: String =
                result.details(test).lines().map(|line| format!("    {line}\n")).collect();
            if !block.is_empty() {
                page += &format!("\n{block}");
            }
        }
        page
    }
}

/// The file name of each student's page. No two differ only in case, any system takes each, and the
/// order of the students does not matter.
pub(crate) fn page_names(students: &[&str]) -> Vec<String> {
    let mut order: Vec<_> = (0..students.len()).collect();
    order.sort_by_key(|&index| students[index]);
    let mut taken = HashSet::new();
    let mut pages = vec![String::new(); students.len()];
    for index in order {
        let stem = file_stem(students[index]);
        let mut names =
            [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem} ({number})")));
        pages[index] =
            names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default() + ".md";
    }
    pages
}

fn file_stem(name: &str) -> String {
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let safe = name.replace(|sign: char| sign.is_control() || r#"/\:*?"<>|"#.contains(sign), "_");
    let stem = safe[..safe.floor_char_boundary(LONGEST_FILE_NAME)].trim_matches(['.', ' ']);
    let first_word = stem
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches(|digit: char| digit.is_ascii_digit());
    let is_reserved = stem.is_empty() || DEVICES.contains(&first_word.to_lowercase().as_str());
    if is_reserved { format!("_{stem}") } else { stem.into() }
}
