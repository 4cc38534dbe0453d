use nqueens_core::Task;

use super::figure::Figure;
use super::grids::Grid;
use super::key::{self, KeyEntry};
use super::{boards, convergence, seeds, threads, warnings};
use crate::{Report, Style, Table};

/// All that a reader needs of a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overview {
    /// Whether the solvers agree.
    pub headline: String,
    /// The grids. The notes of each begin with its conclusion.
    pub tables: Vec<Table>,
    /// Each mark or word that the tables use, with its meaning.
    pub key: Vec<(&'static str, &'static str)>,
    /// Reasons not to trust the figures, as words that follow "Warning:".
    pub warnings: Vec<String>,
    /// Where it was measured.
    pub machines: Vec<String>,
}

impl Report {
    /// The grids of time, as in [`overview`](Self::overview).
    pub fn tables(&self) -> Vec<Table> {
        self.overview(&[Figure::Time]).tables
    }

    /// For each task, a grid of solver against n or board for each of `figures`. A climb shows a few of its
    /// sizes, and begins with the founding algorithms side by side.
    pub fn overview(&self, figures: &[Figure]) -> Overview {
        let shows_time = figures.contains(&Figure::Time);
        // A free climb has few seeds at each size, and should stay short.
        let shows_seeds = !self.climbed || self.runs.is_some();
        let founders = Grid::of_founders(self).filter(|_| shows_time);
        let grids: Vec<_> = Task::EVERY.iter().flat_map(|&task| Grid::of(self, task)).collect();
        let mut tables = Vec::from_iter(founders.iter().map(|grid| grid.founders_table(self)));
        for grid in &grids {
            for &figure in figures {
                tables.extend(match figure {
                    Figure::Convergence => convergence::tables(grid),
                    _ => grid.tables(figure),
                });
            }
            tables.extend(threads::table(grid));
            tables.extend(
                figures
                    .iter()
                    .filter(|_| shows_seeds)
                    .filter_map(|&figure| seeds::table(grid, figure)),
            );
        }
        tables.extend(boards::answers(self));
        let shown: Vec<_> = founders.iter().chain(&grids).collect();
        Overview {
            headline: self.headline(),
            key: key::key(&tables, figures),
            warnings: warnings::noise(&shown, figures).into_iter().chain(self.warnings()).collect(),
            machines: self.machines(),
            tables,
        }
    }
}

impl Overview {
    /// All of it as text, ending in a line break.
    pub fn render(&self, style: Style) -> String {
        let paragraphs = |texts: Vec<String>| {
            let paragraphs: Vec<_> = texts.iter().map(|text| style.paragraph(text)).collect();
            paragraphs.join(style.line_break()) + "\n"
        };
        let warnings = self.warnings.iter().map(|warning| format!("Warning: {warning}"));
        let mut parts = Vec::new();
        if style == Style::Latex {
            parts.push("% Paste this into a document that has \\usepackage{booktabs}.\n".into());
        }
        parts.push(paragraphs([self.headline.clone()].into_iter().chain(warnings).collect()));
        parts.extend(self.tables.iter().map(|table| table.render(style)));
        if !self.tables.is_empty() {
            parts.push(self.render_key(style));
        }
        parts.push(paragraphs(self.machines.clone()));
        parts.join("\n")
    }

    fn render_key(&self, style: Style) -> String {
        let widest = self.key.iter().map(|(term, _)| term.chars().count()).max().unwrap_or(0);
        let entry = |&(term, meaning): &KeyEntry| {
            let [term_text, meaning_text] = [term, meaning].map(|text| style.escape(text));
            match style {
                Style::Markdown => format!("- `{term}`: {meaning_text}\n"),
                Style::Latex => format!("\\item[{{{term_text}}}] {meaning_text}\n"),
                _ => style.hanging(&format!("  {term:widest$}  "), meaning) + "\n",
            }
        };
        let entries: String = self.key.iter().map(entry).collect();
        match style {
            Style::Markdown => format!("Key\n\n{entries}"),
            Style::Latex => format!("\\begin{{description}}\n{entries}\\end{{description}}\n"),
            _ => format!("Key\n{entries}"),
        }
    }
}
