//! The size, and the number of queens, that a file states for each of its placements.

use nqueens_core::Board;

use super::error::Result;
use super::prose::{Figure, Meaning};
use super::sheet::{Said, Sheet};

/// What a file states of one placement.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stated<'a> {
    pub(super) size: Option<&'a Said<Figure>>,
    pub(super) queens: Option<&'a Said<Figure>>,
}

/// Where a sheet keeps its statements.
#[derive(Debug)]
pub(super) struct Statements {
    sizes: Vec<usize>,
    queens: Vec<usize>,
    /// Lone numbers that stand before a placement, as n does in the input of a judge.
    headers: Vec<usize>,
}

impl Statements {
    pub(super) fn of(sheet: &Sheet) -> Result<Self> {
        let indices = |is_wanted: &dyn Fn(&Said<Figure>) -> bool| -> Vec<usize> {
            (0..sheet.figures.len()).filter(|&index| is_wanted(&sheet.figures[index])).collect()
        };
        let placements_before = |figure: &Said<Figure>| {
            sheet.found.partition_point(|found| found.place() < figure.line.place)
        };
        let is_header = |figure: &Said<Figure>| {
            let before = placements_before(figure) as u128;
            let is_serial_or_total =
                [before, before + 1, sheet.found.len() as u128].contains(&figure.what.value);
            figure.what.meaning == Meaning::Bare
                && !is_serial_or_total
                && before < sheet.found.len() as u128
        };
        let mut headers = indices(&is_header);
        if headers.first().is_some_and(|&first| placements_before(&sheet.figures[first]) > 0) {
            headers.clear();
        }
        let sizes = indices(&|figure| figure.what.meaning == Meaning::Size);
        let queens = indices(&|figure| figure.what.meaning == Meaning::Queens);
        for figure in headers.iter().map(|&index| &sheet.figures[index]) {
            let next = &sheet.found[placements_before(figure)];
            // So large a number is more likely the count of all solutions.
            if figure.what.value > 4 * u128::from(next.size) && next.layout.has_size() {
                let message =
                    format!("{} may be n, and what follows has size {}", figure.line, next.size);
                return Err(figure.line.refuse(message));
            }
        }
        let all = sizes.iter().chain(&queens).chain(&headers).map(|&index| &sheet.figures[index]);
        let largest = Board::MAX_SIZE;
        if let Some(Said { line, .. }) =
            all.into_iter().find(|figure| figure.what.value > largest as u128)
        {
            let message =
                format!("{line} states a size that no board has; the largest is {largest}");
            return Err(line.refuse(message));
        }
        Ok(Self { sizes, queens, headers })
    }

    /// What holds for the placement of this index.
    pub(super) fn about<'a>(&self, sheet: &'a Sheet, index: usize) -> Stated<'a> {
        let found = &sheet.found[index];
        let differs = |figure: &&Said<Figure>| figure.what.value != u128::from(found.size);
        let sizes = || in_force(sheet, &self.sizes, index).chain(self.header(sheet, index));
        let size = sizes().find(differs).or_else(|| sizes().next());
        let queens = in_force(sheet, &self.queens, index).next();
        match size {
            Some(_) => Stated { size, queens },
            None => Stated { size: queens, queens: None },
        }
    }

    /// The lone number before the placement of this index.
    pub(super) fn header<'a>(&self, sheet: &'a Sheet, index: usize) -> Option<&'a Said<Figure>> {
        let place = sheet.found[index].place();
        let after =
            self.headers.partition_point(|&header| sheet.figures[header].line.place < place);
        after.checked_sub(1).map(|last| &sheet.figures[self.headers[last]])
    }
}

/// Those of the figures that are on the nearest line above a placement, or on the nearest below
/// it in a file that gives its sizes afterwards.
fn in_force<'a>(
    sheet: &'a Sheet,
    figures: &[usize],
    index: usize,
) -> impl Iterator<Item = &'a Said<Figure>> {
    /// A line with more sizes than this is a table, and the rest add nothing.
    const MOST_ON_A_LINE: usize = 8;
    let line_of = |&figure: &usize| sheet.figures[figure].line.line();
    let line = sheet.found[index].line();
    let come_first = figures.first().is_some_and(|first| line_of(first) <= sheet.found[0].line());
    let nearest = match come_first {
        true => figures.partition_point(|figure| line_of(figure) <= line).checked_sub(1),
        false => Some(figures.partition_point(|figure| line_of(figure) < line)),
    };
    let nearest = nearest.and_then(|nearest| figures.get(nearest)).map(line_of);
    let start = figures.partition_point(|figure| Some(line_of(figure)) < nearest);
    let on_line =
        figures[start..].iter().take_while(move |figure| Some(line_of(figure)) == nearest);
    on_line.take(MOST_ON_A_LINE).map(|&figure| &sheet.figures[figure])
}
