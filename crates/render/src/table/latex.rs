//! A table for LaTeX's package `booktabs`.

use super::content::Table;
use crate::{Style, slug};

/// About as many characters as fit across an article's page, with the gaps between columns.
const PAGE_WIDTH: usize = 78;
/// A float cannot be broken, so a longer table becomes several.
const PAGE_ROWS: usize = 36;

pub(super) fn render(table: &Table) -> String {
    let bands = table.bands(if table.labels > 0 { PAGE_WIDTH } else { usize::MAX });
    let mut parts = Vec::new();
    for columns in &bands {
        parts.extend(table.rows.chunks(PAGE_ROWS).map(|rows| tabular(table, columns, rows)));
    }
    let mut text = String::new();
    for (index, tabular) in parts.iter().enumerate() {
        let continued = if index > 0 { " (continued)" } else { "" };
        text += "\\begin{table}[htbp]\n\\centering\\footnotesize\n";
        text += &format!("\\caption{{{}{continued}}}\n", escape(&table.title));
        let part = if index > 0 { format!("-{}", index + 1) } else { String::new() };
        text += &format!("\\label{{tab:{}{part}}}\\smallskip\n{tabular}", slug(&table.title));
        if index + 1 == parts.len() {
            for note in &table.notes {
                text += &format!("\\par\\smallskip {}\n", escape(note));
            }
        }
        text += "\\end{table}\n";
    }
    text
}

fn tabular(table: &Table, columns: &[usize], rows: &[Vec<String>]) -> String {
    let alignment = |&column: &usize| if table.holds_numbers(column) { 'r' } else { 'l' };
    let alignments: String = columns.iter().map(alignment).collect();
    let mut text = format!("\\begin{{tabular}}{{{alignments}}}\n\\toprule\n");
    text += &line(&table.header, columns);
    text += "\\midrule\n";
    for row in rows {
        text += &match table.heading(row) {
            Some(heading) => {
                let span = columns.len();
                format!("\\multicolumn{{{span}}}{{l}}{{\\emph{{{}}}}} \\\\\n", escape(heading))
            }
            None if table.has_headings() => format!("\\quad {}", line(row, columns)),
            None => line(row, columns),
        };
    }
    text + "\\bottomrule\n\\end{tabular}\n"
}

pub(super) fn line(row: &[String], columns: &[usize]) -> String {
    let cell = |&column: &usize| row.get(column).map(|cell| escape(cell)).unwrap_or_default();
    columns.iter().map(cell).collect::<Vec<_>>().join(" & ") + " \\\\\n"
}

fn escape(text: &str) -> String {
    Style::Latex.escape(text)
}
