//! A sheet as text. Every mark is a character, so colour only adds to it.

use nqueens_core::Square;

use super::diagram::{Diagram, Ground, Mark, SquareContent};
use super::shapes::{ink, paper};
use super::{Sheet, TextLayout};

pub(super) fn render(sheet: &Sheet, has_colour: bool) -> String {
    let mut paragraphs = vec![[std::slice::from_ref(&sheet.title), &sheet.preface].concat()];
    for diagram in &sheet.diagrams {
        let mut lines = Vec::new();
        lines.extend(Some(diagram.caption.clone()).filter(|caption| !caption.is_empty()));
        lines.extend(grid(diagram, sheet.text_layout, has_colour));
        if sheet.text_layout == TextLayout::Annotated && !diagram.notes.is_empty() {
            lines.push(String::new());
        }
        lines.extend(diagram.notes.iter().cloned());
        if !diagram.attacks.is_empty() {
            lines.extend([String::new(), "(Q) is attacked. The pairs are:".into()]);
        }
        lines.extend(diagram.attacks.iter().map(|attack| {
            format!("  {} and {}, along a {}", attack.first, attack.second, attack.line)
        }));
        paragraphs.push(lines);
    }
    let paragraphs: Vec<_> = paragraphs.iter().map(|lines| lines.join("\n") + "\n").collect();
    paragraphs.join("\n")
}

pub(super) fn grid(diagram: &Diagram, layout: TextLayout, has_colour: bool) -> Vec<String> {
    let is_annotated = layout == TextLayout::Annotated;
    let number_width = diagram.size.saturating_sub(1).to_string().len();
    let width = diagram.digits().max(if is_annotated { number_width } else { 1 });
    // Bare text has one space between its cells, but colour needs one on each side.
    let is_padded = is_annotated || has_colour;
    let mut lines = Vec::new();
    if is_annotated {
        let numbers: String =
            (0..diagram.size).map(|column| format!(" {column:width$} ")).collect();
        lines.push(format!("{:number_width$} {}", "", numbers.trim_end()));
    }
    for (row, cells) in diagram.rows().enumerate() {
        let mut line = if is_annotated { format!("{row:number_width$} ") } else { String::new() };
        for (column, &cell) in cells.iter().enumerate() {
            let text = match is_padded {
                true => format!("{:>1$}", bracketed(cell, is_annotated), width + 2),
                false => format!("{:>width$} ", symbol(cell)),
            };
            line += &if has_colour { paint(&text, Square::new(row, column), cell) } else { text };
        }
        lines.push(line.trim_end().into());
    }
    lines
}

fn symbol(cell: SquareContent) -> String {
    match cell.mark {
        Mark::Queen | Mark::AttackedQueen => "Q".into(),
        Mark::Number(number) => number.to_string(),
        Mark::Empty if cell.ground == Ground::Blocked => "#".into(),
        Mark::Empty => ".".into(),
    }
}

fn bracketed(cell: SquareContent, is_annotated: bool) -> String {
    let symbol = symbol(cell);
    match (cell.mark, cell.ground) {
        (Mark::AttackedQueen, _) => format!("({symbol})"),
        (_, Ground::Best | Ground::Given) if is_annotated => format!("[{symbol}]"),
        _ => symbol + " ",
    }
}

/// In the nearest of the 216 colours that every terminal has.
fn paint(text: &str, square: Square, cell: SquareContent) -> String {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    const FIRST: usize = 16;
    let level = |part: u8| (0..LEVELS.len()).min_by_key(|&level| LEVELS[level].abs_diff(part));
    let [ink, paper] = [ink(cell), paper(square, cell.ground)].map(|colour| {
        FIRST
            + colour
                .into_iter()
                .filter_map(level)
                .fold(0, |code, level| code * LEVELS.len() + level)
    });
    format!("\x1b[38;5;{ink};48;5;{paper}m{text}\x1b[0m")
}
