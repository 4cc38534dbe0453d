//! Reads all the runs of one program in the same way.

use std::collections::BTreeSet;

use nqueens_core::Task;

use super::habits::OutputConventions;
use super::{endings, small, totals};
use crate::read::choice::{Interpretation, Votes};
use crate::read::claims::{Claim, Claims};
use crate::read::dialect::Dialect;
use crate::read::error::{ReadError, Result};
use crate::read::expect::{Expect, Subject};
use crate::read::layouts::list::{HOLE, SHORTEST};
use crate::read::placements::is_empty_board;
use crate::read::prose::{self, LabelKind, Meaning, StatedNumber};
use crate::read::queens::ReadQueens;
use crate::read::reader::Reader;
use crate::read::repeats;
use crate::read::scan::scan;
use crate::read::sheet::{FoundPlacement, Introduction, Layout, LineStart, ScannedText, Statement};
use crate::read::steps;
use crate::read::text::Span;

/// Reads what one program prints.
///
/// A small board shows little: for n = 1, `1` may be a count, a grid, or a column from 1. So first
/// let the reader [`learn`](Self::learn) from every run, and then [`read`](Self::read) each.
#[derive(Clone, Debug)]
pub struct OutputReader {
    task: Task,
    reader: Reader,
    habits: OutputConventions,
}

impl OutputReader {
    /// For a program that does this task.
    pub fn new(task: Task, reader: &Reader) -> Self {
        Self { task, reader: reader.clone(), habits: OutputConventions::default() }
    }

    /// Notes how the program writes, from its output for one size. The order of runs is free.
    pub fn learn(&mut self, output: &[u8], size: usize) {
        /// A longer output is not worth reading twice.
        const LONGEST: usize = 1 << 20;
        if size < SHORTEST || self.habits.runs > 0 && output.len() > LONGEST {
            return;
        }
        let has_answer = |sheet: &ScannedText| {
            !sheet.found.is_empty() || self.task == Task::Count && !sheet.figures.is_empty()
        };
        let sheet = self.reader.text(output).and_then(|text| self.scan(&text, size));
        if let Some(sheet) = sheet.ok().filter(has_answer) {
            self.habits.learn(&sheet);
        }
    }

    /// The claims in the output for one size.
    pub fn read(&self, output: &[u8], size: usize) -> Result<Claims, ReadError> {
        let text = self.reader.text(output)?;
        let mut claims = Claims::default();
        if matches!(self.reader.dialect, Dialect::FirstNumber | Dialect::LastNumber)
            && self.task == Task::Count
        {
            let lines = (1..).zip(text.lines());
            let mut numbers = lines.flat_map(|(line, text)| {
                prose::whole_numbers(text).into_iter().map(move |value| Claim { line, value })
            });
            claims.totals.extend(if self.reader.dialect == Dialect::FirstNumber {
                numbers.next()
            } else {
                numbers.last()
            });
            return Ok(claims);
        } else if size == 0 && is_empty_board(&text) {
            claims.placements.push(Claim { line: 1, value: ReadQueens::in_columns(Vec::new()) });
            return Ok(claims);
        }
        let mut sheet = self.scan(&text, size)?;
        let layouts = &self.habits.layouts;
        if size == 1 && (self.task != Task::Count || !layouts.is_empty()) {
            self.take_digit_for_queen(&mut sheet);
        } else if size < SHORTEST && !layouts.is_empty() {
            sheet.found.retain(|found| layouts.contains(&found.layout));
        }
        claims.placements = self.placements(&sheet, size)?;
        endings::find(&sheet, self.task, size, &self.habits, &mut claims);
        totals::find(&sheet, self.task, size, &mut claims)?;
        claims.unknown_words =
            endings::unknown_words(&sheet, self.task, size, &self.habits, &claims);
        let only_counts = self.task == Task::Count && layouts.is_empty();
        if matches!(size, 2 | 3) && !only_counts && self.reader.dialect != Dialect::LastPlacement {
            claims.possible_placement = small::possible_placement(&text, size, &self.habits);
        }
        let sizes = sheet.figures_that_are(Meaning::Size);
        let sizes: BTreeSet<_> = sizes.map(|figure| figure.what.value as usize).collect();
        claims.stated_size = sizes.first().copied().filter(|_| sizes.len() == 1);
        claims.mentions = sheet.mentions;
        Ok(claims)
    }

    fn scan(&self, text: &str, size: usize) -> Result<ScannedText> {
        let mut expect = Expect::new(Subject::Answers, self.reader.dialect, Some(size));
        if size < SHORTEST && matches!(self.reader.dialect, Dialect::Auto | Dialect::LastPlacement)
        {
            expect.usual = self.habits.dialect();
        }
        // Without grids on the larger boards, a lone `*` is an ornament.
        expect.queen_mark = self.habits.queen_mark.or((self.habits.runs > 0).then_some('Q'));
        let mut sheet = scan(text, expect)?;
        if self.task == Task::Count && self.habits.layouts.is_empty() {
            take_line_of_figures(&mut sheet, size);
        }
        Ok(sheet)
    }

    /// For n = 1 most layouts shrink to one digit. Two placements are two only in a single layout.
    fn take_digit_for_queen(&self, sheet: &mut ScannedText) {
        let OutputConventions { layouts, labels, numbers_before, numbers_after, .. } = &self.habits;
        let digits_that_are = |meaning| -> Vec<_> {
            let numbers = sheet.figures_that_are(meaning);
            numbers.filter(|figure| figure.what.value <= 1).cloned().collect()
        };
        let mut digits = digits_that_are(Meaning::Bare);
        digits.truncate(digits.len().saturating_sub(*numbers_after));
        digits.drain(..digits.len().min(*numbers_before));
        if digits.is_empty() {
            let is_labelled = |digit: &Statement<StatedNumber>| {
                let label = prose::template(&digit.line.text);
                !label.is_empty() && labels.contains(&label)
            };
            let labelled = digits_that_are(Meaning::Loose).into_iter().find(is_labelled);
            digits.extend(digits_that_are(Meaning::Value).into_iter().next().or(labelled));
        }
        let most = if layouts == &[Layout::List] { 2 } else { 1 };
        let wanted = if sheet.found.is_empty() { most } else { 0 };
        for digit in digits.iter().take(wanted) {
            sheet.figures.retain(|figure| figure.line.place != digit.line.place);
            let origin = Introduction::plain(digit.line.place);
            sheet.add(origin, Layout::List, vec![digit.what.value as u32]);
        }
        sheet.found.truncate(if layouts.len() > 1 { 1 } else { usize::MAX });
    }

    fn placements(&self, sheet: &ScannedText, size: usize) -> Result<Vec<Claim<ReadQueens>>> {
        let mut own = Votes::default();
        sheet.found.iter().for_each(|found| own.count(sheet, found, None));
        let reading = Interpretation::new(sheet, self.reader.dialect, |series| {
            self.habits.votes.base(series).or(own.base(series))
        });
        let queens = |found: &FoundPlacement| {
            // Squares alone are on the board that was asked for, unless they fill another.
            let own_size = found.size as usize;
            let queens = reading.queens(sheet, found, own_size);
            let fills_another = || own_size >= SHORTEST && queens.is_solution();
            let keeps_size = found.layout.has_size() || own_size == size || fills_another();
            if keeps_size { queens } else { reading.queens(sheet, found, size) }
        };
        let queens: Vec<_> = sheet.found.iter().map(queens).collect();
        self.refuse_steps(sheet, &queens, size)?;
        let is_repeat = repeats::find(&sheet.found, &queens);
        let lines = sheet.found.iter().map(FoundPlacement::line);
        let claims = lines.zip(queens).map(|(line, value)| Claim { line, value });
        Ok(claims.zip(is_repeat).filter(|(_, repeats)| !repeats).map(|(claim, _)| claim).collect())
    }

    /// What is no solution is a step if it is called one, or is not written as the solutions are.
    fn refuse_steps(&self, sheet: &ScannedText, queens: &[ReadQueens], size: usize) -> Result {
        let dress = |found: &FoundPlacement| {
            let label = sheet.label(found);
            let words = if label.kind == LabelKind::None { "" } else { &label.template };
            (found.layout, found.origin.is_bracketed, words)
        };
        let solves = |index: usize| {
            queens[index].size() >= size.min(SHORTEST) && queens[index].is_solution()
        };
        let answer =
            (0..queens.len()).rfind(|&index| solves(index)).map(|index| &sheet.found[index]);
        steps::refuse(sheet, |index, found| {
            let kind = sheet.label(found).kind;
            let stands_apart = match answer {
                Some(answer) => dress(answer) != dress(found),
                None => self.task == Task::Count && kind != LabelKind::None,
            };
            size > 1 && (kind == LabelKind::Draft || stands_apart) && !solves(index)
        })
    }
}

/// A counter may print a line such as `8 92 15`, which is no placement.
fn take_line_of_figures(sheet: &mut ScannedText, size: usize) {
    let [found] = sheet.found[..] else { return };
    let numbers = sheet.numbers(&found).to_vec();
    let starts_with_size = numbers.first() == Some(&(size as u32));
    let is_figures = match numbers.len() {
        _ if found.layout.is_picture() || numbers.contains(&HOLE) => false,
        _ if sheet.label(&found).kind == LabelKind::Draft => false,
        _ if size == 1 => starts_with_size,
        ..SHORTEST => true,
        count => starts_with_size && count != size && found.layout.is_list(),
    };
    if is_figures {
        let text = numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        let line = LineStart::of(Span { text: &text, place: found.place() });
        for value in numbers.into_iter().map(u128::from) {
            let what = StatedNumber { value, meaning: Meaning::Bare, width: 0, ends_line: true };
            sheet.figures.push(Statement { what, line: line.clone(), is_about_other_sizes: false });
        }
        sheet.found.clear();
    }
}
