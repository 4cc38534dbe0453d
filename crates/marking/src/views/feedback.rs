//! What a student sees. Of a hidden test, that is only its name and its points.

use std::collections::HashSet;

use nqueens_compare::{Status, Style, plain_text};

use crate::marks::{Marks, Outcome, Sheet};

/// In bytes, with room for a number and the ending.
const LONGEST_FILE_NAME: usize = 200;
const TO_BE_REVIEWED: &str =
    "We could not tell whether it is right, so it is flagged for your teacher to look at.";

impl Outcome {
    /// Plain text, whose lines are to be kept as they are.
    pub(super) fn for_student(&self) -> String {
        let note = self.remarks.note.iter().map(|note| plain_text(note) + "\n");
        match self.is_hidden {
            true => String::new(),
            false => self.explanations.iter().cloned().chain(note).collect::<Vec<_>>().join("\n"),
        }
    }

    pub(super) fn summary_for_student(&self) -> &'static str {
        match self.verdict {
            Status::Agreed => "Passed.",
            _ if self.needs_review() => TO_BE_REVIEWED,
            _ => "Not passed.",
        }
    }
}

impl Marks {
    /// A page in Markdown for each hand-in, with the name of its file. No two names differ only in
    /// case, and any system takes each.
    pub fn feedback(&self) -> Vec<(String, String)> {
        let mut taken = HashSet::new();
        let page = |sheet: &Sheet| {
            let stem = file_stem(&sheet.name);
            let mut names =
                [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem} ({number})")));
            let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
            (name + ".md", self.page(sheet))
        };
        self.sheets.iter().map(page).collect()
    }

    fn page(&self, sheet: &Sheet) -> String {
        let escape = |text: &str| Style::Markdown.escape(text);
        let mut page = format!(
            "# {}: {} of {} points\n",
            escape(&sheet.name),
            sheet.points(),
            self.max_points
        );
        for outcome in &sheet.outcomes {
            page += &format!(
                "\n## {}: {} of {}\n\n{}\n",
                escape(&outcome.test),
                outcome.points(),
                outcome.max_points,
                outcome.summary_for_student()
            );
            // Set in, it is a block of code, which nothing in it can end.
            let block: String =
                outcome.for_student().lines().map(|line| format!("    {line}\n")).collect();
            if !block.is_empty() {
                page += &format!("\n{block}");
            }
        }
        page
    }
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
