//! What can be told only once the whole text is in: which lists are headings or asides, and
//! whether the dialect describes them all.

use super::digit_strings;
use crate::read::error::Result;
use crate::read::layouts::list::HOLE;
use crate::read::notation::{Expect, Pick, Shape, Subject};
use crate::read::prose::LabelKind;
use crate::read::sheet::{Found, Layout, Sheet};
use crate::read::text::pattern_for;

pub(super) fn sift(sheet: &mut Sheet, expect: Expect) -> Result {
    sheet.figures.sort_by_key(|figure| figure.line.place);
    sheet.found.sort_unstable_by_key(Found::place);
    drop_asides(sheet, expect);
    drop_rulers(sheet);
    if expect.size.is_none() {
        refuse_lone_squares(sheet)?;
    }
    if expect.subject == Subject::Answers && !expect.notation.is_for_pairs() {
        digit_strings::take(sheet, expect)?;
    }
    if expect.notation.pick == Pick::LastPlacement {
        sheet.found.drain(..sheet.found.len().saturating_sub(1));
    }
    sheet.found.iter().try_for_each(|found| expect_queens(sheet, found, expect))
}

/// Rows whose empty squares we fail to see would each pass as a board of size 1.
fn refuse_lone_squares(sheet: &Sheet) -> Result {
    let is_lone = |found: &Found| found.layout == Layout::Grid && found.size == 1;
    match sheet.found.windows(2).find(|pair| pair.iter().all(is_lone)) {
        Some(pair) => Err(pair[0].place().error("these rows make no square grid")),
        None => Ok(()),
    }
}

fn retain(sheet: &mut Sheet, is_kept: impl Fn(&Sheet, usize) -> bool) {
    let mut kept =
        (0..sheet.found.len()).map(|index| is_kept(sheet, index)).collect::<Vec<_>>().into_iter();
    sheet.found.retain(|_| kept.next().unwrap_or(true));
}

/// Drops what has a label for something else, and not the shape of an answer: `Shape (8, 8)`.
fn drop_asides(sheet: &mut Sheet, expect: Expect) {
    retain(sheet, |sheet, index| {
        let found = &sheet.found[index];
        let size = found.size as usize;
        let numbers = sheet.numbers(found);
        let small =
            || numbers.iter().filter(|&&number| number as usize <= size || number == HOLE).count();
        let is_title =
            found.layout == Layout::Chess && size == 1 && index == 0 && sheet.found.len() > 1;
        match sheet.label(found).kind {
            LabelKind::Other if found.layout.is_picture() => true,
            LabelKind::Other
                if expect.subject == Subject::Puzzle && found.layout == Layout::Chess =>
            {
                true
            }
            LabelKind::Other if expect.size == Some(size) => size > 1 || small() == numbers.len(),
            LabelKind::Other if found.layout.is_list() => size >= 3 && 2 * small() > size,
            LabelKind::Other => size > 1,
            LabelKind::None => !is_title || expect.size == Some(1),
            _ => true,
        }
    });
}

/// Drops the column numbers above or below a board: `1 2 3 4`, or `c1,c2,c3,c4`.
fn drop_rulers(sheet: &mut Sheet) {
    let counts_up = |sheet: &Sheet, found: &Found| {
        let numbers = sheet.numbers(found);
        let is_plain = !found.origin.is_bracketed && found.size >= 2;
        is_plain
            && match found.layout {
                Layout::List => {
                    numbers[0] <= 1
                        && numbers.iter().zip(numbers[0]..).all(|(&number, next)| number == next)
                }
                Layout::Named => numbers
                    .iter()
                    .zip(0..)
                    .all(|(&number, index)| number == (index ^ 1) + numbers[1]),
                Layout::Chess => {
                    numbers.chunks(2).zip(0..).all(|(square, rank)| square == [numbers[0], rank])
                }
                _ => false,
            }
    };
    // Where other lists stand above their grids, this one is a wrong placement like them.
    let has_lists =
        sheet.found.iter().any(|found| found.layout == Layout::List && !counts_up(sheet, found));

    retain(sheet, |sheet, index| {
        let found = &sheet.found[index];
        // `col1 col2` has been read as one queen.
        let width = found.size * if found.layout == Layout::Named { 2 } else { 1 };
        let neighbour = |index: usize| sheet.found.get(index).filter(|other| other.size == width);
        let below = neighbour(index + 1);
        let heads_grid = below.is_some_and(|grid| {
            grid.layout == Layout::Grid
                && (grid.has_side_labels
                    || !has_lists && sheet.label(found).kind != LabelKind::Answer)
        });
        let ends_grid = neighbour(index.wrapping_sub(1)).is_some_and(|grid| grid.has_side_labels);
        let heads_table =
            !found.layout.is_list() && below.is_some_and(|list| list.layout == Layout::List);
        // A spreadsheet pads a lone n with empty cells.
        let is_padded_size = found.layout == Layout::List
            && matches!(sheet.numbers(found), [size, rest @ ..] if *size == found.size && rest.iter().all(|&cell| cell == HOLE));
        !(counts_up(sheet, found) && (heads_grid || ends_grid || heads_table)
            || is_padded_size && below.is_some())
    });
}

/// Refuses squares that may be no queens, and a layout that the dialect does not describe.
fn expect_queens(sheet: &Sheet, found: &Found, expect: Expect) -> Result {
    let Expect { subject, notation, .. } = expect;
    let label = sheet.label(found);
    let layout = found.layout;
    let is_bracketed = found.origin.is_bracketed;
    let is_described = match notation.shape {
        Shape::Fen => layout == Layout::Fen || layout == Layout::Grid && found.size == 1,
        Shape::Leetcode => layout == Layout::Grid && is_bracketed,
        Shape::Json => is_bracketed,
        Shape::Minizinc => layout == Layout::Grid || layout == Layout::List && is_bracketed,
        _ if notation.is_for_grids() => layout == Layout::Grid,
        _ if notation.is_for_lists() => layout.is_list(),
        _ => notation.is_for_pairs() && layout.is_pairs(),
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
    } else if let Some(objection) = notation.objection(is_described, layout.name()) {
        found.place().error(objection)
    } else {
        return Ok(());
    };
    let can_ignore =
        !label.template.is_empty() && !label.is_heading && label.kind != LabelKind::None;
    Err(if can_ignore { error.or_ignore(pattern_for(label.text.span())) } else { error })
}
