//! CSV that a spreadsheet can open safely.

use crate::{Table, plain_text};

/// A cell of somebody's text. It has no control characters, and never starts like a formula.
pub fn text(text: &str) -> String {
    let text = plain_text(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}

/// The header and the rows, which are all as long as it.
pub fn write(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    const CANNOT_FAIL: &str = "rows of one length, written to memory";
    let mut csv = ::csv::Writer::from_writer(Vec::new());
    csv.write_record(header).expect(CANNOT_FAIL);
    for row in rows {
        csv.write_record(row).expect(CANNOT_FAIL);
    }
    String::from_utf8_lossy(&csv.into_inner().expect(CANNOT_FAIL)).into()
}

impl Table {
    /// The header and the rows as CSV, in which no cell is a formula.
    pub fn to_csv(&self) -> String {
        let safe =
            |cells: &Vec<String>| -> Vec<_> { cells.iter().map(|cell| text(cell)).collect() };
        let header = safe(&self.header);
        let whole = |row| {
            safe(row)
                .into_iter()
                .chain(std::iter::repeat(String::new()))
                .take(header.len())
                .collect()
        };
        write(&header.iter().map(String::as_str).collect::<Vec<_>>(), self.rows.iter().map(whole))
    }
}
