//! What the numbers on a sheet mean: whether they count from 0 or from 1, and which is the row.

use super::dialect::Dialect;
use super::expect::Axes;
use super::layouts::list::HOLE;
use super::queens::ReadQueens;
use super::sheet::{FoundPlacement, Layout, ScannedText};

/// A kind of number that has a base of its own. `Queen 1: column 0` has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberRole {
    Lists,
    Pairs,
    NamedRows,
    NamedColumns,
}

impl NumberRole {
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
pub(super) struct Votes([[usize; 2]; NumberRole::ALL.len()]);

impl Votes {
    /// Counts what a placement shows, on a board of its own size or else of the `stated` one.
    pub(super) fn count(
        &mut self,
        sheet: &ScannedText,
        found: &FoundPlacement,
        stated: Option<usize>,
    ) {
        for &series in NumberRole::of(found.layout) {
            let shown = |size| series.base_shown(sheet.numbers(found), size);
            if let Some(base) = shown(found.size as usize).or_else(|| shown(stated?)) {
                self.0[series as usize][base as usize] += 1;
            }
        }
    }

    pub(super) fn is_divided(&self) -> bool {
        self.0.iter().any(|votes| !votes.contains(&0))
    }

    pub(super) fn base(&self, series: NumberRole) -> Option<u32> {
        let [from_zero, from_one] = self.0[series as usize];
        (from_zero + from_one > 0).then_some(u32::from(from_one > from_zero))
    }
}

/// One way to read every placement on a sheet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interpretation {
    pub(super) dialect: Dialect,
    bases: [u32; NumberRole::ALL.len()],
}

impl Interpretation {
    /// `base` says what each series counts from, where the dialect does not.
    pub(super) fn new(
        sheet: &ScannedText,
        dialect: Dialect,
        base: impl Fn(NumberRole) -> Option<u32>,
    ) -> Self {
        let dialect = sheet.implied.filter(|_| dialect.base().is_none()).unwrap_or(dialect);
        Self {
            dialect,
            bases: NumberRole::ALL.map(|series| dialect.base().or(base(series)).unwrap_or(0)),
        }
    }

    pub(super) fn base(&self, series: NumberRole) -> u32 {
        self.bases[series as usize]
    }

    /// The queens on a board of this size. A 0 in numbers from 1 is no queen.
    pub(super) fn queens(
        &self,
        sheet: &ScannedText,
        found: &FoundPlacement,
        size: usize,
    ) -> ReadQueens {
        let numbers = sheet.numbers(found);
        let from_zero = |series: NumberRole, number: u32| {
            number.checked_sub(self.base(series)).filter(|_| number != HOLE)
        };
        let axes = match found.layout {
            Layout::Chess => Axes::Cartesian,
            Layout::Pairs if sheet.has_column_first && self.dialect.axes() == Axes::RowColumn => {
                Axes::ColumnRow
            }
            Layout::Grid | Layout::Fen => Axes::RowColumn,
            Layout::List | Layout::Digits | Layout::Pairs | Layout::Named => self.dialect.axes(),
        };
        if found.layout.is_list() {
            let square = |(index, &number)| {
                Some(axes.square(index, from_zero(NumberRole::Lists, number)?, size))
            };
            return ReadQueens::on_squares(size, (0..).zip(numbers).filter_map(square));
        }
        let square = |&[first, second]: &[u32; 2]| {
            let series = NumberRole::of(found.layout);
            let plain = |series: Option<&NumberRole>, number| {
                series.map_or(Some(number), |&series| from_zero(series, number))
            };
            Some(axes.square(plain(series.first(), first)?, plain(series.last(), second)?, size))
        };
        ReadQueens::on_squares(size, numbers.as_chunks().0.iter().filter_map(square))
    }
}
