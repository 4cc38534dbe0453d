//! Where a program puts its total. A number that is the total at most sizes is one at all of them,
//! whatever its label.

use std::collections::{BTreeMap, BTreeSet};

use nqueens_conformance::Fault;
use nqueens_formats::{Ignore, decode};

use crate::reading::Reading;
use crate::run::Run;
use crate::text::{NUMBER, form};

/// A total stands within so many lines of the start or the end.
const LINES_SEARCHED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    /// Of its line.
    form: String,
    is_from_end: bool,
    /// Among the lines that are not blank.
    line: usize,
    /// Among the numbers of the line.
    number: usize,
}

#[derive(Default)]
pub(crate) struct TotalLines(Vec<Spot>);

impl TotalLines {
    pub(crate) fn of(readings: &[Reading<'_>], ignore: &Ignore) -> Self {
        let mut sizes = BTreeSet::new();
        let mut right_at: BTreeMap<Spot, BTreeSet<usize>> = BTreeMap::new();
        let is_useful = |reading: &&Reading<'_>| {
            reading.is_telling() && reading.run.board.is_plain() && reading.whole_claims().is_some()
        };
        for reading in readings.iter().filter(is_useful) {
            sizes.insert(reading.run.size());
            for (spot, _, value) in numbers(reading.run, ignore) {
                if Some(value) == reading.total() {
                    right_at.entry(spot).or_default().insert(reading.run.size());
                }
            }
        }
        // The totals 2 and 4, for n = 4 and 6, may as well be columns.
        let is_no_column = |size: &usize| !matches!(size, 4 | 6);
        right_at.retain(|_, right| {
            right.len() >= 2 && 2 * right.len() > sizes.len() && right.iter().any(is_no_column)
        });
        Self(right_at.into_keys().collect())
    }

    /// The wrong total that the run has in such a place.
    pub(crate) fn fault(&self, reading: &Reading<'_>, ignore: &Ignore) -> Option<Fault> {
        let expected = reading.total().filter(|_| !self.0.is_empty())?;
        let mut totals = numbers(reading.run, ignore);
        totals.retain(|(spot, ..)| self.0.contains(spot));
        let is_right = |form: &String| {
            totals.iter().any(|(spot, _, value)| spot.form == *form && *value == expected)
        };
        let &(_, line, stated) = totals.iter().find(|(spot, ..)| !is_right(&spot.form))?;
        Some(Fault::Total { line, stated, expected })
    }
}

/// The whole numbers near either end of the output, each with its spot and its line from 1.
fn numbers(run: &Run, ignore: &Ignore) -> Vec<(Spot, usize, u128)> {
    /// A longer line is a list.
    const LONGEST_LINE: usize = 300;
    let text = decode(&run.stdout);
    let is_kept = |&(_, line): &(usize, &str)| !line.trim().is_empty() && !ignore.matches(line);
    let first = (1..).zip(text.lines()).filter(is_kept).take(LINES_SEARCHED);
    let last = (1..=text.lines().count()).rev().zip(text.lines().rev()).filter(is_kept);
    let first = first.enumerate().map(|line| (false, line));
    let last = last.take(LINES_SEARCHED).enumerate().map(|line| (true, line));
    let mut numbers = Vec::new();
    for (is_from_end, (line, (line_number, text))) in last.chain(first) {
        let found = NUMBER.find_iter(text).enumerate().filter(|_| text.len() <= LONGEST_LINE);
        numbers.extend(found.filter_map(|(number, digits)| {
            let value = digits.as_str().replace(',', "").parse().ok()?;
            Some((Spot { form: form(text), is_from_end, line, number }, line_number, value))
        }));
    }
    numbers
}
