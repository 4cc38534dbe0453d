//! Numbers that a spreadsheet has saved: its header must be obeyed, and no damaged row skipped.

use crate::read::error::{ReadError, Result};
use crate::read::layouts::list;
use crate::read::prose::{Meaning, Sentence};
use crate::read::sheet::ScannedText;
use crate::read::text::{Span, pattern, pattern_for, quote};

/// Whether the line names the columns of a table, as `col,row` or `c1,c2,c3,c4` does. A header that
/// puts the column first is obeyed, and one that starts with a column of ids is refused.
pub(super) fn is_header(line: Span<'_>, sheet: &mut ScannedText) -> Result<bool> {
    if !line.text.contains(char::is_alphabetic) {
        return Ok(false);
    }
    let column_first = pattern!(r"(?i)^\W*(c|\w*col[\w ]*)\W+(r|\w*row[\w ]*)\W*$");
    let id_first = pattern!(
        r#"(?i)^"?(\w*id|no\.?|nr|#|index|number|solution|run)"?([,;\t] ?"?[a-z][\w ]*"?){3,}$"#
    );
    let numbered = pattern!(r"(?i)^\W*([a-z_]+) ?[01]\W+([a-z_]+) ?[12](\W+[a-z_]+ ?\d+)+\W*$");
    if id_first.is_match(line.text) {
        let message =
            format!("the first column under {} is no part of a placement", quote(line.text));
        return Err(line.place.error(message + "; remove that column"));
    }
    let is_column_first = column_first.is_match(line.text) && !line.text.contains(char::is_numeric);
    sheet.has_column_first |= is_column_first;
    Ok(is_column_first
        || sheet.found.is_empty()
            && numbered.captures(line.text).is_some_and(|names| names[1] == names[2]))
}

/// The error for a line that is prose only because a cell is damaged or missing, such as `4,n/a`,
/// `O,1` or `4,`. It applies if the text has such rows of numbers.
pub(super) fn damaged_row(line: Span<'_>, sentence: &Sentence) -> Option<ReadError> {
    let short = pattern!(r"^(.{1,2}|.{0,3}\d.{0,3})$");
    let missing = pattern!(r"(?i)^(#?n/?a|nan|#[a-z/0]+[!?]|\?+)$");
    let serial = pattern!(r"^[^\w,;]*\d+[^\w,;]*$");
    let cells = || list::tokens(line.text);
    let has_separator = line.text.contains([',', ';', '\t']);
    let mut meanings = sentence.figures.iter().map(|figure| figure.meaning);
    let has_unexplained_number = meanings.any(|it| matches!(it, Meaning::Loose | Meaning::Bare));
    let is_short_row = has_separator && cells().count() <= 3;
    let has_only_cells = cells().all(|cell| short.is_match(cell) || missing.is_match(cell));
    let is_damaged = has_unexplained_number || cells().any(|cell| missing.is_match(cell));
    if !is_damaged || !(is_short_row || has_only_cells) || serial.is_match(line.text) {
        return None;
    }
    let error = match cells().find(|cell| list::number(cell).is_none()) {
        Some(cell) => line.error(cell, format!("{} is no row or column number", quote(cell))),
        None => line.place.error(format!("{} lacks a number", quote(line.text))),
    };
    Some(error.or_ignore(pattern_for(line)))
}
