use std::ops::Range;

/// The space between two columns.
pub(super) const GAP: usize = 2;
/// How far the rows of a group are set in from its heading.
pub(super) const INDENT: usize = 2;

/// A table of text. Whatever the text is, it stays text when it is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The line above it.
    pub title: String,
    /// The names of the columns.
    pub header: Vec<String>,
    /// The cells.
    pub rows: Vec<Vec<String>>,
    /// The lines below it.
    pub notes: Vec<String>,
    /// If this is not 0, the table is a *grid* of numbers, whose first so many columns say what each
    /// row is about. A grid has no frame and never breaks a cell. A wide one is written in bands,
    /// one below the other, and a narrow terminal gets fewer of its columns.
    pub labels: usize,
}

impl Table {
    /// A table with no rows yet.
    pub fn new(title: impl Into<String>, header: impl IntoIterator<Item: Into<String>>) -> Self {
        Self {
            title: title.into(),
            header: header.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    /// In a grid, a row of just one cell is the heading of the rows below it.
    pub fn heading<'a>(&self, row: &'a [String]) -> Option<&'a str> {
        match row {
            [heading] if self.labels > 0 && self.header.len() > 1 => Some(heading),
            _ => None,
        }
    }

    pub(super) fn has_headings(&self) -> bool {
        self.rows.iter().any(|row| self.heading(row).is_some())
    }

    /// Whether a column is aligned to the right.
    pub(super) fn holds_numbers(&self, column: usize) -> bool {
        let is_number = |cell: &String| {
            let is_list =
                cell.contains(' ') && cell.chars().all(|letter| "0123456789 ".contains(letter));
            let starts_so = |first: char| first.is_ascii_digit() || "±≥–".contains(first);
            cell.chars().next().is_none_or(starts_so) && !is_list
        };
        // A name may start with a digit too, as `01-ada.py` does.
        let is_name = |cell: &String| cell.contains(|letter: char| letter.is_alphabetic());
        let holds_names = column == 0 && self.cells(column).all(is_name);
        (1..=column).contains(&self.labels) || !holds_names && self.cells(column).all(is_number)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| row.get(column))
    }

    /// The characters that these columns take side by side.
    pub(super) fn width(&self, columns: impl IntoIterator<Item = usize>) -> usize {
        let width = |column| {
            let cells = self.cells(column).chain(self.header.get(column));
            let widths = cells.map(|cell| textwrap::core::display_width(cell));
            let indent = if column == 0 && self.has_headings() { INDENT } else { 0 };
            indent + widths.max().unwrap_or(0) + GAP
        };
        columns.into_iter().map(width).sum::<usize>().saturating_sub(GAP)
    }

    pub(super) fn label_columns(&self) -> Range<usize> {
        0..self.labels.min(self.header.len())
    }

    /// The columns of each band: the labels, and as many others as fit beside them.
    pub(super) fn bands(&self, width: usize) -> Vec<Vec<usize>> {
        let labels: Vec<_> = self.label_columns().collect();
        let mut bands = Vec::new();
        let mut band = labels.clone();
        for column in labels.len()..self.header.len() {
            let fits = self.width(band.iter().copied().chain([column])) <= width;
            if !fits && band.len() > labels.len() {
                bands.push(std::mem::replace(&mut band, labels.clone()));
            }
            band.push(column);
        }
        bands.push(band);
        bands
    }
}
