//! What can be told only once the whole text is in: which lists are headings or asides, and
//! whether the dialect describes them all.

use super::digit_strings;
use crate::read::dialect::Dialect;
use crate::read::error::Result;
use crate::read::expect::{Expect, Subject};
use crate::read::layouts::list::HOLE;
use crate::read::prose::{LabelKind, StatedVerdict};
use crate::read::sheet::{FoundPlacement, Layout, ScannedText};
use crate::read::text::pattern_for;

pub(super) fn sift(sheet: &mut ScannedText, expect: Expect) -> Result {
    sheet.figures.sort_by_key(|figure| figure.line.place);
    sheet.found.sort_unstable_by_key(FoundPlacement::place);
    drop_asides(sheet, expect);
    drop_rulers(sheet);
    refuse_damaged_rows(sheet, expect)?;
    if expect.size.is_none() {
        refuse_lone_squares(sheet)?;
    }
    if expect.subject == Subject::Answers && !expect.dialect.is_for_pairs() {
        digit_strings::take(sheet, expect);
    }
    if expect.dialect == Dialect::LastPlacement {
        // A search may also end by saying that there is no solution.
        let last_denial = sheet.verdicts.iter().rfind(|said| said.what == StatedVerdict::Denial);
        let is_last = |last: &FoundPlacement| {
            last_denial.is_none_or(|denial| denial.line.place < last.place())
        };
        sheet.found = Vec::from_iter(sheet.found.pop().filter(is_last));
    }
    sheet.found.iter().try_for_each(|found| expect_queens(sheet, found, expect))
}

/// In a file any line of numbers may be a row, and in a program's output any beside pairs.
fn refuse_damaged_rows(sheet: &mut ScannedText, expect: Expect) -> Result {
    let is_file = expect.size.is_none() || expect.subject == Subject::Puzzle;
    let has_rows = |found: &FoundPlacement| {
        let is_plain_list = is_file && found.layout == Layout::List;
        !found.origin.is_bracketed && (found.layout == Layout::Pairs || is_plain_list)
    };
    let wants_pairs = is_file && expect.dialect.is_for_pairs();
    if let Some(error) = sheet.damaged_row.take()
        && (wants_pairs || sheet.found.iter().any(has_rows))
    {
        return Err(error);
    }
    let last = sheet.found.last().filter(|last| is_file && last.layout == Layout::Pairs);
    let Some(last) = last else { return Ok(()) };
    let placements = sheet.found.len() as u128;
    let is_total = |value| expect.subject == Subject::Answers && value == placements;
    let mut later = sheet.bare().filter(|figure| figure.line.place > last.place());
    match later.find(|figure| !is_total(figure.what.value)).map(|figure| &figure.line) {
        Some(line) => Err(line.refuse(format!("{line} is one number among pairs"))),
        None => Ok(()),
    }
}

/// Rows whose empty squares we fail to see would each pass as a board of size 1.
fn refuse_lone_squares(sheet: &ScannedText) -> Result {
    let is_lone = |found: &FoundPlacement| found.layout == Layout::Grid && found.size == 1;
    match sheet.found.windows(2).find(|pair| pair.iter().all(is_lone)) {
        Some(pair) => Err(pair[0].place().error("these rows make no square grid")),
        None => Ok(()),
    }
}

fn retain(sheet: &mut ScannedText, is_kept: impl Fn(&ScannedText, usize) -> bool) {
    let kept: Vec<_> = (0..sheet.found.len()).map(|index| is_kept(sheet, index)).collect();
    let mut kept = kept.into_iter();
    sheet.found.retain(|_| kept.next().unwrap_or(true));
}

/// Drops what has a label for something else, and not the shape of an answer: `Shape (8, 8)`.
fn drop_asides(sheet: &mut ScannedText, expect: Expect) {
    retain(sheet, |sheet, index| {
        let found = &sheet.found[index];
        let size = found.size as usize;
        let numbers = sheet.numbers(found);
        let small =
            || numbers.iter().filter(|&&number| number as usize <= size || number == HOLE).count();
        match found.layout {
            _ if sheet.label(found).kind != LabelKind::Other => true,
            Layout::Grid | Layout::Fen => true,
            Layout::Chess if expect.subject == Subject::Puzzle => true,
            _ if expect.size == Some(size) => size > 1 || small() == numbers.len(),
            Layout::List => size >= 3 && 2 * small() > size,
            _ => size > 1,
        }
    });
}

/// Drops the column numbers above or below a grid: `1 2 3 4`.
fn drop_rulers(sheet: &mut ScannedText) {
    let counts_up = |sheet: &ScannedText, found: &FoundPlacement| {
        let numbers = sheet.numbers(found);
        let is_plain_list =
            found.layout == Layout::List && !found.origin.is_bracketed && found.size >= 2;
        is_plain_list
            && numbers[0] <= 1
            && numbers.iter().copied().eq(numbers[0]..numbers[0] + found.size)
    };
    // Where other lists stand above their grids, this one is a wrong placement like them.
    let mut lists = sheet.found.iter().filter(|found| found.layout == Layout::List);
    let has_lists = lists.any(|list| !counts_up(sheet, list));
    retain(sheet, |sheet, index| {
        let found = &sheet.found[index];
        let is_grid =
            |other: &&FoundPlacement| other.layout == Layout::Grid && other.size == found.size;
        let may_head = !has_lists && sheet.label(found).kind != LabelKind::Answer;
        let below = sheet.found.get(index + 1).filter(is_grid);
        let heads_grid = below.is_some_and(|grid| grid.has_side_labels || may_head);
        let ends_grid =
            sheet.found[..index].last().filter(is_grid).is_some_and(|grid| grid.has_side_labels);
        !((heads_grid || ends_grid) && counts_up(sheet, found))
    });
}

/// Refuses squares that may be no queens, and a layout that the dialect does not describe.
fn expect_queens(sheet: &ScannedText, found: &FoundPlacement, expect: Expect) -> Result {
    let Expect { subject, dialect, .. } = expect;
    let label = sheet.label(found);
    let layout = found.layout;
    let is_bracketed = found.origin.is_bracketed;
    let is_described = match dialect {
        Dialect::Fen => layout == Layout::Fen || (layout, found.size) == (Layout::Grid, 1),
        Dialect::Leetcode => layout == Layout::Grid && is_bracketed,
        Dialect::Json => is_bracketed,
        Dialect::Minizinc => layout == Layout::Grid || (layout == Layout::List && is_bracketed),
        _ if dialect.is_for_grids() => layout == Layout::Grid,
        _ if dialect.is_for_lists() => layout.is_list(),
        _ => dialect.is_for_pairs() && layout.is_pairs(),
    };
    let may_be_blocked = match label.kind {
        LabelKind::Blocked => {
            !layout.is_picture() && (subject == Subject::Puzzle || !label.is_heading)
        }
        LabelKind::Other => subject == Subject::Puzzle && !layout.has_size(),
        _ => false,
    };
    let error = if may_be_blocked {
        let label = &label.text;
        found.place().error(format!("the squares after {label} may be no queens; queens follow `queens:`, and blocked squares are read only as # in a grid, or from JSON"))
    } else if let Some(objection) = dialect.objection(is_described, layout.name()) {
        found.place().error(objection)
    } else {
        return Ok(());
    };
    let can_ignore =
        !label.template.is_empty() && !label.is_heading && label.kind != LabelKind::None;
    Err(if can_ignore { error.or_ignore(pattern_for(label.text.span())) } else { error })
}
