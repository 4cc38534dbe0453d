//! A source file, and what can be told from it without a parser.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use regex::Regex;

use crate::source::definitions::Definition;
use crate::source::language::Toolchain;
use crate::source::languages::{self, is_c_family};

pub(crate) const LARGEST_SOURCE: usize = 10 << 20;
/// The comments and literals of the languages that descend from C.
pub(crate) const C_PROSE: &str = r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#;

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    pub(crate) path: String,
    pub(crate) language: &'static Toolchain,
    /// As they were handed in, unless the language's tools cannot read their encoding.
    pub(crate) bytes: Vec<u8>,
    /// The same in ASCII, with spaces for comments and within strings, so that a search finds only
    /// code. Every byte keeps its place.
    pub(crate) code: String,
    definitions: OnceLock<Vec<Definition>>,
}

impl SourceFile {
    /// Whether the two files can be parts of one program.
    pub(crate) fn builds_with(&self, other: &Self) -> bool {
        self.language.name == other.language.name || (is_c_family(self) && is_c_family(other))
    }

    /// `None` if it is in none of our languages.
    pub(crate) fn new(path: &str, bytes: &[u8]) -> Option<Self> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let language = languages::of(path, &text)?;
        let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
        let bytes =
            if !is_utf16 && (language.reads)(bytes) { bytes } else { text.as_bytes() }.to_vec();
        let mut code = bytes.clone();
        if code.starts_with("\u{feff}".as_bytes()) {
            code[..3].fill(b'\n');
        }
        for found in language.comments_and_strings().find_iter(&bytes) {
            let is_string = matches!(bytes[found.start()], b'"' | b'\'');
            let inside = &mut code[found.start() + usize::from(is_string)..found.end()];
            inside.iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        let code = code
            .into_iter()
            .map(|byte| if byte.is_ascii() { char::from(byte) } else { '_' })
            .collect();
        Some(Self { path: path.into(), language, bytes, code, definitions: OnceLock::new() })
    }

    /// The functions and methods that it defines.
    pub(crate) fn definitions(&self) -> &[Definition] {
        self.definitions.get_or_init(|| (self.language.definitions)(self))
    }

    /// Its text without its comments.
    pub(crate) fn without_comments(&self) -> String {
        let keep_strings = |found: &regex::bytes::Captures<'_>| {
            if matches!(found[0][0], b'"' | b'\'') { found[0].to_vec() } else { Vec::new() }
        };
        String::from_utf8_lossy(
            &self.language.comments_and_strings().replace_all(&self.bytes, keep_strings),
        )
        .into()
    }

    /// Whether the code has a match. `^` is the start of any line.
    pub(crate) fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    /// With its comments and strings.
    pub(crate) fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// The text at these bytes of its code.
    pub(crate) fn text_at(&self, range: std::ops::Range<usize>) -> String {
        String::from_utf8_lossy(&self.bytes[range]).into()
    }

    /// Its folder, with the `/` that ends it, and its name.
    pub(crate) fn folder_and_name(&self) -> (&str, &str) {
        self.path.split_at(self.path.rfind('/').map_or(0, |end| end + 1))
    }

    pub(crate) fn stem(&self) -> &str {
        let name = self.folder_and_name().1;
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Its path as an argument, which no tool can take for a flag.
    pub(crate) fn argument(&self) -> String {
        if self.path.starts_with(['-', '@', '+']) {
            format!("./{}", self.path)
        } else {
            self.path.clone()
        }
    }

    pub(crate) fn is_header(&self) -> bool {
        pattern(r"(?i)\.h(h|pp|xx)?$").is_match(&self.path)
    }
}

/// One of our own patterns. A class has hundreds of files, so each is compiled once.
pub(crate) fn pattern(text: &str) -> Regex {
    static COMPILED: LazyLock<Mutex<HashMap<String, Regex>>> = LazyLock::new(Mutex::default);
    let compile = || Regex::new(&format!("(?mR){text}")).expect("the pattern is valid");
    COMPILED
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .entry(text.into())
        .or_insert_with(compile)
        .clone()
}
