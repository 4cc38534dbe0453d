//! From a typed list of solvers, whose options may each have several values, to their names.

use std::collections::HashSet;

/// The most solvers that one sweep may stand for.
pub const MOST_COMBINATIONS: usize = 200;

/// Why a list of solvers cannot be expanded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SweepError {
    /// A sweep of this solver has over [`MOST_COMBINATIONS`].
    #[error("a sweep may have up to {MOST_COMBINATIONS} combinations, and that of {0} has more")]
    TooMany(String),
    /// This value looks like the end of a number such as 10,000.
    #[error("commas part the values, so write 10000 and not 10,000; {0:?} is no value of its own")]
    Thousands(String),
}

/// The name of each solver in `lists`, in their order and each once.
///
/// Commas part the solvers of a list, and also the values of an option. Several values give a solver
/// for each combination. After an option, only a word for which `is_solver` holds starts a new one.
///
/// ```
/// let is_solver = |word: &str| word == "dlx";
/// let names = nqueens_compare::expand_sweeps(&["genetic:population=10,50,dlx"], is_solver)?;
/// assert_eq!(names, ["genetic:population=10", "genetic:population=50", "dlx"]);
/// # Ok::<(), nqueens_compare::SweepError>(())
/// ```
pub fn expand_sweeps(
    lists: &[impl AsRef<str>],
    is_solver: impl Fn(&str) -> bool,
) -> Result<Vec<String>, SweepError> {
    let mut names = Vec::new();
    for list in lists {
        for sweep in sweeps(list.as_ref(), &is_solver) {
            names.extend(combinations(&sweep)?);
        }
    }
    let mut seen = HashSet::new();
    names.retain(|name| seen.insert(name.clone()));
    Ok(names)
}

/// The text of each solver with all its values.
fn sweeps(list: &str, is_solver: impl Fn(&str) -> bool) -> Vec<String> {
    let mut sweeps: Vec<String> = Vec::new();
    for word in list.split(',').map(str::trim) {
        let head = word.split_once(':').map_or(word, |(head, _)| head.trim());
        let may_be_value = !head.contains('=') && !is_solver(head) && !is_solver(word);
        let ends_in_option = |sweep: &&mut String| {
            sweep.rsplit_once(':').is_some_and(|(_, option)| option.contains('='))
        };
        match sweeps.last_mut().filter(ends_in_option) {
            Some(sweep) if may_be_value => *sweep += &format!(",{word}"),
            _ => sweeps.push(word.into()),
        }
    }
    sweeps
}

/// The last option changes fastest.
fn combinations(sweep: &str) -> Result<Vec<String>, SweepError> {
    let Some((solver, options)) = sweep.split_once(':') else { return Ok(vec![sweep.into()]) };
    let mut names = vec![solver.to_owned()];
    for option in options.split(':') {
        let (key, values) = option.split_at(option.find('=').map_or(0, |sign| sign + 1));
        let values: Vec<_> = values.split(',').collect();
        if let Some(&value) = values[1..].iter().find(|value| is_group_of_thousands(value)) {
            return Err(SweepError::Thousands(value.into()));
        } else if names.len() * values.len() > MOST_COMBINATIONS {
            return Err(SweepError::TooMany(solver.into()));
        }
        let with_each = |name| values.iter().map(move |value| format!("{name}:{key}{value}"));
        names = names.iter().flat_map(with_each).collect();
    }
    Ok(names)
}

fn is_group_of_thousands(value: &str) -> bool {
    value.len() == 3 && value.starts_with('0') && value.bytes().all(|byte| byte.is_ascii_digit())
}
