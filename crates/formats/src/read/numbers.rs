//! A piece of text as a list of numbers.

/// A row that has no queen.
pub(super) const HOLE: u32 = u32::MAX;

pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = text.split([' ', '\t', '\n', ',', ';', '|', '"', '\'']);
    parts.filter(|token| !token.is_empty())
}

/// A whole number, perhaps with the `.0` of a spreadsheet, or a mark for a hole.
pub(super) fn number(token: &str) -> Option<u32> {
    match token.parse() {
        Ok(number) => Some(number).filter(|&number| number != HOLE),
        Err(_) if matches!(token, "-1" | "." | "_" | "-" | "null" | "None") => Some(HOLE),
        Err(_) => {
            let (whole, zeros) = token.split_once('.')?;
            let is_whole = matches!(zeros, "0" | "00");
            whole.parse().ok().filter(|&number| is_whole && number != HOLE)
        }
    }
}

/// The numbers, if the text holds nothing else.
pub(super) fn list(text: &str) -> Option<Vec<u32>> {
    let filled = || tokens(text).map(number).collect::<Option<Vec<_>>>();
    let inner = text.trim_matches([' ', '\t', '\n', ',', ';']);
    let has_empty_cells = |pair: &&str| {
        text.contains(pair) && (*pair != "\t\t" || !inner.contains([' ', ',', ';', '\n']))
    };
    let Some(pair) = [",,", ";;", "\t\t"].into_iter().find(has_empty_cells) else {
        return filled();
    };
    // A spreadsheet's empty cell is a hole, and must not vanish. Around a whole placement it is padding.
    let is_padded = |list: &Vec<u32>| !inner.contains(pair) && is_whole_placement(list);
    let cell = |cell: &str| if cell.trim().is_empty() { Some(HOLE) } else { number(cell.trim()) };
    filled().filter(is_padded).or_else(|| text.split(&pair[..1]).map(cell).collect())
}

/// Whether it has each column of a board once, and enough of them to be a solution.
fn is_whole_placement(list: &[u32]) -> bool {
    let mut sorted = list.to_vec();
    sorted.sort_unstable();
    list.len() >= 4 && sorted[0] <= 1 && sorted.iter().zip(sorted[0]..).all(|(&a, b)| a == b)
}

/// The first token that is no number, in a text that is mostly numbers: a list with a slip in it.
pub(super) fn slip(text: &str) -> Option<&str> {
    let tokens = || {
        tokens(text)
            .map(|token| token.trim_matches(['[', ']', '(', ')']))
            .filter(|token| !token.is_empty())
    };
    let numbers =
        tokens().filter(|token| number(token).is_some_and(|number| number != HOLE)).count();
    let all = tokens().count();
    tokens().find(|token| number(token).is_none()).filter(|_| all >= 3 && 2 * numbers > all)
}

/// Squares as chess players write them, such as `a2 b4`: for each, its file and its rank from 0.
pub(super) fn chess_squares(text: &str) -> Option<Vec<(usize, usize)>> {
    let square = |token: &str| {
        let token = token.strip_prefix('Q').unwrap_or(token);
        let file = token.bytes().next().filter(u8::is_ascii_lowercase)?;
        let rank: u8 = token[1..].parse().ok()?;
        Some((usize::from(file - b'a'), usize::from(rank.checked_sub(1)?)))
    };
    tokens(text).map(square).collect::<Option<Vec<_>>>().filter(|squares| !squares.is_empty())
}
