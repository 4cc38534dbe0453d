//! Bytes to plain text, and places in that text.

use std::borrow::Cow;

use super::ReadError;

/// The most bytes that a reader takes.
pub const LARGEST_INPUT: usize = 512 << 20;

/// Text from UTF-8 or UTF-16, with LF line ends and without byte-order marks or colour codes.
/// What is not valid becomes U+FFFD, which is no cell or number, so it is never misread.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks::<2>();
        let units = pairs.iter().map(|&pair| unit(pair)).chain(odd_byte.iter().map(|_| 0xfffd));
        Cow::Owned(char::decode_utf16(units).map(|unit| unit.unwrap_or('\u{fffd}')).collect())
    };
    let start = &bytes[..bytes.len().min(256)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ if zeros(1) > zeros(0) && 8 * zeros(1) > start.len() => utf16(u16::from_le_bytes),
        _ if zeros(0) > zeros(1) && 8 * zeros(0) > start.len() => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    };
    if text.is_ascii() && !['\r', '\x1a', '\x1b'].iter().any(|&special| text.contains(special)) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' | '\u{2028}' | '\u{85}' => plain.push('\n'),
            '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\x1a' => {}
            '\x1b' if characters.next_if_eq(&'[').is_some() => {
                characters.find(char::is_ascii_alphabetic);
            }
            // What word processors make of spaces, dots, dashes and quotes.
            '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '…' => plain.push_str("..."),
            '–' | '−' => plain.push('-'),
            '“' | '”' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}

/// A whole text, which can say where any slice of itself stands.
#[derive(Clone, Copy)]
pub(super) struct Source<'a>(pub(super) &'a str);

impl Source<'_> {
    pub(super) fn offset(self, part: &str) -> usize {
        (part.as_ptr() as usize).wrapping_sub(self.0.as_ptr() as usize)
    }

    /// An error at the start of `part`.
    pub(super) fn error(self, part: &str, message: impl Into<String>) -> ReadError {
        let place = self.0.get(..self.offset(part)).map(|before| {
            let line_start = before.rfind('\n').map_or(0, |end| end + 1);
            (1 + before.matches('\n').count(), 1 + before[line_start..].chars().count())
        });
        ReadError { place, ..ReadError::new(message) }
    }
}

/// The start of a user's text, quoted so that it stays text on a terminal.
pub(super) fn quote(text: &str) -> String {
    let short: String = text.trim().chars().take(40).collect();
    format!("{short:?}")
}
