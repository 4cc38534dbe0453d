//! What we need to know of a language.

use std::path::Path;
use std::sync::OnceLock;

use regex::bytes;

use crate::source::build_folder::{BuildError, Folder};

use crate::source::call::Call;
use crate::source::definitions::Definition;
use crate::source::file::{SourceFile, pattern};

/// A language that we build. An assignment names it in lower case, and C++ as `cpp`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Language {
    #[serde(alias = "Python")]
    Python,
    #[serde(alias = "C")]
    C,
    #[serde(alias = "c++", alias = "C++")]
    #[strum(to_string = "C++")]
    Cpp,
    #[serde(alias = "Java")]
    Java,
    #[serde(alias = "js", alias = "JavaScript")]
    JavaScript,
    #[serde(alias = "Rust")]
    Rust,
}

/// How one language is read and built. The patterns are searched for in the code, without its comments and strings.
#[derive(Debug)]
pub(crate) struct Toolchain {
    pub(crate) name: Language,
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
    pub(crate) looks_at_arguments: fn(&SourceFile) -> bool,
    /// What LeetCode calls its methods in this language.
    pub(crate) solve: &'static str,
    pub(crate) total: &'static str,
    pub(crate) definitions: fn(&SourceFile) -> Vec<Definition>,
    /// Builds the program in a folder that has its files, and gives the words that start it.
    pub(crate) build: fn(&BuildPlan<'_>, &Folder) -> Result<Vec<String>, BuildError>,
}

impl Toolchain {
    pub(crate) fn comments_and_strings(&self) -> &'static bytes::Regex {
        static COMPILED: [OnceLock<bytes::Regex>; 6] = [const { OnceLock::new() }; 6];
        let compile =
            || bytes::Regex::new(&format!("(?-u){}", self.prose)).expect("the pattern is valid");
        COMPILED[self.name as usize].get_or_init(compile)
    }
}

/// What is to be built.
pub(crate) struct BuildPlan<'a> {
    /// The file that starts it, or has the function.
    pub(crate) main: &'a SourceFile,
    /// All of the hand-in's, that one included.
    pub(crate) sources: &'a [SourceFile],
    pub(crate) call: Option<&'a Call>,
    /// The user's own command, in place of the compiler's.
    pub(crate) build: Option<&'a [String]>,
    /// A folder that all the builds of the hand-in share.
    pub(crate) cache: &'a Path,
}

impl BuildPlan<'_> {
    /// The other files in the language of the main one.
    pub(crate) fn others(&self) -> impl Iterator<Item = &SourceFile> {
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

/// Builds a function's file as it came, and if that fails, with the usual headers or imports before
/// it. An error that only those could have caused is not the file's.
pub(crate) fn as_it_came_or_with_additions<R>(
    plan: &BuildPlan<'_>,
    build: impl Fn(bool) -> Result<R, BuildError>,
) -> Result<R, BuildError> {
    let own = match build(false) {
        Err(BuildError::Rejected(own)) if plan.call.is_some() => own,
        outcome => return outcome,
    };
    let clash = pattern(
        r"\A.*(ambiguous|conflict|redeclar|redefin|different kind|two or more data types|follows non-static)",
    );
    match build(true) {
        Err(BuildError::Rejected(error))
            if clash.is_match(&error) && error.lines().next() != own.lines().next() =>
        {
            let [own, error] = [&own, &error].map(|text| text.lines().next().unwrap_or_default());
            Err(BuildError::Unsuited(format!("it does not compile as it came ({own}), and the usual headers clash with it ({error})").into()))
        }
        outcome => outcome,
    }
}

pub(crate) fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(ToString::to_string).collect()
}

/// Runs a tool whose arguments come in several lists.
pub(crate) fn run(
    folder: &Folder,
    tool: &str,
    fixed: &[&str],
    more: &[String],
) -> Result<String, BuildError> {
    folder.run(
        tool,
        &fixed.iter().copied().chain(more.iter().map(String::as_str)).collect::<Vec<_>>(),
    )
}

pub(crate) fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok()
}

/// The words of a user's command, with a word for each source in place of `{sources}`.
pub(crate) fn filled(command: &[String], sources: &[String], folder: &Folder) -> Vec<String> {
    let fill = |word: &String| match word.as_str() {
        "{sources}" => sources.to_vec(),
        word => {
            // Within a longer word it is for a shell, as in `sh -c 'cc {sources} && …'`.
            let program = folder.executable();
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
        *tool = folder.path().join(&*tool).to_string_lossy().into();
    }
    words
}

/// Runs the user's own build command.
pub(crate) fn run_own(
    command: &[String],
    sources: &[String],
    folder: &Folder,
) -> Result<(), BuildError> {
    let words = filled(command, sources, folder);
    let (tool, arguments) = words.split_first().ok_or(BuildError::NoTool(command.to_vec()))?;
    run(folder, tool, &[], arguments).map(drop)
}
