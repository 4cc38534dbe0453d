//! What the numbers on a sheet mean: whether they count from 0 or from 1, and which is the row.

use super::layouts::list::HOLE;
use super::notation::{Axes, Notation};
use super::queens::Queens;
use super::sheet::{Found, Layout, Sheet};

/// A kind of number that has a base of its own. `Queen 1: column 0` has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Series {
    Lists,
    Pairs,
    NamedRows,
    NamedColumns,
}

impl Series {
    pub(super) const ALL: [Self; 4] =
        [Self::Lists, Self::Pairs, Self::NamedRows, Self::NamedColumns];

    /// The series that a layout has.
    pub(super) fn of(layout: Layout) -> &'static [Self] {
        match layout {
            Layout::List | Layout::Digits => &[Self::Lists],
            Layout::Pairs => &[Self::Pairs],
            Layout::Named => &[Self::NamedRows, Self::NamedColumns],
            Layout::Chess | Layout::Grid | Layout::Fen => &[],
        }
    }

    /// The numbers of a placement that belong to it.
    pub(super) fn among(self, numbers: &[u32]) -> impl Iterator<Item = u32> {
        let (first, step) = match self {
            Self::Lists | Self::Pairs => (0, 1),
            Self::NamedRows => (0, 2),
            Self::NamedColumns => (1, 2),
        };
        numbers.iter().copied().skip(first).step_by(step).filter(|&number| number != HOLE)
    }

    /// The base that a placement shows: only 0 can have a 0, and only 1 an n.
    pub(super) fn base_shown(self, numbers: &[u32], size: usize) -> Option<u32> {
        let has = |wanted: usize| self.among(numbers).any(|number| number as usize == wanted);
        match (has(0), has(size)) {
            (true, false) => Some(0),
            (false, true) => Some(1),
            _ => None,
        }
    }
}

/// For each series, how many placements show each base.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Votes([[usize; 2]; Series::ALL.len()]);

impl Votes {
    pub(super) fn count(&mut self, sheet: &Sheet) {
        for found in &sheet.found {
            for &series in Series::of(found.layout) {
                if let Some(base) = series.base_shown(sheet.numbers(found), found.size as usize) {
                    self.0[series as usize][base as usize] += 1;
                }
            }
        }
    }

    pub(super) fn base(&self, series: Series) -> Option<u32> {
        let [from_zero, from_one] = self.0[series as usize];
        (from_zero + from_one > 0).then_some(u32::from(from_one > from_zero))
    }
}

/// One way to read every placement on a sheet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub(super) notation: Notation,
    bases: [u32; Series::ALL.len()],
}

impl Reading {
    /// `base` says what each series counts from, where the notation does not.
    pub(super) fn new(
        sheet: &Sheet,
        notation: Notation,
        base: impl Fn(Series) -> Option<u32>,
    ) -> Self {
        let notation =
            sheet.implied.filter(|_| notation.base.is_none()).map_or(notation, Notation::from);
        Self {
            notation,
            bases: Series::ALL.map(|series| notation.base.or(base(series)).unwrap_or(0)),
        }
    }

    pub(super) fn base(&self, series: Series) -> u32 {
        self.bases[series as usize]
    }

    /// The queens on a board of this size. A 0 in numbers from 1 is no queen.
    pub(super) fn queens(&self, sheet: &Sheet, found: &Found, size: usize) -> Queens {
        let numbers = sheet.numbers(found);
        let from_zero = |series: Series, number: u32| {
            number.checked_sub(self.base(series)).filter(|_| number != HOLE)
        };
        // A row that is off the board stays so.
        let from_bottom = |row: u32| (size as u32).checked_sub(row + 1).unwrap_or(row);
        if found.layout.is_list() {
            let is_transposed = self.notation.axes == Axes::ColumnRow;
            let square = |(index, &number): (u32, &u32)| {
                let number = from_zero(Series::Lists, number)?;
                Some(if is_transposed { [number, index] } else { [index, number] })
            };
            return Queens::on_squares(size, (0..).zip(numbers).filter_map(square));
        }
        let square = |&[first, second]: &[u32; 2]| {
            let [first, second] = match found.layout {
                Layout::Pairs => {
                    [from_zero(Series::Pairs, first)?, from_zero(Series::Pairs, second)?]
                }
                Layout::Named => {
                    [from_zero(Series::NamedRows, first)?, from_zero(Series::NamedColumns, second)?]
                }
                _ => [first, second],
            };
            let is_from_bottom = found.layout == Layout::Chess
                || found.layout.is_pairs() && self.notation.axes == Axes::Cartesian;
            Some(if is_from_bottom { [from_bottom(second), first] } else { [first, second] })
        };
        Queens::on_squares(size, numbers.as_chunks().0.iter().filter_map(square))
    }
}
