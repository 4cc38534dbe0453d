//! A file for each language.

mod c;
mod c_family;
mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::PathBuf;

use crate::source::file::pattern;
use crate::source::language::{Language, Toolchain};

pub(crate) use c_family::is_c_family;

static EVERY: [Toolchain; 6] =
    [python::PYTHON, c::C, cpp::CPP, java::JAVA, javascript::JAVASCRIPT, rust::RUST];

/// The language of a file with this name and text.
pub(crate) fn of(path: &str, text: &str) -> Option<&'static Toolchain> {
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

/// The names of these languages, or of all if there are none.
pub(crate) fn names(languages: &[Language]) -> String {
    let every = <Language as strum::VariantArray>::VARIANTS;
    let names: Vec<_> = if languages.is_empty() { every } else { languages }
        .iter()
        .map(Language::to_string)
        .collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// What a confined build or run needs of the toolchains that are installed.
pub(crate) struct ToolchainPaths {
    pub(crate) tools: Vec<PathBuf>,
    pub(crate) folders: Vec<PathBuf>,
    /// Those that a tool would work out from the home folder, which a confined one does not have.
    pub(crate) variables: Vec<(&'static str, OsString)>,
}

pub(crate) fn toolchain_paths() -> ToolchainPaths {
    const TOOLS: &str =
        "python3 python cc gcc clang c++ g++ clang++ make cmake javac java node nodejs rustc cargo";
    let mut tools: Vec<_> = TOOLS.split(' ').flat_map(which::which).collect();
    let (mut folders, mut variables) = (Vec::new(), Vec::new());
    if let Some(python) = python::installation() {
        tools.push(python.executable.clone().into());
        folders.extend(python.folders.iter().filter(|folder| folder.is_absolute()).cloned());
        variables.push(("PYTHONUSERBASE", python.user_base.clone().into()));
    }
    let rustup = std::env::home_dir().map(|home| home.join(".rustup"));
    if let Some(rustup) =
        rustup.filter(|folder| folder.is_dir() && std::env::var_os("RUSTUP_HOME").is_none())
    {
        folders.push(rustup.clone());
        variables.push(("RUSTUP_HOME", rustup.into()));
    }
    ToolchainPaths { tools, folders, variables }
}
