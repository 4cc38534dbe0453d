//! Which of a hand-in's files starts its program, or has its function.

use crate::definitions::Definition;
use crate::kit::Kit;
use crate::source::{Source, pattern};

/// Where tests and the like lie, which are not the program.
const ASIDE: &str = r"(?i)(\A|/)(tests?|examples?|benches|docs?)/|(\A|/)(test[^/]*|[^/]*[._]tests?\.\w+|setup\.py|conftest\.py|build\.rs)\z|(?-i:Tests?\.java\z)";
const MAIN_NAMES: [&str; 4] = ["main", "__main__", "index", "app"];

impl Kit {
    /// The indices of the sources that may start the program. The teacher's files count only where
    /// none of the student's does.
    pub(crate) fn starters(&self) -> Vec<usize> {
        let is_used_by_another = |source: &Source| {
            let name = regex::escape(source.stem());
            let import = pattern(&format!(
                r#"^\s*(from|import)\b.*\b{name}\b|\b(require\(|from\s*)["'].*/{name}(\.\w+)?["']"#
            ));
            let uses = |other: &Source| {
                other.path != source.path
                    && !pattern(ASIDE).is_match(&other.path)
                    && import.is_match(&other.text())
            };
            source.language.is_scripted && self.sources.iter().any(uses)
        };
        let starts =
            |source: &Source| source.has(source.language.entry_point) && !source.is_header();
        self.narrowed(
            (0..self.sources.len()).collect(),
            &[
                &starts,
                &|source| !self.is_helper(source),
                &|source| !pattern(ASIDE).is_match(&source.path),
                &|source| !is_used_by_another(source),
            ],
        )
    }

    /// The sources that define the function, each with its definition there.
    pub(crate) fn definers(&self, name: &str) -> Vec<(usize, Definition)> {
        let definition_in = |source: &Source| {
            let mut found = (source.language.definitions)(source);
            found.retain(|definition| definition.name == name || definition.full_name() == name);
            // A helper of the same name has more parameters, and a later definition replaces an earlier.
            found.into_iter().rev().min_by_key(|definition| {
                (definition.owner() != Some("Solution"), definition.parameters.len().max(1))
            })
        };
        let mut files: Vec<_> = (0..self.sources.len()).collect();
        files.retain(|&file| definition_in(&self.sources[file]).is_some());
        let files = self.narrowed(
            files,
            &[&|source| !self.is_helper(source), &|source| !pattern(ASIDE).is_match(&source.path)],
        );
        files
            .into_iter()
            .filter_map(|file| Some((file, definition_in(&self.sources[file])?)))
            .collect()
    }

    fn is_helper(&self, source: &Source) -> bool {
        self.hand_in.helpers.contains(&source.path)
    }

    /// Keeps those that pass each test in turn, unless that would leave none.
    fn narrowed(&self, mut files: Vec<usize>, tests: &[&dyn Fn(&Source) -> bool]) -> Vec<usize> {
        let is_main = |source: &Source| MAIN_NAMES.contains(&&*source.stem().to_lowercase());
        for test in tests.iter().copied().chain([&is_main as &dyn Fn(&Source) -> bool]) {
            let passing: Vec<_> = files
                .iter()
                .copied()
                .filter(|&file| files.len() > 1 && test(&self.sources[file]))
                .collect();
            if !passing.is_empty() {
                files = passing;
            }
        }
        files
    }

    /// The one of these files that `--main` names, or the only one. Else why it is unclear.
    pub(crate) fn one_of(
        &self,
        files: &[usize],
        named: Option<&str>,
        what: &str,
    ) -> Result<usize, String> {
        let is_named = |&file: &usize| {
            let named = named.unwrap_or_default().replace(".ipynb", ".py");
            let path = &self.sources[file].path;
            *path == named || path.ends_with(&format!("/{named}"))
        };
        match (files, named) {
            (_, Some(name)) => (0..self.sources.len())
                .find(is_named)
                .ok_or(format!("it has no source file {name}")),
            (&[file], None) => Ok(file),
            (_, None) => {
                let paths: Vec<_> =
                    files.iter().take(6).map(|&file| &*self.sources[file].path).collect();
                Err(format!(
                    "it is unclear which file {what}, of {}; name it with --main FILE, or give --command",
                    paths.join(", ")
                ))
            }
        }
    }
}
