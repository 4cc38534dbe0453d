//! Grids whose queen the user has named.

use crate::read::text::decode;

/// The row drawn again, with `Q` for `mark` and `.` for every other mark. `None` if the line is no
/// row: a row has the mark and no word.
pub(crate) fn with_queen_mark(line: &str, mark: &str) -> Option<String> {
    /// Stands for the mark. No decoded text has it.
    const QUEEN: &str = "\x1a";
    let is_separator = |sign: char| sign.is_whitespace() || ",;'\"[](){}|│┃║".contains(sign);
    let line = line.replace(decode(mark.as_bytes()).trim(), QUEEN);
    let words: Vec<_> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let has_cells_apart = words.contains(&QUEEN);
    let is_number = |word: &&&str| word.parse::<u32>().is_ok();
    let has_side_label = words.iter().filter(is_number).count() == 1 && is_number(&&words[0]);
    let mut row = String::new();
    for part in line.split_inclusive(is_separator) {
        let word = part.trim_end_matches(is_separator);
        let is_word = word.chars().filter(|sign| sign.is_alphabetic()).count() > 1
            && words.iter().filter(|other| **other == word).count() == 1;
        match word {
            _ if has_side_label && word == words[0] => row += word,
            _ if is_word && !word.contains(QUEEN) => return None,
            _ if has_cells_apart && !matches!(word, "" | QUEEN) => row.push('.'),
            _ => row.extend(word.chars().map(|sign| if sign == '\x1a' { 'Q' } else { '.' })),
        }
        row += &part[word.len()..];
    }
    (row.contains('Q') && (row.chars().count() >= 3 || words == [QUEEN])).then_some(row)
}
