//! From what a user types to a solver.

use std::sync::Arc;

use nqueens_core::{Family, OptionError, Solver, configure};

use crate::list::all;

/// What textbooks call our solvers.
const OTHER_NAMES: [(&str, &str); 12] = [
    ("ac3", "arc-consistency"),
    ("algorithm-x", "dlx"),
    ("backtracking", "row-wise"),
    ("brute-force", "permutation"),
    ("cbj", "backjumping"),
    ("dancing-links", "dlx"),
    ("exact-cover", "dlx"),
    ("fc", "forward-checking"),
    ("generate-and-test", "permutation"),
    ("genetic-algorithm", "genetic"),
    ("mac", "arc-consistency"),
    ("simulated-annealing", "annealing"),
];

/// A name is close to another if this share of its letters needs no change.
const CLOSE: f64 = 0.6;

/// Why a name gives no solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// No solver has the name.
    #[error("there is no solver {name:?}; {}", advice(.nearest.as_deref()))]
    Unknown {
        /// The name asked for.
        name: String,
        /// The most similar name, if any is close.
        nearest: Option<String>,
    },
    /// The name is that of a family, where one solver is needed.
    #[error("{0:?} is a family of solvers, and one solver is needed here: {1}")]
    Family(String, String),
    /// The solver was left out of this build.
    #[error("this build has no `sat`; install it again with the feature `sat`")]
    LeftOut,
    /// The solver does not take the options after its name.
    #[error(transparent)]
    Options(#[from] OptionError),
    /// An option stands where a solver's name belongs, as after a comma in a list of solvers.
    #[error("{0:?} is no solver; options follow a name after colons: NAME:KEY=VALUE:KEY=VALUE")]
    LoneOption(String),
}

/// The solver of this name. `NAME:KEY=VALUE:KEY=VALUE` sets its options.
pub fn named(name: &str) -> Result<Arc<dyn Solver>, NameError> {
    match name.split_once(':') {
        Some((algorithm, options)) => Ok(configure(&*listed(algorithm.trim())?, options)?),
        None => listed(name),
    }
}

/// The solvers of the family that has this name, if one has.
pub fn family(name: &str) -> Option<Vec<Arc<dyn Solver>>> {
    let family = Family::named(name)?;
    Some(all().into_iter().filter(|solver| solver.info().family == Some(family)).collect())
}

fn listed(typed: &str) -> Result<Arc<dyn Solver>, NameError> {
    let ours = OTHER_NAMES.iter().find(|&&(other, _)| other == typed);
    let name = ours.map_or(typed, |&(_, ours)| ours);
    if let Some(solver) = all().into_iter().find(|solver| solver.info().name == name) {
        Ok(solver)
    } else if let Some(members) = family(name) {
        let names: Vec<_> = members.iter().map(|solver| solver.info().name).collect();
        Err(NameError::Family(name.into(), names.join(", ")))
    } else if name == "sat" {
        Err(NameError::LeftOut)
    } else if name.contains('=') {
        Err(NameError::LoneOption(name.into()))
    } else {
        Err(NameError::Unknown { name: name.into(), nearest: nearest(&name.to_lowercase()) })
    }
}

/// The name that is closest to what was typed, or that begins with it.
fn nearest(typed: &str) -> Option<String> {
    let likeness = |known: &str| {
        let begins_so = typed.len() >= 3 && known.starts_with(typed);
        strsim::normalized_damerau_levenshtein(typed, known).max(if begins_so {
            CLOSE
        } else {
            0.0
        })
    };
    let others = OTHER_NAMES.iter().map(|&(other, _)| other.to_owned());
    let names = others.chain(all().into_iter().rev().map(|solver| solver.info().name));
    names.filter(|name| likeness(name) >= CLOSE).max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

fn advice(nearest: Option<&str>) -> String {
    nearest.map_or("`nqueens solvers` lists them".into(), |name| format!("did you mean `{name}`?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_name_suggests_the_nearest_if_one_is_close() {
        let meant = ["bitmsk", "RowWise", "perm", "simulated_annealing", "quantum", "tabu", "x"]
            .map(|typed| nearest(&typed.to_lowercase()).unwrap_or_default());
        assert_eq!(
            meant,
            ["bitmask", "row-wise", "permutation", "simulated-annealing", "", "", ""]
        );
    }

    #[test]
    fn each_of_the_textbooks_names_is_one_of_ours() {
        for (other, ours) in OTHER_NAMES {
            assert_eq!(named(other).unwrap().info().name, ours);
        }
        assert_eq!(named("mac:order=fewest").unwrap().info().name, "arc-consistency:order=fewest");
    }

    #[test]
    fn options_are_never_ignored() {
        assert_eq!(named("hlm:steps=1").err().unwrap().to_string(), "hlm has no options");
        assert_eq!(named("steps=1").err(), Some(NameError::LoneOption("steps=1".into())));
    }
}
