//! Bytes to plain text, whole or in blocks.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Decoder, UTF_8};
use memchr::memrchr;

use crate::read::error::{ReadError, Result};

/// The most bytes that a reader takes.
pub const LARGEST_INPUT: usize = 512 << 20;

/// About how much text is held at a time. The widest row of a grid is far shorter.
pub(super) const BLOCK: usize = 256 << 10;

pub(crate) fn too_large() -> ReadError {
    ReadError::new(format!("the input is above the limit of {} MiB", LARGEST_INPUT >> 20))
}

/// Text from UTF-8, or from UTF-16 with a byte-order mark. It has LF line ends, and nothing that
/// a terminal would not show, such as colour codes. What is not valid becomes U+FFFD, which is no
/// cell or number, so it is never misread.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    tidy(UTF_8.decode(bytes).0)
}

fn tidy(text: Cow<'_, str>) -> Cow<'_, str> {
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

/// The text of an input, as [`decode`] gives it, a block at a time. A block ends with a line, or,
/// in a line that is longer than a block, with a separator.
pub(crate) struct Blocks<R> {
    input: R,
    decoder: Decoder,
    bytes_read: usize,
    /// Text that is decoded and not yet handed out.
    pending: String,
    has_ended: bool,
}

impl<R: Read> Blocks<R> {
    pub(crate) fn new(input: R) -> Self {
        let decoder = UTF_8.new_decoder();
        Self { input, decoder, bytes_read: 0, pending: String::new(), has_ended: false }
    }

    /// The start of the text, which stays to be read.
    pub(crate) fn peek(&mut self) -> Result<Cow<'_, str>> {
        self.fill()?;
        Ok(tidy(Cow::Borrowed(&self.pending)))
    }

    /// All the text that is left.
    pub(crate) fn rest(mut self) -> Result<String> {
        let mut text = String::new();
        while let Some(block) = self.next_block()? {
            text.push_str(&block);
        }
        Ok(text)
    }

    pub(super) fn next_block(&mut self) -> Result<Option<String>> {
        self.fill()?;
        if self.pending.is_empty() {
            return Ok(None);
        } else if self.has_ended && !self.pending.ends_with('\n') {
            self.pending.push('\n');
        }
        let rest = self.pending.split_off(end_of_block(&self.pending));
        let block = std::mem::replace(&mut self.pending, rest);
        Ok(Some(tidy(Cow::Owned(block)).into_owned()))
    }

    fn fill(&mut self) -> Result {
        while self.pending.len() < BLOCK && !self.has_ended {
            let mut bytes = Vec::new();
            let read = self.input.by_ref().take(BLOCK as u64).read_to_end(&mut bytes);
            self.bytes_read += read.map_err(|error| ReadError::new(error.to_string()))?;
            if self.bytes_read > LARGEST_INPUT {
                return Err(too_large());
            }
            self.has_ended = bytes.len() < BLOCK;
            self.pending.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            // With that much room it takes every byte.
            let _ = self.decoder.decode_to_string(&bytes, &mut self.pending, self.has_ended);
        }
        Ok(())
    }
}

fn end_of_block(text: &str) -> usize {
    /// How far back a separator is looked for: more than a row of the widest grid.
    const REACH: usize = 16 << 10;
    // The last character waits: it may be the CR of a CRLF, and something must end the line.
    let but_last = &text[..text.floor_char_boundary(text.len() - 1)];
    if let Some(line_end) =
        memrchr(b'\n', text.as_bytes()).or_else(|| memrchr(b'\r', but_last.as_bytes()))
    {
        return line_end + 1;
    }
    let start = text.floor_char_boundary(text.len().saturating_sub(REACH));
    let after_last = |separator: &str| {
        // Two separators in a row are an empty cell, and must stay together.
        let is_alone = |&at: &usize| {
            !text[..at].ends_with(separator) && !text[at + separator.len()..].starts_with(separator)
        };
        let mut places = but_last[start..].rmatch_indices(separator).map(|(at, _)| start + at);
        places.find(is_alone).map(|at| at + separator.len())
    };
    [", ", " ", "\t", ",", ";", "/"].into_iter().find_map(after_last).unwrap_or(but_last.len())
}
