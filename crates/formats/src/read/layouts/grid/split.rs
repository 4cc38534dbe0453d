//! Cuts a line into cells or rows, by whatever separates them.

use super::cell::Cell;
use crate::LARGEST_GRID;
use crate::read::text::pattern;

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A cell between bars may be filled out, as in `|___|_Q_|`.
pub(super) fn padded_cell(token: &str) -> Option<Cell> {
    let padded = pattern!(r"^\s*[_#*:.-]{1,2}([Q_#*.-])[_#*:.-]{0,2}\s*$");
    Cell::parse(token).or_else(|| Cell::parse(&padded.captures(token)?[1]))
}

/// Cuts a row into its cells, by whatever separates them.
pub(super) fn split(text: &str) -> Option<Vec<&str>> {
    let trimmed = text.trim();
    if let Some(inside) = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        let cells = inside.split(']').enumerate().map(|(index, cell)| match index {
            0 => Some(cell),
            _ => cell.trim_start().strip_prefix('['),
        });
        return cells.collect::<Option<_>>().filter(|_| !inside.trim().is_empty());
    } else if trimmed.contains(BARS) {
        return between_bars(trimmed).or_else(|| between_spaces(text));
    }
    let separator = [';', ',', '\t'].into_iter().find(|&separator| text.contains(separator));
    let cells = separator.map(|separator| text.split(separator).collect::<Vec<_>>());
    cells
        .filter(|cells| cells.iter().all(|cell| Cell::parse(cell).is_some()))
        .or_else(|| between_spaces(text))
}

fn between_bars(text: &str) -> Option<Vec<&str>> {
    let inside = text.strip_prefix(BARS).unwrap_or(text);
    let inside = inside.strip_suffix(BARS).unwrap_or(inside);
    let mut cells: Vec<_> = inside.split(BARS).collect();
    if inside.contains(['.', '_', '-', ' ', '0']) {
        // Each cell has bars of its own: `|Q||.|`.
        cells.retain(|cell| !cell.is_empty());
    }
    let is_cell = |cell: &&str| match cells.len() {
        1 => cell.trim().chars().count() <= 1 && Cell::parse(cell).is_some(),
        _ => padded_cell(cell).is_some(),
    };
    cells.iter().all(is_cell).then_some(cells)
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator =
        |mark: char| mark.is_whitespace() || ",;\"'`".contains(mark) || BARS.contains(&mark);
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Each word is a cell, or a run of cells with nothing between them.
fn between_spaces(text: &str) -> Option<Vec<&str>> {
    let count = words(text).count();
    let mut cells = Vec::new();
    let mut has_number = false;
    let mut has_inner_number = false;
    for (index, word) in words(text).enumerate() {
        let cell = Cell::parse(word).filter(|_| count > 1 || word.chars().nth(1).is_none());
        if cell.is_some() {
            let is_number = matches!(cell, Some(Cell::Number(_)));
            has_number |= is_number;
            has_inner_number |= is_number && (1..count - 1).contains(&index);
            cells.push(word);
        } else if is_run_of_cells(word) {
            cells.extend(word.split_inclusive(|_| true));
        } else {
            return None;
        }
    }
    // `--- 1 ---` is a heading, and `1 .Q..` is a row with its number.
    let is_heading = has_inner_number || (has_number && !text.contains(['Q', 'q', '♛', '♕', '.']));
    (!is_heading || cells.len() == count).then_some(cells)
}

/// Whether a word is several cells with nothing between them, such as `.Q..` or `0100`.
fn is_run_of_cells(word: &str) -> bool {
    let binary =
        pattern!(r"^([01]+|[01Qq#*xX]{3,}|[._·-]{2,}1[._·-]*|[._·-]*1[._·-]{2,}|[._·-]1[._·-])$");
    let serial = pattern!(r"^#1\d*$");
    if word.chars().any(|mark| Cell::of(mark).is_none()) {
        return false;
    } else if word.contains(|mark: char| mark.is_ascii_digit()) {
        return binary.is_match(word) && !serial.is_match(word);
    }
    let letters: Vec<_> =
        word.chars().filter(|&mark| mark.is_alphabetic() && !"QqXxOo".contains(mark)).collect();
    let is_slip_among_dots = letters.len() == 1 && word.matches(['.', '_', '-', '·']).count() >= 2;
    let is_queen_among_one_letter = letters.len() >= 3
        && word.replacen('Q', "", 1) == letters[0].to_string().repeat(letters.len())
        && word.contains('Q');
    letters.is_empty() || is_slip_among_dots || is_queen_among_one_letter
}

/// The rows of a board that stands on one line, as Java prints it: `.Q.., ...Q, Q..., ..Q.`.
pub(crate) fn several_rows(text: &str) -> Option<Vec<&str>> {
    let rows = || words(text).flat_map(|word| word.split('/')).filter(|row| !row.is_empty());
    let width = rows().next()?.chars().count();
    let is_row = |row: &str| row.chars().count() == width && is_run_of_cells(row);
    let narrowest = if text.contains(['0', '1']) { 3 } else { 2 };
    let is_board = (narrowest..=LARGEST_GRID).contains(&width);
    let has_other_queen = || rows().count() == width && text.contains(['1', '*', 'X']);
    let has_queen = text.contains(['Q', 'q', '♛', '♕']) || has_other_queen();
    let is_boxed = text.contains(BARS);
    (is_board && has_queen && !is_boxed && rows().nth(1).is_some() && rows().all(is_row))
        .then(|| rows().collect())
}

/// Whether the text is a line of a frame, or a separator such as MiniZinc's `==========`.
pub(crate) fn is_rule(text: &str) -> bool {
    let only_strokes = pattern!(r"^[-+=~`|: \t\u{2500}-\u{257f}]*$");
    // Dashes alone, or between bars, may be empty squares.
    let no_square = pattern!(r"[+=~`\u{2500}-\u{257f}--│┃║]|[|│┃║].*--|--.*[|│┃║]");
    only_strokes.is_match(text) && no_square.is_match(text)
}
