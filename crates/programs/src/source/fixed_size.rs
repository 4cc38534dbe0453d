//! The one constant in which a source fixes n.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::source::file::{SourceFile, pattern};

const SIZES: RangeInclusive<usize> = 4..=1_000_000;
/// `N`, `board_size`, `NUM_QUEENS` and their like.
const NAME: &str = r"(?i:_?(?:n|nn|nq|(?:(?:the|num|number|no|nb|n|total|max)_?(?:of)?_?)?(?:n_?)?(?:queens?|reinas|rainhas|damen|reines)(?:_?(?:num|number|count|size))?|(?:(?:chess)?board|grid|table|n|max)?_?(?:size|dim|dimension|side|length|width|n)|tam|tamano|max|num))";

#[derive(Debug)]
pub(crate) struct FixedSize {
    pub(crate) size: usize,
    /// The index of its file, and its digits there.
    pub(crate) file: usize,
    digits: Range<usize>,
    /// Where else the same number seems to stand for the size.
    pub(crate) elsewhere: Vec<String>,
}

impl FixedSize {
    /// A number that is given a size's name, or else one that the program's own function is called
    /// with. `files` are the indices of the program's sources.
    pub(crate) fn find(sources: &[SourceFile], files: &[usize]) -> Option<Self> {
        let named = format!(
            r"(?:#\s*define\s+({NAME})\s+\(?|\b({NAME})\s*(?::\s*\w+\s*)?=\s*)(?<digits>\d+)[ \t]*(?:[;,)]|$)"
        );
        let mut own: Vec<_> = files.iter().flat_map(|&file| sources[file].definitions()).collect();
        own.retain(|definition| !definition.parameters.is_empty());
        let names: BTreeSet<_> = own
            .iter()
            .flat_map(|definition| [Some(&*definition.name), definition.owner()])
            .flatten()
            .map(regex::escape)
            .collect();
        let passed = regex::Regex::new(&format!(
            r"(?:\b(?:{})|\}}\))\s*\((?:[^()]*,)?\s*(?<digits>\d+)\s*[,)]",
            Vec::from_iter(names.iter().cloned()).join("|")
        ))
        .ok()
        .filter(|_| !names.is_empty());
        [Some(pattern(&named)), passed].into_iter().flatten().find_map(|pattern| {
            let in_file = |&file: &usize| {
                let found =
                    pattern.captures_iter(outside_tests(&sources[file])).filter_map(|found| {
                        let digits = found.name("digits")?;
                        let size =
                            digits.as_str().parse().ok().filter(|size| SIZES.contains(size))?;
                        let name = found
                            .get(1)
                            .or(found.get(2))
                            .filter(|name| name.range() != digits.range());
                        Some((
                            Self { size, file, digits: digits.range(), elsewhere: Vec::new() },
                            name.map(|name| name.as_str()),
                        ))
                    });
                found.collect::<Vec<_>>()
            };
            let mut candidates: Vec<_> = files.iter().flat_map(in_file).collect();
            // `MAX` beside `N` is the room in an array.
            candidates.sort_by_key(|(_, name)| {
                name.is_some_and(|name| name.to_lowercase().starts_with("max"))
            });
            let (mut first, name) = candidates.into_iter().next()?;
            first.elsewhere = files
                .iter()
                .flat_map(|&file| first.other_places(file, &sources[file], name))
                .collect();
            Some(first)
        })
    }

    /// A number that the constant is compared with, or that a measure such as a width is given, is
    /// not the size again.
    fn other_places(&self, file: usize, source: &SourceFile, name: Option<&str>) -> Vec<String> {
        let is_beside_the_point = |line: &str| {
            let compares =
                pattern(&format!(r"\b({}|n)\s*([<>]|[=!]=)", name.unwrap_or("n"))).is_match(line);
            compares
                || pattern(r"\b(setw|figsize|round|sleep|indent|setprecision)\b").is_match(line)
        };
        let number = pattern(&format!(r"[^\w.]{}\b(?:[^.]|\.\.|$)", self.size));
        let others = number.find_iter(outside_tests(source)).map(|found| found.start() + 1);
        let others = others.filter(|&at| {
            (file, at) != (self.file, self.digits.start)
                && !is_beside_the_point(&source.code[line_around(source, at)])
        });
        others.map(|at| place(source, at)).collect()
    }

    pub(crate) fn place(&self, sources: &[SourceFile]) -> String {
        place(&sources[self.file], self.digits.start)
    }

    pub(crate) fn line(&self, sources: &[SourceFile]) -> String {
        let source = &sources[self.file];
        source.text_at(line_around(source, self.digits.start)).trim().into()
    }

    /// Its file, with another size.
    pub(crate) fn edited(&self, sources: &[SourceFile], size: usize) -> SourceFile {
        let mut source = sources[self.file].clone();
        source.bytes.splice(self.digits.clone(), size.to_string().into_bytes());
        source.code.replace_range(self.digits.clone(), &size.to_string());
        source
    }
}

/// A Rust file ends with its tests, whose sizes are not the program's.
fn outside_tests(source: &SourceFile) -> &str {
    source.code.split_once("#[cfg(test)]").map_or(&source.code, |(program, _)| program)
}

fn line_around(source: &SourceFile, at: usize) -> Range<usize> {
    let start = source.code[..at].rfind('\n').map_or(0, |end| end + 1);
    start..source.code[at..].find('\n').map_or(source.code.len(), |length| at + length)
}

fn place(source: &SourceFile, at: usize) -> String {
    format!(
        "line {} of {}",
        1 + source.bytes[..at].iter().filter(|&&byte| byte == b'\n').count(),
        source.path
    )
}

#[test]
fn the_one_constant_is_found_and_a_second_place_is_too() {
    for (path, text, expected) in [
        ("a.py", "# 8 queens\nN = 8\nif N < 8: print('8')\nx = 1.8 + 18", Some((8, 0))),
        ("a.py", "def solve(n): pass\nsolve(6)", Some((6, 0))),
        ("a.js", "(function f(n) { if (n < 4) return; })(4)", Some((4, 0))),
        ("a.py", "N = 8\nboard = [0] * 8", Some((8, 1))),
        ("a.c", "#define MAX 20\n#define N 6\nint a[MAX];", Some((6, 0))),
        ("A.java", "class A { static final int BOARD_SIZE = 8; }", Some((8, 0))),
        ("a.rs", "const N: usize = 8;\nfn f() { for i in 0..N {} }", Some((8, 0))),
        ("a.rs", "const N: u8 = 8;\n#[cfg(test)]\nmod t { const M: u8 = 8; }", Some((8, 0))),
        ("a.py", "population = 100\nn = int(input())", None),
    ] {
        let found = FixedSize::find(&[SourceFile::new(path, text.as_bytes()).unwrap()], &[0]);
        assert_eq!(found.map(|found| (found.size, found.elsewhere.len())), expected, "{text}");
    }
}
