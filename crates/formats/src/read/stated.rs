//! The size, and the number of queens, that a file states for each of its placements.

use nqueens_core::Board;

use super::error::Result;
use super::prose::{Meaning, StatedNumber};
use super::sheet::{FoundPlacement, ScannedText, Statement};

/// What a file states of one placement.
pub(super) struct Stated<'a> {
    pub(super) size: Option<&'a Statement<StatedNumber>>,
    pub(super) queens: Option<&'a Statement<StatedNumber>>,
    /// The lone number before it, as n stands in the input of an online judge.
    pub(super) header: Option<&'a Statement<StatedNumber>>,
}

#[derive(Debug)]
pub(super) struct Statements {
    sizes: Vec<Statement<StatedNumber>>,
    queens: Vec<Statement<StatedNumber>>,
    headers: Vec<Statement<StatedNumber>>,
    first_line: usize,
}

impl Statements {
    /// The sheet has at least one placement.
    pub(super) fn of(sheet: &ScannedText) -> Result<Self> {
        let mut headers = Vec::new();
        for figure in sheet.bare() {
            let (value, line) = (figure.what.value, &figure.line);
            let before = sheet.found.partition_point(|found| found.place() < line.place);
            let is_serial_or_total =
                [before, before + 1, sheet.found.len()].map(|count| count as u128).contains(&value);
            // Headers start before the first placement.
            let is_header = !is_serial_or_total && (before == 0 || !headers.is_empty());
            let Some(next) = sheet.found.get(before).filter(|_| is_header) else { continue };
            // So large a number is more likely the count of all solutions.
            if value > 4 * u128::from(next.size) && next.layout.has_size() {
                return Err(line
                    .refuse(format!("{line} may be n, and what follows has size {}", next.size)));
            }
            headers.push(figure.clone());
        }
        let [sizes, queens] = [Meaning::Size, Meaning::Queens]
            .map(|meaning| Vec::from_iter(sheet.figures_that_are(meaning).cloned()));
        let largest = Board::MAX_SIZE;
        let mut all = sizes.iter().chain(&queens).chain(&headers);
        if let Some(Statement { line, .. }) = all.find(|figure| figure.what.value > largest as u128)
        {
            return Err(line.refuse(format!("{line} states a size above the largest, {largest}")));
        }
        Ok(Self { sizes, queens, headers, first_line: sheet.found[0].line() })
    }

    /// What holds for one placement. Of several sizes, it is held to one that is not its own.
    pub(super) fn about(&self, found: &FoundPlacement) -> Stated<'_> {
        let headers = self.headers.partition_point(|header| header.line.place < found.place());
        let header = self.headers[..headers].last();
        let sizes = || self.nearest(&self.sizes, found).take(2).chain(header);
        let size = sizes().find(|size| size.what.value != found.size.into()).or(sizes().next());
        let queens = self.nearest(&self.queens, found).next();
        Stated { size: size.or(queens), queens: size.and(queens), header }
    }

    /// The figures on the nearest line above a placement, or on the nearest below it in a file that
    /// gives its sizes afterwards.
    fn nearest<'a>(
        &self,
        figures: &'a [Statement<StatedNumber>],
        found: &FoundPlacement,
    ) -> impl Iterator<Item = &'a Statement<StatedNumber>> {
        let before = |line| figures.partition_point(|figure| figure.line.line() < line);
        let come_first = before(self.first_line + 1) > 0;
        let nearest = if come_first { before(found.line() + 1) - 1 } else { before(found.line()) };
        let line = figures.get(nearest).map_or(0, |figure| figure.line.line());
        figures[before(line)..before(line + 1)].iter()
    }
}
