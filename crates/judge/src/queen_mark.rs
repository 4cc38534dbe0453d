//! Grids whose queen the user has named.

use nqueens_formats::decode;

/// The text with each row of a grid drawn again: `Q` for `mark`, and `.` for every other mark.
/// A row is a line of at least three squares that has the mark, and no word.
///
/// ```
/// assert_eq!(nqueens_judge::redraw(b"Board 1\n1 8 1 1\n", "8"), "Board 1\n. Q . .\n");
/// ```
pub fn redraw(bytes: &[u8], mark: &str) -> String {
    let mark = decode(mark.as_bytes());
    let line = |line: &str| redraw_row(line, mark.trim()).unwrap_or_else(|| line.into()) + "\n";
    decode(bytes).lines().map(line).collect()
}

fn redraw_row(line: &str, mark: &str) -> Option<String> {
    /// Stands for the mark. No decoded text has it.
    const QUEEN: &str = "\0";
    let is_separator = |sign: char| sign.is_whitespace() || ",;'\"[](){}|│┃║".contains(sign);
    let line = line.replace(mark, QUEEN);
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
            _ => row.extend(word.chars().map(|sign| if sign == '\0' { 'Q' } else { '.' })),
        }
        row += &part[word.len()..];
    }
    (row.contains('Q') && row.chars().count() >= 3).then_some(row)
}
