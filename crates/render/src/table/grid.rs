//! A grid of numbers as text.

use comfy_table::presets::NOTHING;
use comfy_table::{CellAlignment, LineStyle};

use super::content::{GAP, INDENT, Table};
use crate::style::{Style, USUAL_WIDTH};

pub(super) fn render(table: &Table, style: Style) -> String {
    let width = style.width();
    let mut left_out = Vec::new();
    let mut bands = Vec::new();
    for mut columns in table.bands(width.max(USUAL_WIDTH)) {
        while table.width(columns.iter().copied()) > width && columns.len() > table.labels + 1 {
            let column = least_telling(table, &columns[table.labels..]);
            columns.retain(|&kept| kept != column);
            left_out.push(column);
        }
        bands.push(band(table, &columns, style));
    }
    let mut text = bands.join("\n\n");
    if !left_out.is_empty() {
        left_out.sort_unstable();
        let names: Vec<_> = left_out.iter().map(|&column| table.header[column].as_str()).collect();
        text += "\n";
        text += &style.paragraph(&format!("(Too narrow for: {}.)", names.join("; ")));
    }
    text
}

/// The column to drop first: one that the notes do not speak of, from the right.
fn least_telling(table: &Table, columns: &[usize]) -> usize {
    let is_spoken_of = |column: usize| {
        let name = format!("At {}, ", table.header[column]);
        table.notes.iter().any(|note| note.contains(&name))
    };
    let last = columns[columns.len() - 1];
    columns.iter().copied().rfind(|&column| !is_spoken_of(column)).unwrap_or(last)
}

fn band(source: &Table, columns: &[usize], style: Style) -> String {
    let indent = " ".repeat(if source.has_headings() { INDENT } else { 0 });
    let mut table = comfy_table::Table::new();
    table.load_style(NOTHING.header_separator(LineStyle::none().fill('─')));
    table.set_header(columns.iter().map(|&column| style.escape(&source.header[column])));
    for row in &source.rows {
        let cell = |&column: &usize| {
            let content = row.get(column).map_or("", String::as_str);
            let is_indented = column == 0 && source.heading(row).is_none();
            if is_indented {
                style.cell(&format!("{indent}{content}"))
            } else {
                style.cell(content)
            }
        };
        table.add_row(columns.iter().map(cell));
    }
    for (column, &index) in table.column_iter_mut().zip(columns) {
        column.set_padding((if index == 0 { 0 } else { GAP as u16 }, 0));
        if source.holds_numbers(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
