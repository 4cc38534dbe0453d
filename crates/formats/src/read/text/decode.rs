//! Bytes to plain text.

use std::borrow::Cow;

use encoding_rs::UTF_8;

/// Text from UTF-8, or from UTF-16 with a byte-order mark. It has LF line ends, and nothing that
/// a terminal would not show, such as colour codes. What is not valid becomes U+FFFD, which is no
/// cell or number, so it is never misread.
///
/// It also changes typographic punctuation, so it is only for boards, placements and numbers.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = UTF_8.decode(bytes).0;
    let is_unusual = |byte: u8| matches!(byte, 0 | b'\r' | 0x1a | 0x1b | 0x80..);
    if !text.bytes().fold(false, |found, byte| found | is_unusual(byte)) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = &*text;
    while let Some(usual) = rest.bytes().position(is_unusual) {
        plain.push_str(&rest[..usual]);
        let mut characters = rest[usual..].chars();
        let character = characters.next().unwrap_or_default();
        match character {
            '\r' if characters.as_str().starts_with('\n') => {}
            '\r' | '\u{2028}' | '\u{85}' => plain.push('\n'),
            '\0' | '\x1a' | '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '\x1b' if characters.as_str().starts_with('[') => {
                characters.find(char::is_ascii_alphabetic);
            }
            // What word processors and other keyboards make of spaces and punctuation.
            '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '…' => plain.push_str("..."),
            '–' | '−' => plain.push('-'),
            '“' | '”' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '０'..='９' => plain.extend(char::from_digit(character as u32 - '０' as u32, 10)),
            '，' => plain.push(','),
            '：' => plain.push(':'),
            _ => plain.push(character),
        }
        rest = characters.as_str();
    }
    plain.push_str(rest);
    Cow::Owned(plain)
}
