//! What C and C++ share: which files are compiled, and what becomes of `main`.

use std::collections::HashSet;

use crate::source::build_folder::{BuildError, Folder};

use crate::source::call::{Call, DRIVER};
use crate::source::file::{SourceFile, pattern};
use crate::source::language::{
    BuildPlan, Language, as_it_came_or_with_additions, first_that_builds, run, run_own,
};

pub(super) const MAIN: &str = r"\bmain\s*\(";
pub(super) const INPUT: &str = r"\b(\w*scanf\w*|cin|stdin|getchar|gets)\b";

pub(crate) fn is_c_family(source: &SourceFile) -> bool {
    matches!(source.language.name, Language::C | Language::Cpp)
}

pub(super) fn looks_at_arguments(source: &SourceFile) -> bool {
    source.has(r"\bmain\s*\([^)]*,")
}

/// One of the two languages.
pub(super) struct Compiler {
    pub(super) tools: &'static [&'static str],
    /// As `-x` names it, and the ending of its files.
    pub(super) language: &'static str,
    pub(super) ending: &'static str,
    /// Each list of flags is tried in turn.
    pub(super) standards: &'static [&'static [&'static str]],
}

/// The text that takes the main file in, with its `main` under another name.
pub(super) fn including(main: &SourceFile) -> String {
    format!(
        "#define main handed_in_main\n#include \"{}\"\n#undef main\n#undef int\n#undef long\n",
        main.path
    )
}

/// A `void main` has no exit status, so ours calls it.
fn start_of_void_main(main: &SourceFile) -> Option<String> {
    let arguments = if looks_at_arguments(main) { "count, words" } else { "" };
    let start =
        format!("int main(int count, char **words) {{ handed_in_main({arguments}); return 0; }}\n");
    main.has(r"\bvoid\s+main\s*\(").then(|| including(main) + &start)
}

/// The files that are compiled beside the main one: those with no `main` that nothing includes.
fn companions(plan: &BuildPlan<'_>) -> Vec<String> {
    let includes = |source: &SourceFile| -> Vec<String> {
        pattern(r#"#\s*include\s*"(?:.*/)?(.+?)""#)
            .captures_iter(&source.text())
            .map(|found| found[1].to_owned())
            .collect()
    };
    let included: HashSet<_> = plan.sources.iter().flat_map(includes).collect();
    let is_companion = |other: &&SourceFile| {
        let is_apart = !other.is_header() && !included.contains(other.folder_and_name().1);
        is_c_family(other)
            && other.path != plan.main.path
            && is_apart
            && (plan.call.is_some() || !other.has(MAIN))
    };
    plan.sources.iter().filter(is_companion).map(SourceFile::argument).collect()
}

impl Compiler {
    /// `driver` is the text that includes the main file and calls its function, with the usual
    /// headers before it or without them.
    pub(super) fn build(
        &self,
        plan: &BuildPlan<'_>,
        driver: impl Fn(&Call, bool) -> String,
        folder: &Folder,
    ) -> Result<Vec<String>, BuildError> {
        as_it_came_or_with_additions(plan, |has_headers| {
            let text = plan.call.map(|call| driver(call, has_headers));
            self.compile(plan, text.or_else(|| start_of_void_main(plan.main)), folder)
        })
    }

    fn compile(
        &self,
        plan: &BuildPlan<'_>,
        start: Option<String>,
        folder: &Folder,
    ) -> Result<Vec<String>, BuildError> {
        let mut main = plan.main.argument();
        if let Some(text) = start {
            main = format!("{DRIVER}.{}", self.ending);
            folder.write(&main, format!("#undef main\n{text}"))?;
        }
        let all = [vec![main], companions(plan)].concat();
        let executable = folder.executable();
        if let Some(command) = plan.build {
            return run_own(command, &all, folder).map(|()| vec![executable]);
        }
        let compiler = Folder::tool(self.tools)?;
        let mut flags = vec!["-O2", "-w", "-pthread", "-I.", "-o", &executable];
        flags.extend(plan.call.map(|_| "-Dmain=another_main"));
        flags.extend(
            plan.sources.iter().any(|source| source.has(r"\bomp_\w+\s*\(")).then_some("-fopenmp"),
        );
        let headers = plan.sources.iter().filter(|source| source.is_header());
        let folders: Vec<_> =
            headers.map(|header| format!("-I./{}", header.folder_and_name().0)).collect();
        // A folder may hold other programs, which this one does not need.
        let file_lists = [&all[..], &all[..1]].into_iter().take(all.len());
        let attempts = file_lists
            .flat_map(|files| self.standards.iter().map(move |standard| (files, standard)));
        first_that_builds(attempts, |(files, standard)| {
            let flags = [&flags[..], standard, &["-x", self.language]].concat();
            run(folder, &compiler, &flags, &[&folders[..], files, &["-lm".into()]].concat())
        })?;
        Ok(vec![executable])
    }
}
