//! A table of words, in a frame or in Markdown.

use comfy_table::ColumnConstraint::LowerBoundary;
use comfy_table::presets::{ASCII_MARKDOWN, NOTHING, UTF8_FULL_CONDENSED};
use comfy_table::{CellAlignment, ContentArrangement, LineStyle, Width};

use super::content::Table;
use crate::style::Style;

pub(super) fn render(source: &Table, style: Style) -> String {
    let is_markdown = style == Style::Markdown;
    let mut table = comfy_table::Table::new();
    table.load_style(if is_markdown { ASCII_MARKDOWN } else { UTF8_FULL_CONDENSED });
    table.set_header(source.header.iter().map(|name| style.escape(name)));
    for row in &source.rows {
        match source.heading(row).filter(|_| is_markdown) {
            Some(heading) => table.add_row([format!("**{}**", style.escape(heading))]),
            None => table.add_row(row.iter().map(|cell| style.cell(cell))),
        };
    }
    if style.fits_terminal() {
        fit(source, &mut table);
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        if source.holds_numbers(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    let mut lines: Vec<_> = table.lines().collect();
    if is_markdown && source.labels > 0 {
        lines[1] = align_markdown(source, &lines[1]);
    }
    lines.join("\n")
}

/// Markdown aligns a column to the right if its rule ends in a colon.
fn align_markdown(source: &Table, rule: &str) -> String {
    let parts = rule.trim_matches('|').split('|').enumerate().map(|(index, dashes)| {
        if source.holds_numbers(index) {
            format!("{}:|", &dashes[1..])
        } else {
            format!("{dashes}|")
        }
    });
    format!("|{}", parts.collect::<String>())
}

/// A table that is wider than the terminal loses its frame, and wraps between words.
fn fit(source: &Table, table: &mut comfy_table::Table) {
    let Some(width) = table.width().map(usize::from) else { return };
    if table.lines().next().is_none_or(|top| top.chars().count() <= width) {
        return;
    }
    let longest_words = |with_header: bool| -> Vec<usize> {
        let rows = || source.rows.iter().chain(with_header.then_some(&source.header));
        let longest = |column| {
            let words =
                rows().filter_map(|row| row.get(column)).flat_map(|cell: &String| cell.split(' '));
            words.map(|word| word.chars().count()).max().unwrap_or(0)
        };
        (0..source.header.len()).map(longest).collect()
    };
    let fits = |words: &Vec<usize>| words.iter().sum::<usize>() + words.len() <= width + 1;
    let least = [true, false].map(longest_words).into_iter().find(fits).unwrap_or_default();
    table.load_style(NOTHING.header_separator(LineStyle::none().fill('─')));
    table.set_content_arrangement(ContentArrangement::Dynamic);
    for (index, column) in table.column_iter_mut().enumerate() {
        let gap = u16::from(index > 0);
        column.set_padding((gap, 0));
        if let Some(&word) = least.get(index) {
            column.set_constraint(LowerBoundary(Width::Fixed(word as u16 + gap)));
        }
    }
}
