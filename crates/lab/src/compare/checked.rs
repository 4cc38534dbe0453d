use std::fmt;

use nqueens_compare::{Agreement, Status};
use nqueens_render::Style;

/// The characters that a fault may take in the table of a class, on a terminal or in plain text.
const WIDEST_FAULT: usize = 60;

/// The result of a [`Check`](crate::Check). As text it is what `nqueens check` prints.
#[derive(Clone, Debug)]
pub struct Checked {
    /// Every verdict, with the command's JSON and CSV.
    pub agreement: Agreement,
    pub(super) programs: usize,
}

impl Checked {
    /// Whether there were answers, and all of them right.
    pub fn passed(&self) -> bool {
        self.agreement.status() == Status::Agreed
    }

    /// The tables, each fault with its witnesses, and the conclusion. A class of programs gets a row
    /// for each.
    pub fn render(&self, style: Style) -> String {
        match style {
            Style::Markdown if self.programs > 0 => self.class(style, usize::MAX),
            _ if self.programs > 1 => self.class(style, WIDEST_FAULT),
            _ => self.in_full(style),
        }
    }

    fn in_full(&self, style: Style) -> String {
        let agreement = &self.agreement;
        let mut parts: Vec<_> =
            agreement.tables().iter().map(|table| table.render(style)).collect();
        // Indented, an explanation is a block of code in Markdown.
        let indent = if style == Style::Markdown { "    " } else { "" };
        for explanation in agreement.explanations() {
            parts.push(explanation.lines().map(|line| format!("{indent}{line}\n")).collect());
        }
        parts.push(agreement.conclusion().iter().map(|line| style.escape(line) + "\n").collect());
        parts.join("\n")
    }

    fn class(&self, style: Style, widest_fault: usize) -> String {
        let table = self.agreement.class_table(widest_fault).render(style);
        format!("{table}\n{}\n", self.agreement.class_conclusion())
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Style::Plain))
    }
}
