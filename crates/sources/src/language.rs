//! What we need to know of a language.

use std::path::Path;

use nqueens_external::{BuildError, Workshop};

use crate::call::Call;
use crate::definitions::Definition;
use crate::source::Source;

/// The patterns are searched for in the code, without its comments and strings.
#[derive(Debug)]
pub(crate) struct Language {
    pub(crate) name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    /// Whether its tools take these bytes as they are, UTF-16 aside.
    pub(crate) reads: fn(&[u8]) -> bool,
    /// Matches its comments and strings.
    pub(crate) prose: &'static str,
    /// Matches in a whole program, and not in a file that only defines things.
    pub(crate) entry_point: &'static str,
    /// Whether a file can be run even so.
    pub(crate) is_scripted: bool,
    /// Matches in a program that reads its stdin.
    pub(crate) input: &'static str,
    pub(crate) looks_at_arguments: fn(&Source) -> bool,
    /// What LeetCode calls its methods in this language.
    pub(crate) solve: &'static str,
    pub(crate) total: &'static str,
    pub(crate) definitions: fn(&Source) -> Vec<Definition>,
    /// Builds the program in a workshop that has its files, and gives the words that start it.
    pub(crate) build: fn(&Plan<'_>, &Workshop) -> Result<Vec<String>, BuildError>,
}

/// What is to be built.
pub(crate) struct Plan<'a> {
    /// The file that starts it, or has the function.
    pub(crate) main: &'a Source,
    /// All of the hand-in's, that one included.
    pub(crate) sources: &'a [Source],
    pub(crate) call: Option<&'a Call>,
    /// The user's own command, in place of the compiler's.
    pub(crate) build: Option<&'a [String]>,
    /// A folder that all the builds of the hand-in share.
    pub(crate) cache: &'a Path,
}

impl Plan<'_> {
    /// The other files in the language of the main one.
    pub(crate) fn others(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|other| {
            other.path != self.main.path && other.language.name == self.main.language.name
        })
    }
}

/// The first of these attempts that builds. If none does, the first error says most.
pub(crate) fn first_that_builds<T, R>(
    attempts: impl IntoIterator<Item = T>,
    build: impl Fn(T) -> Result<R, BuildError>,
) -> Result<R, BuildError> {
    let mut first_error = None;
    for attempt in attempts {
        match build(attempt) {
            Err(error @ BuildError::Rejected(_)) => drop(first_error.get_or_insert(error)),
            outcome => return outcome,
        }
    }
    Err(first_error.unwrap_or(BuildError::Stopped))
}

pub(crate) fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(ToString::to_string).collect()
}

/// Runs a tool whose arguments come in several lists.
pub(crate) fn run(
    workshop: &Workshop,
    tool: &str,
    fixed: &[&str],
    more: &[String],
) -> Result<String, BuildError> {
    workshop.run(
        tool,
        &fixed.iter().copied().chain(more.iter().map(String::as_str)).collect::<Vec<_>>(),
    )
}

pub(crate) fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok()
}

/// The words of a user's command, with a word for each source in place of `{sources}`.
pub(crate) fn filled(command: &[String], sources: &[String], workshop: &Workshop) -> Vec<String> {
    let fill = |word: &String| match word.as_str() {
        "{sources}" => sources.to_vec(),
        word => {
            // Within a longer word it is for a shell, as in `sh -c 'cc {sources} && …'`.
            let program = workshop.executable();
            let program =
                if word.contains(' ') { shell_words::quote(&program).into() } else { program };
            vec![
                word.replace("{program}", &program)
                    .replace("{sources}", &shell_words::join(sources)),
            ]
        }
    };
    let mut words: Vec<_> = command.iter().flat_map(fill).collect();
    // A relative path would be looked for in our own folder, on some systems.
    if let Some(tool) = words.first_mut().filter(|tool| tool.contains('/')) {
        *tool = workshop.path().join(&*tool).to_string_lossy().into();
    }
    words
}

/// Runs the user's own build command.
pub(crate) fn run_own(
    command: &[String],
    sources: &[String],
    workshop: &Workshop,
) -> Result<(), BuildError> {
    let words = filled(command, sources, workshop);
    let (tool, arguments) = words.split_first().ok_or(BuildError::NoTool(command.to_vec()))?;
    run(workshop, tool, &[], arguments).map(drop)
}
