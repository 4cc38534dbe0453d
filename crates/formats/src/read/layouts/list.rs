//! Numbers in a row: `1 3 0 2`, `2,4,1,3`, or `1 -> 3 -> 0 -> 2`.

use crate::read::text::pattern;

/// Stands in a list for a row that has no queen.
pub(crate) const HOLE: u32 = u32::MAX;

/// The smallest board, other than n = 1, that has a solution.
pub(crate) const SHORTEST: usize = 4;

fn is_separator(byte: u8) -> bool {
    matches!(byte, b'\0' | b' ' | b'\t' | b'\n' | b',' | b';' | b'|' | b'"' | b'\'' | b'`')
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = text.split(|character| u8::try_from(character).is_ok_and(is_separator));
    parts.filter(|token| !token.is_empty())
}

/// A whole number, perhaps with the `.0` of a spreadsheet, or a mark for a hole.
pub(crate) fn number(token: &str) -> Option<u32> {
    if matches!(token, "-1" | "." | "_" | "-" | "null" | "None") {
        return Some(HOLE);
    }
    // NumPy saves 3 as `3.000000000000000000e+00`.
    if !pattern!(r"^[0-9]+(\.0{0,2}|(\.[0-9]+)?[eE]\+[0-9]+)?$").is_match(token) {
        return None;
    }
    let is_whole = |number: &f64| number.fract() == 0.0 && *number < HOLE.into();
    token.parse().ok().filter(is_whole).map(|number| number as u32)
}

/// Puts the numbers in `list`, and says whether the text holds nothing else.
pub(crate) fn parse(text: &str, list: &mut Vec<u32>) -> bool {
    list.clear();
    if parse_digits(text, list) {
        return true;
    }
    list.clear();
    for token in tokens(text) {
        let Some(number) = number(token) else { return false };
        list.push(number);
    }
    let doubled = [",,", ";;", "\t\t"].into_iter().find(|pair| text.contains(pair));
    !starts_with_serial(text) && doubled.is_none_or(|pair| keep_empty_cells(text, &pair[..1], list))
}

/// The quick way for the usual text: digits and separators, with no empty cell.
fn parse_digits(text: &str, list: &mut Vec<u32>) -> bool {
    const SURE_TO_FIT: usize = 9;
    let mut number = 0;
    let mut digits = 0;
    let mut previous = b' ';
    for byte in text.bytes() {
        if byte.is_ascii_digit() && digits < SURE_TO_FIT {
            number = 10 * number + u32::from(byte - b'0');
            digits += 1;
        } else if !is_separator(byte) || (byte == previous && b",;\t".contains(&byte)) {
            return false;
        } else if digits > 0 {
            list.push(std::mem::take(&mut number));
            digits = 0;
        }
        previous = byte;
    }
    if digits > 0 {
        list.push(number);
    }
    true
}

/// In `2. 2 0 3 1` the first number is none of the list, but in NumPy's `2. 0. 3. 1.` it is.
pub(crate) fn starts_with_serial(text: &str) -> bool {
    pattern!(r"^\s*\d+\.\s+[^\s,]*[^\s.,]([\s,]|$)").is_match(text)
}

/// A spreadsheet's empty cell is a hole, and must not vanish. Around a whole placement it is padding.
fn keep_empty_cells(text: &str, separator: &str, list: &mut Vec<u32>) -> bool {
    let inner = text.trim_matches([' ', '\t', '\n', ',', ';']);
    let is_indented = separator == "\t" && inner.contains([' ', ',', ';', '\n']);
    let is_padded = !inner.split(separator).any(str::is_empty) && is_permutation(list);
    if is_indented || is_padded {
        return true;
    }
    let cell = |cell: &str| match cell.trim_matches([' ', '\n', '"']) {
        "" => Some(HOLE),
        filled => number(filled),
    };
    text.split(separator).map(cell).collect::<Option<_>>().map(|cells| *list = cells).is_some()
}

/// Whether it has each column of a board once, and enough of them to be a solution.
pub(crate) fn is_permutation(list: &[u32]) -> bool {
    let mut sorted = list.to_vec();
    sorted.sort_unstable();
    list.len() >= SHORTEST && sorted[0] <= 1 && sorted.iter().zip(sorted[0]..).all(|(&a, b)| a == b)
}

/// Small numbers with the same sign between each two, such as `1-3-0-2` or `[1][3][0][2]`.
pub(crate) fn joined(text: &str, size: Option<usize>) -> Option<Vec<u32>> {
    if text.contains(|character: char| character.is_alphabetic() || character == '.') {
        return None;
    }
    let text = text.trim_matches([' ', '\t', '[', ']', '(', ')', '<', '>']);
    let mut signs =
        text.split(|digit: char| digit.is_ascii_digit()).filter(|sign| !sign.is_empty());
    let sign = signs.next()?;
    let numbers = text.strip_suffix(sign.trim_end()).unwrap_or(text).split(sign);
    let list: Vec<_> = numbers.map(|number| number.parse::<u32>().ok()).collect::<Option<_>>()?;
    let largest = list.len().max(size.unwrap_or(SHORTEST));
    let small = list.iter().filter(|&&number| number as usize <= largest).count();
    // Two or three numbers are more often a range, a date or a time.
    let is_long_enough = match list.len() {
        2 => sign == "-" && size == Some(2),
        3 => small == 3 && !sign.contains([':', '/']),
        length => length >= SHORTEST,
    };
    (is_long_enough && 2 * small > list.len()).then_some(list)
}
