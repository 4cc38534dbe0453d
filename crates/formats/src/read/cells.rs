//! A piece of text as a row of a grid.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Queen,
    Empty,
    /// `-`: empty, unless the row is a ruled line.
    Dash,
    /// Nothing between two separators: empty, unless it is a spreadsheet's margin.
    Blank,
    Blocked,
    /// `*`, a queen to some and a blocked square to others.
    Star,
    /// `x`, likewise.
    Cross,
}

const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub(super) fn cell(token: &str) -> Option<Cell> {
    Some(match token.trim_matches([' ', '\n', '"', '\'']) {
        "" => Cell::Blank,
        "Q" | "q" | "♛" | "♕" | "1" | "1.0" => Cell::Queen,
        "." | "_" | "0" | "0.0" | "·" | "□" => Cell::Empty,
        "-" => Cell::Dash,
        "#" => Cell::Blocked,
        "*" => Cell::Star,
        "x" | "X" => Cell::Cross,
        _ => return None,
    })
}

pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(start, character)| &text[start..start + character.len_utf8()])
}

/// Cuts a row into its cells, by whatever separates them.
pub(super) fn split(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let trimmed = text.trim();
    if trimmed.contains(BARS) {
        let inside = trimmed.strip_prefix(BARS).unwrap_or(trimmed);
        let inside = inside.strip_suffix(BARS).unwrap_or(inside);
        // Bars stand between all the cells, or just round the row.
        return if inside.contains(BARS) { Box::new(inside.split(BARS)) } else { split(inside) };
    }
    if let Some(separator) =
        [';', ',', '\t'].into_iter().find(|&separator| text.contains(separator))
    {
        let mut filled = text.split(separator).filter(|cell| !cell.trim().is_empty());
        return match (filled.next(), filled.next()) {
            // A whole row in one cell of a spreadsheet, or indented by a tab.
            (Some(only), None)
                if cell(only).is_none() && split(only).all(|token| cell(token).is_some()) =>
            {
                split(only)
            }
            _ => Box::new(text.split(separator)),
        };
    }
    let bare = trimmed.trim_matches(['"', '\'']);
    let marks = || characters(bare).filter(|character| !character.trim().is_empty());
    let is_spaced = bare.contains([' ', '\n'])
        && (bare.contains(['0', '1']) || marks().any(|mark| cell(mark).is_none()));
    if is_spaced { Box::new(bare.split_whitespace()) } else { Box::new(marks()) }
}

/// The cells, if the text holds nothing else.
pub(super) fn row(text: &str) -> Option<Vec<Cell>> {
    let mut cells: Vec<_> = split(text).map(cell).collect::<Option<_>>()?;
    if cells.iter().any(|cell| matches!(cell, Cell::Empty | Cell::Dash)) || text == "q\t" {
        let end = cells.iter().rposition(|&cell| cell != Cell::Blank)?;
        let start = cells.iter().position(|&cell| cell != Cell::Blank)?;
        // Where empty squares have a mark, blanks at the ends are margins. So is the tab that
        // `pepcoding` puts after the lone queen of n = 1.
        cells = cells[start..=end].to_vec();
    }
    Some(cells).filter(|cells| !cells.is_empty())
}

/// Whether the text is a line of a frame, or a separator such as MiniZinc's `==========`.
pub(super) fn is_rule(text: &str) -> bool {
    let is_stroke = |character: char| {
        matches!(character, '+' | '=' | '~' | '\u{2500}'..='\u{257f}') && !BARS.contains(&character)
    };
    let is_part = |character| {
        is_stroke(character) || matches!(character, '-' | ' ' | ':') || BARS.contains(&character)
    };
    text.chars().all(is_part)
        && (text.chars().any(is_stroke) || text.contains(BARS) && text.contains("---"))
}
