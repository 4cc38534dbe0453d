//! Canvas's exported gradebook, or Moodle's grading worksheet, with our marks filled in.

use std::collections::{HashMap, HashSet};

use csv::{ByteRecord, ReaderBuilder, WriterBuilder};
use encoding_rs::{Encoding, UTF_8};

use crate::assignment::Assignment;
use crate::records::Records;
use crate::roll::Roll;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Why a roster cannot be filled in.
#[derive(Debug, thiserror::Error)]
pub enum RosterError {
    /// It is no CSV.
    #[error(transparent)]
    Csv(#[from] csv::Error),
    /// It has no column of the first name, or several. The second text lists those that it has.
    #[error("it has no single column {0:?}; --column names the one for this assignment, of {1}")]
    Column(String, String),
    /// The hand-ins have no ids.
    #[error(
        "the hand-ins have no ids to match it by; they need to come from Canvas's or Moodle's download"
    )]
    NoIds,
    /// It has none of the students' ids.
    #[error(
        "none of the hand-ins' ids is in its column {0:?}; export it from the course that the download is from"
    )]
    NoMatch(String),
}

/// A platform's own sheet. Its cells are kept as bytes, so that those we do not fill in stay as they are.
pub struct Roster {
    /// The header is the first.
    rows: Vec<ByteRecord>,
    delimiter: u8,
    has_byte_order_mark: bool,
    /// Canvas has a column `ID`. Moodle's first column ends in the id, whatever the site's language.
    id_column: Option<usize>,
    column: usize,
}

fn text(cell: &[u8]) -> String {
    String::from_utf8_lossy(cell).trim().into()
}

impl Roster {
    /// `column` is the title of the column to fill in. Canvas adds a number to that, as in
    /// `Lab 3 (1207)`, which may be left out.
    pub fn read(bytes: &[u8], column: &str, roll: &Roll) -> Result<Self, RosterError> {
        let has_byte_order_mark = Encoding::for_bom(bytes).is_some();
        let decoded = UTF_8.decode(bytes).0;
        let bytes = if has_byte_order_mark { decoded.as_bytes() } else { bytes };
        let header = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let uses = |delimiter: &u8| header.iter().filter(|&byte| byte == delimiter).count();
        let delimiter = [b'\t', b';', b','].into_iter().max_by_key(uses).unwrap_or(b',');
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(bytes);
        let rows: Vec<_> = reader.into_byte_records().collect::<Result<_, _>>()?;
        let titles: Vec<_> = rows.first().into_iter().flatten().map(text).collect();
        let wanted = column.to_ascii_lowercase();
        let is_number = |rest: &str| {
            rest.trim_matches([' ', '(', ')']).parse::<u64>().is_ok() && rest.ends_with(')')
        };
        let is_wanted = |title: &str| {
            let title = title.to_ascii_lowercase();
            title.strip_prefix(&wanted).is_some_and(|rest| rest.is_empty() || is_number(rest))
        };
        let found: Vec<_> = (0..titles.len()).filter(|&index| is_wanted(&titles[index])).collect();
        let [column] = found[..] else {
            return Err(RosterError::Column(column.into(), format!("{titles:?}")));
        };
        let id_column = titles.iter().position(|title| title.eq_ignore_ascii_case("ID"));
        let roster = Self { rows, delimiter, has_byte_order_mark, id_column, column };
        let ids: HashSet<_> =
            roll.students.iter().filter_map(|student| student.id.clone()).collect();
        let has_a_student = roster.students().any(|(id, _)| ids.contains(&id));
        match has_a_student {
            _ if ids.is_empty() => Err(RosterError::NoIds),
            // A latecomer who is not on it is reported with the marks.
            false if ids.len() > 1 => {
                Err(RosterError::NoMatch(titles[id_column.unwrap_or(0)].clone()))
            }
            _ => Ok(roster),
        }
    }

    fn id_of(&self, row: &ByteRecord) -> Option<String> {
        let cell = text(row.get(self.id_column.unwrap_or(0))?);
        let digits = cell.rsplit(|sign: char| !sign.is_ascii_digit()).next()?;
        let id = if self.id_column.is_some() { &cell } else { digits };
        (!id.is_empty()).then(|| id.into())
    }

    /// The id and the name in each student's row.
    fn students(&self) -> impl Iterator<Item = (String, String)> {
        let name_columns = self.id_column.map_or(1..2, |id| 0..id);
        let name = move |row: &ByteRecord| {
            Vec::from_iter(name_columns.clone().filter_map(|index| row.get(index)).map(text))
                .join(" ")
        };
        self.rows.iter().skip(1).filter_map(move |row| Some((self.id_of(row)?, name(row))))
    }

    /// The sheet with the points of each student who is not flagged.
    pub(crate) fn filled(&self, records: &Records) -> Vec<u8> {
        const CANNOT_FAIL: &str = "it is written to memory";
        let marked = records.students.iter().filter(|student| !student.needs_review());
        let points: HashMap<_, _> = marked
            .filter_map(|student| Some((student.id.clone()?, records.points(student))))
            .collect();
        let start = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { &[] };
        let mut writer = WriterBuilder::new()
            .flexible(true)
            .delimiter(self.delimiter)
            .from_writer(start.to_vec());
        for (index, row) in self.rows.iter().enumerate() {
            let mut cells: Vec<_> = row.iter().map(<[u8]>::to_vec).collect();
            if let Some(points) =
                self.id_of(row).filter(|_| index > 0).and_then(|id| points.get(&id))
            {
                cells.resize(cells.len().max(self.column + 1), Vec::new());
                // Where a semicolon parts the cells, the comma is the decimal mark.
                cells[self.column] = points
                    .to_string()
                    .replace('.', if self.delimiter == b';' { "," } else { "." })
                    .into();
            }
            writer.write_record(cells).expect(CANNOT_FAIL);
        }
        writer.into_inner().expect(CANNOT_FAIL)
    }

    /// A sentence, if the sheet gives this assignment another maximum than our tests do.
    pub fn other_maximum(&self, assignment: &Assignment) -> Option<String> {
        let is_titled = |cell: &[u8], title: &str| text(cell).eq_ignore_ascii_case(title);
        let canvas = self
            .rows
            .iter()
            .find(|row| row.get(0).is_some_and(|cell| is_titled(cell, "Points Possible")))
            .and_then(|row| row.get(self.column));
        let moodle = || {
            self.rows
                .get(1)?
                .get(self.rows[0].iter().position(|cell| is_titled(cell, "Maximum Grade"))?)
        };
        let theirs: f64 = text(canvas.or_else(moodle)?).replace(',', ".").parse().ok()?;
        let ours = Records { tests: assignment.outlines(), students: Vec::new() }.max_points();
        (theirs != ours).then(|| format!("the roster has a maximum of {theirs} points, and the tests are worth {ours}; points are filled in unscaled"))
    }

    /// Sentences that list who handed in nothing, who is not on the sheet, and whose cell is left.
    pub fn remarks(&self, records: &Records) -> Vec<String> {
        let on_sheet: HashSet<_> = self.students().map(|(id, _)| id).collect();
        let marked: HashSet<_> =
            records.students.iter().filter_map(|student| student.id.as_ref()).collect();
        let absent = self
            .students()
            .filter(|(id, _)| !marked.contains(id))
            .map(|(id, name)| format!("{name} ({id})"));
        let (known, unknown): (Vec<_>, Vec<_>) = records
            .students
            .iter()
            .partition(|student| student.id.as_ref().is_some_and(|id| on_sheet.contains(id)));
        let lists: [(_, Vec<_>); 3] = [
            ("Handed in nothing", absent.collect()),
            (
                "Flagged, and so not filled in",
                known
                    .iter()
                    .filter(|student| student.needs_review())
                    .map(|student| student.name.clone())
                    .collect(),
            ),
            ("Not on the roster", unknown.iter().map(|student| student.name.clone()).collect()),
        ];
        lists
            .into_iter()
            .filter(|(_, names)| !names.is_empty())
            .map(|(title, names)| format!("{title}: {}.", names.join("; ")))
            .collect()
    }
}
