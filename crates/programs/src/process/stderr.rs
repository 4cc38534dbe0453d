//! What is kept of a program's stderr, however much it writes.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::{LazyLock, Mutex, PoisonError};

use regex::Regex;

const KEPT_BYTES: usize = 4000;
const SHOWN_LINES: usize = 10;

/// How compilers name an error.
static ERROR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\b[Ee]rror(\[\w+\])?:|undefined reference").expect("the pattern is valid")
});

/// Its first bytes, where a compiler gives the cause, and its last, where a crash does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stderr {
    first: Vec<u8>,
    last: VecDeque<u8>,
    length: usize,
}

impl Stderr {
    /// Reads the pipe to its end. What came so far can be had at any time.
    pub(crate) fn collect(mut pipe: impl Read, kept: &Mutex<Self>) {
        let mut chunk = [0; 8192];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
            kept.length += length;
            let room = KEPT_BYTES - kept.first.len();
            kept.first.extend(&chunk[..length.min(room)]);
            kept.last.extend(&chunk[..length]);
            let excess = kept.last.len().saturating_sub(KEPT_BYTES);
            kept.last.drain(..excess);
        }
    }

    /// All that is kept.
    pub(crate) fn text(&self) -> String {
        let last = Vec::from(self.last.clone());
        let unseen = &last[last.len().saturating_sub(self.length - self.first.len())..];
        let gap = if self.length > 2 * KEPT_BYTES { "\n…\n" } else { "" };
        String::from_utf8_lossy(&[&self.first, gap.as_bytes(), unseen].concat()).into()
    }
}

/// A few lines, from the first that names an error.
pub(crate) fn first_error(text: &str) -> String {
    let skipped = text.lines().position(|line| ERROR.is_match(line)).unwrap_or(0);
    text.trim_end().lines().skip(skipped).take(SHOWN_LINES).collect::<Vec<_>>().join("\n")
}

/// The last few lines.
pub(crate) fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")
}
