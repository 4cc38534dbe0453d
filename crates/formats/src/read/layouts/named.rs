//! Queens with their row and column named: `Q_1 = 2`, `{0: 1, 1: 3}`, `Row 1 -> Column 2`, or
//! `Queen 1 is at row 1, column 2`.

use crate::read::text::pattern;

/// The row and the column of each queen, as written, if the text holds nothing else.
pub(crate) fn parse(text: &str) -> Option<Vec<u32>> {
    let only_known_words = pattern!(
        r#"(?ix)^[\d\s:=>→,_;.\#|"'\[\](){}-]* (?: (?: q|queen|row|r|x|column|col|c|y|at|in|is|on|to|of|the
        |and|for|no|goes|placed?|pos|position|square|board|point) (?:[\d\s:=>→,_;.\#|"'\[\](){}-]+|$) )*$"#
    );
    // A fraction, a negative number, a time of day, a size such as `8 x 8`, or the square `c1`.
    let other_numbers = pattern!(r"(?i)\.\d|(^|\D)-\d|\d:\d+:\d|^\D*\d+ ?x ?\d|^[^rx]* c\d+\s*$");
    if !only_known_words.is_match(text) || other_numbers.is_match(text) {
        return None;
    }
    let digits: Vec<_> = pattern!("[0-9]+").find_iter(text).collect();
    let mut numbers: Vec<u32> =
        digits.iter().map(|digits| digits.as_str().parse().ok()).collect::<Option<_>>()?;
    let first_number = digits.first()?.start();
    let names_queen = text[..first_number].contains(['Q', 'q']);
    // Pepcoding writes `0-1, 1-3, 2-0, 3-2, .`
    let has_hyphens = text.trim_end().ends_with(", .");
    let is_link =
        |sign: char| sign.is_alphabetic() || ":=>→".contains(sign) || has_hyphens && sign == '-';
    let (pairs, rest) = digits.as_chunks();
    let are_linked =
        pairs.iter().all(|[first, second]| text[first.end()..second.start()].contains(is_link));
    match numbers.len() {
        // The first of three numbers the queen.
        3 if names_queen => _ = numbers.remove(0),
        2 if names_queen => {}
        _ if are_linked && rest.is_empty() => {}
        _ => return None,
    }
    let row = pattern!(r"(?i)(^|\PL)(row|r|x)(\PL|$)").find(text).map(|word| word.start());
    let column =
        pattern!(r"(?i)(^|\PL)(column|col|c|y)(\PL|$)").find(text).map(|word| word.start());
    let column_comes_first = match (row, column) {
        (Some(row), Some(column)) => column < row,
        (None, Some(column)) => column < first_number,
        (Some(row), None) => names_queen && row >= first_number,
        (None, None) => false,
    };
    if column_comes_first {
        numbers.chunks_mut(2).for_each(<[u32]>::reverse);
    }
    Some(numbers)
}

/// Whether the text says outright that it is about a queen's square, as `Q(8) = 92` does not.
pub(crate) fn is_outright(text: &str) -> bool {
    pattern!("(?i)row|col|queen.* at ").is_match(text)
}
