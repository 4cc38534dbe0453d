//! Placements with no separators, such as `2413`, which look like any other number.

use super::content::MOST_DIGITS;
use crate::read::expect::Expect;
use crate::read::layouts::list::SHORTEST;
use crate::read::prose::{LabelKind, Meaning, StatedNumber};
use crate::read::sheet::{FoundPlacement, Introduction, Layout, ScannedText};

/// Turns those figures into placements. No count has as many digits as its board has rows.
pub(super) fn take(sheet: &mut ScannedText, expect: Expect) {
    let small_list =
        expect.size.filter(|size| matches!(size, 2 | 3) && expect.usual.is_for_lists());
    let Some(width) = small_list.or_else(|| width_of_first(sheet, expect.size)) else {
        return;
    };
    // Beside one that is sure, a number of nearly that length is one with a slip.
    let is_placement = |figure: &StatedNumber| match digits(figure) {
        Some(digits) if small_list.is_some() => is_candidate(figure) && digits.len() == width,
        Some(digits) if digits.len() < SHORTEST - 1 => false,
        Some(digits) if is_candidate(figure) => {
            digits.len() + 1 >= width || digits[0] == 0 || are_columns(&digits, digits.len())
        }
        Some(digits) if figure.meaning == Meaning::Loose && figure.ends_line => {
            digits.len() == width && are_columns(&digits, width)
        }
        _ => false,
    };
    let strings: Vec<_> =
        sheet.figures.extract_if(.., |figure| is_placement(&figure.what)).collect();
    for string in strings {
        let mut origin = Introduction::plain(string.line.place);
        if string.what.meaning != Meaning::Bare {
            origin.label = sheet.add_label(string.line.span(), LabelKind::Answer, false);
        }
        sheet.add(origin, Layout::Digits, digits(&string.what).unwrap_or_default());
    }
    sheet.found.sort_by_key(FoundPlacement::place);
}

/// The length of the first number that is surely a placement.
fn width_of_first(sheet: &ScannedText, size: Option<usize>) -> Option<usize> {
    let mut has_size = [false; MOST_DIGITS + 2];
    for found in &sheet.found {
        if let Some(seen) = has_size.get_mut(found.size as usize) {
            *seen = true;
        }
    }
    let is_sure = |digits: &Vec<u32>| {
        let width = digits.len();
        match size {
            _ if digits[0] == 0 => width >= SHORTEST - 1,
            Some(size) => width == size && are_columns(digits, width),
            None if sheet.found.is_empty() => are_columns(digits, width),
            None => has_size[width] && are_columns(digits, width + 1),
        }
    };
    let candidates =
        sheet.figures.iter().map(|figure| &figure.what).filter(|figure| is_candidate(figure));
    candidates.filter_map(digits).find(is_sure).map(|digits| digits.len())
}

fn is_candidate(figure: &StatedNumber) -> bool {
    matches!(figure.meaning, Meaning::Bare | Meaning::Value)
}

/// Its digits, with any leading zeros, if they are about as many as a placement can have.
fn digits(figure: &StatedNumber) -> Option<Vec<u32>> {
    let width = Some(figure.width).filter(|width| (2..=MOST_DIGITS + 1).contains(width))?;
    let text = format!("{:0width$}", figure.value);
    (text.len() == width).then(|| text.chars().filter_map(|digit| digit.to_digit(10)).collect())
}

fn are_columns(digits: &[u32], largest: usize) -> bool {
    digits.len() >= SHORTEST && digits.iter().all(|&digit| digit as usize <= largest)
}
