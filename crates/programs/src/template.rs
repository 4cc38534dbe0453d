//! Text with placeholders, such as `{n}`.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// What a question can put into a template.
pub(crate) const OF_A_QUESTION: &[&str] = &[
    "n",
    "seed",
    "board",
    "cnf",
    "threads",
    "placement",
    "placement1",
    "row",
    "column",
    "row1",
    "column1",
];
/// What a build can put into a command.
pub(crate) const OF_A_BUILD: &[&str] = &["sources", "program"];

static PLACEHOLDER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{([a-zA-Z]+1?)\}").expect("the pattern is valid"));

pub(crate) fn names_in(template: &str) -> impl Iterator<Item = &str> {
    PLACEHOLDER.captures_iter(template).map(|found| found.extract::<1>().1[0])
}

/// Replaces each placeholder that `value_of` knows. What is put in is not looked at again.
pub(crate) fn fill(template: &str, value_of: impl Fn(&str) -> Option<String>) -> String {
    let replace = |found: &Captures<'_>| value_of(&found[1]).unwrap_or_else(|| found[0].to_owned());
    PLACEHOLDER.replace_all(template, replace).into()
}
