//! Tables, and the ways to write them.

mod content;
mod document;
mod framed;
mod grid;
mod latex;

pub use content::Table;

use crate::Style;

impl Table {
    /// The title, the table and the notes, ending in a line break.
    pub fn render(&self, style: Style) -> String {
        let is_grid = self.labels > 0;
        let body = match style {
            Style::Latex => return latex::render(self),
            Style::Markdown => framed::render(self, style),
            _ if is_grid => grid::render(self, style),
            _ => framed::render(self, style),
        };
        let prose =
            |text: &String| if is_grid { style.paragraph(text) } else { style.escape(text) };
        let title = Some(&self.title).filter(|title| !title.is_empty()).map(prose);
        let parts: Vec<_> =
            title.into_iter().chain([body]).chain(self.notes.iter().map(prose)).collect();
        parts.join(style.line_break()) + "\n"
    }
}
