//! The names of a sweep are long, and mostly alike.

use std::collections::{HashMap, HashSet};

use super::rows::groups;

/// The names of several solvers, without what they share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShortNames {
    /// Each lacks the options that its solver always has, and the solver's name if there is no other.
    /// A value that is a word stands without its key.
    pub(crate) names: Vec<String>,
    /// What was left out, to follow a title. It may be empty.
    pub(crate) end_of_title: String,
}

impl ShortNames {
    /// Shortens these, unless two would then be the same.
    pub(crate) fn of(names: &[impl AsRef<str>]) -> Self {
        let whole: Vec<_> = names.iter().map(|name| name.as_ref().to_owned()).collect();
        let parts: Vec<Vec<_>> = whole.iter().map(|name| name.split(':').collect()).collect();
        let solvers = groups(0..parts.len(), |&place| parts[place][0]);
        let is_one_solver = solvers.len() == 1;
        let mut names = whole.clone();
        let mut left_out = Vec::new();
        for places in solvers.iter().filter(|places| places.len() > 1) {
            let mut uses: HashMap<_, usize> = HashMap::new();
            for option in places.iter().flat_map(|&place| &parts[place][1..]) {
                *uses.entry(*option).or_default() += 1;
            }
            let is_shared = |option: &&str| uses[option] == places.len();
            let (solver, options) = parts[places[0]].split_at(1);
            let shared: Vec<_> = options.iter().copied().filter(is_shared).collect();
            // With no option left, a name would be that of the solver with its defaults.
            if places.iter().any(|&place| parts[place][1..].iter().all(is_shared)) {
                continue;
            } else if !shared.is_empty() || is_one_solver {
                left_out.push([solver, &shared].concat().join(":"));
            }
            for &place in places {
                let own = parts[place][1..].iter().copied().filter(|option| !is_shared(option));
                let own: Vec<_> = own.map(without_key_of_word).collect();
                let name = if is_one_solver { &[] } else { solver };
                names[place] = [name, &own].concat().join(":");
            }
        }
        if HashSet::<_>::from_iter(&names).len() < names.len() {
            return Self { names: whole, end_of_title: String::new() };
        }
        let joint = if is_one_solver { ": " } else { ", with " };
        let end_of_title = left_out.iter().map(|shared| format!("{joint}{shared}")).collect();
        Self { names, end_of_title }
    }
}

fn without_key_of_word(option: &str) -> &str {
    let value = option.split_once('=').map(|(_, value)| value);
    value.filter(|value| value.starts_with(char::is_alphabetic)).unwrap_or(option)
}

#[test]
fn a_short_name_is_never_that_of_another_solver() {
    for names in [["a:x=1", "a:x=1:y=2"], ["a:x=p", "a:y=p"]] {
        assert_eq!(ShortNames::of(&names).names, names);
    }
    let short = ShortNames::of(&["a:size=1:kind=new:runs=9", "a:size=2:kind=old:runs=9"]);
    assert_eq!(short.names, ["size=1:new", "size=2:old"]);
    assert_eq!(short.end_of_title, ": a:runs=9");
    let mixed = ShortNames::of(&["a:x=1:y=2", "a:x=1:y=3", "b"]);
    assert_eq!(mixed.names, ["a:y=2", "a:y=3", "b"]);
    assert_eq!(mixed.end_of_title, ", with a:x=1");
}
