//! Which brackets hold data, and which belong to the words around them.

use std::borrow::Cow;

use regex::Captures;

use super::pattern;

const OPENERS: [char; 3] = ['[', '(', '{'];

pub(super) fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

pub(super) fn is_bracket(byte: u8) -> bool {
    is_opener(byte) || matches!(byte, b']' | b')' | b'}')
}

pub(super) fn find(text: &str, from: usize, is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    text.as_bytes()[from..].iter().position(|&byte| is_wanted(byte)).map(|offset| from + offset)
}

pub(super) fn has_empty_pair(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| matches!(pair, b"[]" | b"()" | b"{}" | b"[ "))
        && text.contains([']', ')', '}'])
}

/// Whether the brackets at `opener` and `end` hold data. Without an `end` they outlast the line.
pub(super) fn is_group(line: &str, opener: usize, end: Option<usize>, follows_data: bool) -> bool {
    let before = &line[..opener];
    let inside = &line[opener + 1..end.unwrap_or(line.len())];
    let is_numbers = |byte: u8| byte.is_ascii_digit() || byte == b',' || byte == b' ';
    if follows_data && before.len() <= 2 && before.bytes().chain(inside.bytes()).all(is_numbers) {
        // The short way for the next of many groups.
        return true;
    }
    let is_square = line[opener..].starts_with('[');
    let has_words =
        inside.contains(char::is_alphabetic) && !inside.contains(['Q', 'q', 'N', '"', '\'']);
    let is_aside = line[opener..].starts_with('(') && (has_words || inside.contains(" - "));
    if is_aside || !is_data(inside) {
        return false;
    }
    let has_several =
        inside.split([' ', '\t', ',', ';']).filter(|item| !item.is_empty()).nth(1).is_some();
    let is_next_item = follows_data && before.bytes().all(|byte| b" \t,".contains(&byte));
    let is_nested = before.trim_end().ends_with(OPENERS) || is_next_item;
    // One item alone is data only at the end of a line, unlike `q[0]` or the cells `[ ][Q]`.
    let stands_alone = |end: usize| {
        (is_square || inside.contains(',') || is_cells(inside))
            && !inside.trim().is_empty()
            && line[end + 1..].bytes().all(|byte| b" \t,;.".contains(&byte))
            && !before.ends_with(char::is_alphanumeric)
            && !before.contains(']')
    };
    let is_json_value = is_square
        && !inside.trim().is_empty()
        && ["\":", "':"].iter().any(|key| before.trim_end().ends_with(key));
    has_several || is_nested || is_json_value || end.map_or(is_square || follows_data, stands_alone)
}

/// Whether the text is a row with no separators, such as `.Q..`.
fn is_cells(text: &str) -> bool {
    text.len() > 3 && text.bytes().all(|byte| b"Qq._-*#".contains(&byte))
}

/// Whether the text has no words and no labels.
pub(super) fn is_data(text: &str) -> bool {
    const VALUES: [&str; 7] = ["none", "null", "nil", "nan", "true", "false", "queen"];
    let is_value = |word: &str| {
        word.chars().nth(1).is_none()
            || word.bytes().all(|letter| b"QqXxOo".contains(&letter))
            || VALUES.iter().any(|value| value.eq_ignore_ascii_case(word))
    };
    let mut words = text.split(|character: char| !character.is_alphabetic());
    let has_only_numbers = text.bytes().all(|byte| byte <= b'9');
    has_only_numbers || (!text.contains([':', '=', '>', '<']) && words.all(is_value))
}

/// Blanks out what merely wraps an answer: tags such as `<answer>`, and NumPy's `np.int64(3)`.
pub(crate) fn without_markup(line: &str) -> Cow<'_, str> {
    let markup = pattern!(r"</?[a-zA-Z_]{3,}>|np\.[a-z]+[0-9_]*\(([^()]*)\)");
    markup.replace_all(line, |found: &Captures<'_>| {
        let kept = found.get(1).map_or("", |inside| inside.as_str());
        format!("{kept:>width$}", width = found[0].len().min(40))
    })
}
