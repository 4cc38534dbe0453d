//! A file for each language.

mod c;
mod c_family;
mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use crate::language::Language;
use crate::source::pattern;

pub(crate) use c_family::is_c_family;

static EVERY: [Language; 6] =
    [python::PYTHON, c::C, cpp::CPP, java::JAVA, javascript::JAVASCRIPT, rust::RUST];

/// The language of a file with this name and text.
pub(crate) fn of(path: &str, text: &str) -> Option<&'static Language> {
    let extension = match path.rsplit_once('.')?.1 {
        // It is C++ on Unix, and C where names are in capitals.
        "C" if pattern(
            r"<iostream|\bstd::|\busing namespace\b|^\s*(class|template)\b|<c[a-z]+>",
        )
        .is_match(text) =>
        {
            "cpp".into()
        }
        extension => extension.to_lowercase(),
    };
    EVERY.iter().find(|language| language.extensions.contains(&extension.as_str()))
}

pub(crate) fn names() -> String {
    let [others @ .., last] = EVERY.each_ref().map(|language| language.name);
    format!("{} or {last}", others.join(", "))
}
