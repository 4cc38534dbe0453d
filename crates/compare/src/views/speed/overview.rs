use nqueens_core::Task;

use super::grids::MeasureGrid;
use super::key::{self, KeyEntry};
use super::measure::Measure;
use super::{boards, convergence, seeds, threads, warnings};
use crate::Report;
use nqueens_render::{Style, Table, plain_text};

/// All that a reader needs of a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overview {
    /// Whether the solvers agree.
    pub headline: String,
    /// A sentence for each solver that could not take part.
    pub left_out: Vec<String>,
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
        self.overview(&[Measure::Time]).tables
    }

    /// For each task, a grid of solver against n or board for each of `figures`. A climb shows a few of its
    /// sizes, and begins with the founding algorithms side by side.
    pub fn overview(&self, measures: &[Measure]) -> Overview {
        let shows_time = measures.contains(&Measure::Time);
        // A free climb has few seeds at each size, and should stay short.
        let shows_seeds = !self.climbed || self.runs.is_some();
        let founders = MeasureGrid::of_founders(self).filter(|_| shows_time);
        let grids: Vec<_> =
            Task::EVERY.iter().flat_map(|&task| MeasureGrid::of(self, task)).collect();
        let mut tables = Vec::from_iter(founders.iter().map(|grid| grid.founders_table(self)));
        for grid in &grids {
            for &measure in measures {
                tables.extend(match measure {
                    Measure::Convergence => convergence::tables(grid),
                    _ => grid.tables(measure),
                });
            }
            tables.extend(threads::table(grid));
            tables.extend(
                measures
                    .iter()
                    .filter(|_| shows_seeds)
                    .filter_map(|&measure| seeds::table(grid, measure)),
            );
        }
        tables.extend(boards::answers(self));
        let shown: Vec<_> = founders.iter().chain(&grids).collect();
        Overview {
            headline: self.headline(),
            left_out: self.left_out.clone(),
            key: key::key(&tables, measures),
            warnings: warnings::noise(&shown, measures)
                .into_iter()
                .chain(self.warnings())
                .collect(),
            machines: self.machines(),
            tables,
        }
    }
}

impl Overview {
    /// All of it as text, ending in a line break.
    pub fn render(&self, style: Style) -> String {
        if style == Style::Latex {
            return self.to_latex();
        }
        let paragraphs = |texts: Vec<String>| {
            let paragraphs: Vec<_> = texts.iter().map(|text| style.paragraph(text)).collect();
            paragraphs.join(style.line_break()) + "\n"
        };
        let warnings = self.warnings.iter().map(|warning| format!("Warning: {warning}"));
        let mut parts = Vec::new();
        parts.push(paragraphs(
            [self.headline.clone()]
                .into_iter()
                .chain(self.left_out.clone())
                .chain(warnings)
                .collect(),
        ));
        parts.extend(self.tables.iter().map(|table| table.render(style)));
        if !self.tables.is_empty() {
            parts.push(self.render_key(style));
        }
        parts.push(paragraphs(self.machines.clone()));
        parts.join("\n")
    }

    /// Only floats, so that it can be pasted anywhere. Each explains its own marks, and what holds
    /// for them all is in comments.
    fn to_latex(&self) -> String {
        let warnings = self.warnings.iter().map(|warning| format!("Warning: {warning}"));
        let remarks = [
            r"Paste this into a document that has \usepackage{booktabs}.".into(),
            self.headline.clone(),
        ];
        let remarks = remarks
            .into_iter()
            .chain(self.left_out.clone())
            .chain(warnings)
            .chain(self.machines.iter().cloned());
        let mut latex: String = remarks.map(|line| format!("% {}\n", plain_text(&line))).collect();
        for table in &self.tables {
            let mut table = table.clone();
            let marks = key::key(std::slice::from_ref(&table), &[]);
            table.notes.extend(marks.iter().map(|(term, meaning)| format!("{term}: {meaning}.")));
            latex += &format!("\n{}", table.render(Style::Latex));
        }
        latex
    }

    fn render_key(&self, style: Style) -> String {
        let widest = self.key.iter().map(|(term, _)| term.chars().count()).max().unwrap_or(0);
        let entry = |&(term, meaning): &KeyEntry| match style {
            Style::Markdown => format!("- `{term}`: {}\n", style.escape(meaning)),
            _ => style.hanging(&format!("  {term:widest$}  "), meaning) + "\n",
        };
        let entries: String = self.key.iter().map(entry).collect();
        match style {
            Style::Markdown => format!("Key\n\n{entries}"),
            _ => format!("Key\n{entries}"),
        }
    }
}
