//! Reads all the runs of one program in the same way.

use nqueens_core::Task;

use super::habits::Habits;
use super::{endings, totals};
use crate::read::choice::{Reading, Votes};
use crate::read::claims::{Claim, Claims};
use crate::read::dialect::Dialect;
use crate::read::error::{ReadError, Result};
use crate::read::layouts::list::{HOLE, SHORTEST};
use crate::read::notation::{Expect, Notation, Pick, Subject};
use crate::read::placements::is_empty_board;
use crate::read::prose::{self, Figure, LabelKind, Meaning};
use crate::read::queens::Queens;
use crate::read::repeats;
use crate::read::scan::scan;
use crate::read::sheet::{Excerpt, Found, Layout, Origin, Said, Sheet};
use crate::read::steps;
use crate::read::text::{Blocks, Ignore, Span, decode};

/// Reads what one program prints.
///
/// A small board shows little: for n = 1, `1` may be a count, a grid, or a column from 1. So first
/// let the reader [`learn`](Self::learn) from every run, and then [`read`](Self::read) each.
///
/// ```
/// use nqueens_core::Task;
/// use nqueens_formats::OutputReader;
///
/// let mut reader = OutputReader::new(Task::All);
/// reader.learn(b"2 4 1 3\n3 1 4 2\n2\n", 4);
/// let claims = reader.read(b"1\n1\n", 1)?;
/// assert_eq!(claims.placements[0].value.columns(), Some(&[0][..]));
/// assert_eq!(claims.totals[0].line, 2);
/// # Ok::<(), nqueens_formats::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct OutputReader {
    task: Task,
    notation: Notation,
    ignore: Ignore,
    habits: Habits,
}

impl OutputReader {
    /// For a program that does this task.
    pub fn new(task: Task) -> Self {
        Self {
            task,
            notation: Dialect::Auto.into(),
            ignore: Ignore::default(),
            habits: Habits::default(),
        }
    }

    /// Reads this layout and no other.
    #[must_use]
    pub fn with_dialect(self, dialect: Dialect) -> Self {
        Self { notation: dialect.into(), ..self }
    }

    /// Leaves these lines out.
    #[must_use]
    pub fn with_ignore(self, ignore: Ignore) -> Self {
        Self { ignore, ..self }
    }

    /// Notes how the program writes, from its output for one size. The order of runs is free.
    pub fn learn(&mut self, output: &[u8], size: usize) {
        /// A longer output is not worth reading twice.
        const LONGEST: usize = 1 << 20;
        if size < SHORTEST || self.is_settled() && output.len() > LONGEST {
            return;
        }
        let has_answer = |sheet: &Sheet| {
            !sheet.found.is_empty() || self.task == Task::Count && !sheet.figures.is_empty()
        };
        if let Some(sheet) = self.scan(output, size).ok().filter(has_answer) {
            self.habits.learn(&sheet);
        }
    }

    /// Whether a run has shown the layout, so that more runs are unlikely to change any reading.
    pub fn is_settled(&self) -> bool {
        self.habits.runs > 0
    }

    /// The claims in the output for one size.
    pub fn read(&self, output: &[u8], size: usize) -> Result<Claims, ReadError> {
        let mut claims = Claims::default();
        if self.task == Task::Count
            && matches!(self.notation.pick, Pick::FirstNumber | Pick::LastNumber)
        {
            claims.totals.extend(self.chosen_number(output)?);
            return Ok(claims);
        } else if size == 0 && is_empty_board(&decode(output)) {
            claims.placements.push(Claim { line: 1, value: Queens::in_columns(Vec::new()) });
            return Ok(claims);
        }
        let mut sheet = self.scan(output, size)?;
        let layouts = &self.habits.layouts;
        if size == 1 && (self.task != Task::Count || !layouts.is_empty()) {
            self.take_digit_for_queen(&mut sheet)?;
        } else if size < SHORTEST && !layouts.is_empty() {
            sheet.found.retain(|found| layouts.contains(&found.layout));
        }
        claims.placements = self.placements(&sheet, size)?;
        endings::find(&sheet, self.task, size, &self.habits, &mut claims);
        totals::find(&sheet, self.task, size, &mut claims)?;
        endings::expect_explained(&sheet, self.task, size, &self.habits, &claims)?;
        Ok(claims)
    }

    fn scan(&self, output: &[u8], size: usize) -> Result<Sheet> {
        let mut notation = self.notation;
        if size < SHORTEST && notation.demanded_by.is_none() {
            notation.shape = self.habits.shape();
        }
        let expect = Expect { subject: Subject::Answers, notation, size: Some(size) };
        let mut sheet = scan(Blocks::new(output), &self.ignore, expect)?;
        if self.task == Task::Count && self.habits.layouts.is_empty() {
            take_line_of_figures(&mut sheet, size);
        }
        Ok(sheet)
    }

    /// For n = 1 most layouts shrink to one digit. Two placements are two only in a single layout.
    fn take_digit_for_queen(&self, sheet: &mut Sheet) -> Result {
        let Habits { layouts, numbers_before, numbers_after, .. } = &self.habits;
        let digits_that_are = |meaning| -> Vec<_> {
            let is_digit =
                |figure: &&Said<Figure>| figure.what.meaning == meaning && figure.what.value <= 1;
            sheet.figures.iter().filter(is_digit).cloned().collect()
        };
        let mut digits = digits_that_are(Meaning::Bare);
        digits.truncate(digits.len().saturating_sub(*numbers_after));
        digits.drain(..digits.len().min(*numbers_before));
        if digits.is_empty() {
            digits.extend(digits_that_are(Meaning::Value).into_iter().next());
        }
        let most = if layouts == &[Layout::List] { 2 } else { 1 };
        let wanted = if sheet.found.is_empty() { most } else { 0 };
        for digit in digits.iter().take(wanted) {
            sheet.figures.retain(|figure| figure.line.place != digit.line.place);
            sheet.add(
                Origin::plain(digit.line.place),
                Layout::List,
                vec![digit.what.value as u32],
            )?;
        }
        sheet.found.truncate(if layouts.len() > 1 { 1 } else { usize::MAX });
        Ok(())
    }

    fn placements(&self, sheet: &Sheet, size: usize) -> Result<Vec<Claim<Queens>>> {
        let mut own = Votes::default();
        own.count(sheet);
        let reading = Reading::new(sheet, self.notation, |series| {
            self.habits.votes.base(series).or(own.base(series))
        });
        let queens = |found: &Found| {
            // Squares alone are on the board that was asked for, unless they fill another.
            let own_size = found.size as usize;
            let queens = reading.queens(sheet, found, own_size);
            let has_own_size =
                found.layout.has_size() || own_size >= SHORTEST && queens.is_solution();
            if has_own_size || own_size == size {
                queens
            } else {
                reading.queens(sheet, found, size)
            }
        };
        let queens: Vec<_> = sheet.found.iter().map(queens).collect();
        self.refuse_steps(sheet, &queens, size)?;
        let is_repeat = repeats::find(&sheet.found, &queens);
        let lines = sheet.found.iter().map(Found::line);
        let claims = lines.zip(queens).map(|(line, value)| Claim { line, value });
        Ok(claims
            .zip(is_repeat)
            .filter_map(|(claim, repeats)| (!repeats).then_some(claim))
            .collect())
    }

    /// What is no solution is a step if it is called one, or is not written as the solutions are.
    fn refuse_steps(&self, sheet: &Sheet, queens: &[Queens], size: usize) -> Result {
        let dress = |found: &Found| {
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

    /// The first or the last whole number, as the dialect says. None for an empty output.
    fn chosen_number(&self, output: &[u8]) -> Result<Option<Claim<u128>>> {
        let text = decode(output);
        let lines = || (1..).zip(text.lines()).filter(|(_, line)| !self.ignore.matches(line));
        let mut numbers = lines().flat_map(|(line, text)| {
            prose::whole_numbers(text).into_iter().map(move |value| Claim { line, value })
        });
        let chosen =
            if self.notation.pick == Pick::FirstNumber { numbers.next() } else { numbers.last() };
        if chosen.is_none() && lines().any(|(_, line)| !line.trim().is_empty()) {
            return Err(ReadError::new("found no whole number"));
        }
        Ok(chosen)
    }
}

/// A counter may print a line such as `8 92 15`, which is no placement.
fn take_line_of_figures(sheet: &mut Sheet, size: usize) {
    let [found] = sheet.found[..] else { return };
    let numbers = sheet.numbers(&found).to_vec();
    let starts_with_size = numbers.first() == Some(&(size as u32));
    let is_figures = match numbers.len() {
        _ if found.layout.is_picture() || numbers.contains(&HOLE) => false,
        _ if sheet.label(&found).kind == LabelKind::Draft => false,
        _ if size == 1 => starts_with_size,
        count => count < SHORTEST || starts_with_size && count != size && found.layout.is_list(),
    };
    if is_figures {
        let text = numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
        let line = Excerpt::of(Span { text: &text, place: found.place() });
        let figure = |value: u32| Figure {
            value: value.into(),
            meaning: Meaning::Bare,
            width: 0,
            ends_line: true,
        };
        sheet.figures.extend(numbers.into_iter().map(|value| Said {
            what: figure(value),
            line: line.clone(),
            is_about_other_sizes: false,
        }));
        sheet.found.clear();
    }
}
