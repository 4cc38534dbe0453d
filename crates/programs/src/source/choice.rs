//! Which of a hand-in's files could start its program, or have its function.

use std::collections::HashMap;

use nqueens_judge::NotTriedReason;

use crate::source::builder::Builder;
use crate::source::definitions::Definition;
use crate::source::file::{SourceFile, pattern};

/// Where tests and the like lie, which are not the program.
const ASIDE: &str = r"(?i)(\A|/)(tests?|examples?|benches|docs?)/|(\A|/)(test[^/]*|[^/]*[._]tests?\.\w+|setup\.py|conftest\.py|build\.rs)\z|(?-i:Tests?\.java\z)";
/// Each of the files that could be the work is marked, up to this many.
const MOST_CANDIDATES: usize = 6;

/// Whether the file is named as the start of a program usually is.
pub(crate) fn has_main_name(path: &str) -> bool {
    pattern(r"(?i)(\A|/)(main|__main__|index|app)\.\w+\z").is_match(path)
}

pub(super) fn is_aside(source: &SourceFile) -> bool {
    pattern(ASIDE).is_match(&source.path)
}

impl Builder {
    /// The indices of the student's own sources, in the languages that count.
    pub(crate) fn own_sources(&self) -> Vec<usize> {
        let is_own = |source: &SourceFile| {
            let counts = self.languages.is_empty()
                || self.languages.contains(&source.language.name)
                || source.is_header();
            counts && self.hand_in.is_own(&source.path)
        };
        (0..self.sources.len()).filter(|&file| is_own(&self.sources[file])).collect()
    }

    /// The indices of the sources that may start the program. A file of the teacher's does so only
    /// where none of the student's can.
    pub(crate) fn starters(&self) -> Vec<usize> {
        let import = pattern(r#"^\s*(?:from|import)\b(.*)|\b(?:require\(|from\s*)["'](.*/\w+)"#);
        let mut importers: HashMap<String, Vec<&str>> = HashMap::new();
        for source in
            self.sources.iter().filter(|source| source.language.is_scripted && !is_aside(source))
        {
            for found in import.captures_iter(&source.text()) {
                let (_, [names]) = found.extract();
                for name in pattern(r"\w+").find_iter(names) {
                    importers.entry(name.as_str().into()).or_default().push(&source.path);
                }
            }
        }
        let is_imported = |source: &SourceFile| {
            let mut importers = importers.get(source.stem()).into_iter().flatten();
            source.language.is_scripted && importers.any(|&importer| importer != source.path)
        };
        let starts =
            |source: &SourceFile| source.has(source.language.entry_point) && !source.is_header();
        let teachers = (0..self.sources.len()).filter(|&file| {
            !self.hand_in.is_own(&self.sources[file].path) && starts(&self.sources[file])
        });
        let files = self.own_sources().into_iter().chain(teachers).collect();
        self.narrowed(
            files,
            &[
                &starts,
                &|source| self.hand_in.is_own(&source.path),
                &|source| !is_aside(source),
                &|source| !is_imported(source),
            ],
        )
    }

    /// The student's sources that define the function.
    pub(crate) fn definers(&self, name: &str) -> Vec<usize> {
        let mut files = self.own_sources();
        files.retain(|&file| self.definition(file, name).is_some());
        self.narrowed(files, &[&|source| !is_aside(source)])
    }

    /// A helper of the same name has more parameters, and a later definition replaces an earlier.
    pub(crate) fn definition(&self, file: usize, name: &str) -> Option<&Definition> {
        let named = self.sources[file]
            .definitions()
            .iter()
            .rev()
            .filter(|definition| definition.name == name || definition.full_name() == name);
        named.min_by_key(|definition| {
            (definition.owner() != Some("Solution"), definition.parameters.len().max(1))
        })
    }

    /// Keeps those that pass each test in turn, unless that would leave none. A `main` comes first.
    fn narrowed(
        &self,
        mut files: Vec<usize>,
        tests: &[&dyn Fn(&SourceFile) -> bool],
    ) -> Vec<usize> {
        for test in tests {
            if files.iter().any(|&file| test(&self.sources[file])) {
                files.retain(|&file| test(&self.sources[file]));
            }
        }
        files.sort_by_key(|&file| !has_main_name(&self.sources[file].path));
        files
    }

    /// The file that `--main` names, or else these files, if they are few enough to try them all.
    pub(crate) fn candidates(
        &self,
        files: Vec<usize>,
        named: Option<&str>,
    ) -> Result<Vec<usize>, NotTriedReason> {
        if let Some(name) = named {
            let find = |is_named: &dyn Fn(&str) -> bool| {
                self.sources.iter().position(|source| is_named(&source.path))
            };
            let notebook = name.replace(".py", ".ipynb");
            let file = find(&|path| path == name)
                .or_else(|| find(&|path| path.ends_with(&format!("/{name}")) || path == notebook));
            return Ok(vec![file.ok_or(format!("it has no source file {name}"))?]);
        } else if files.len() <= MOST_CANDIDATES {
            return Ok(files);
        }
        let paths: Vec<_> =
            files.iter().take(MOST_CANDIDATES).map(|&file| &*self.sources[file].path).collect();
        let cause = format!(
            "it is unclear which of {} files is the work: {}, …",
            files.len(),
            paths.join(", ")
        );
        Err(NotTriedReason::with_hint(cause, "--main names the file"))
    }
}
