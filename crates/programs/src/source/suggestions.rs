//! The options that a hand-in's files suggest. None is named to a user before it has been tried.

use std::collections::HashMap;

use nqueens_judge::ProgramTask;

use super::build_folder::Folder;
use super::builder::Builder;
use super::definitions::Definition;
use super::file::pattern;
use super::language::Language;
use crate::options::ProgramOptions;
use crate::program::Program;

/// Each may cost a build.
const MOST_FUNCTIONS: usize = 4;

/// Options of which `set` sets some.
fn with(set: impl FnOnce(&mut ProgramOptions)) -> ProgramOptions {
    let mut options = ProgramOptions::default();
    set(&mut options);
    options
}

impl Builder {
    /// Changes to a program's options that its source suggests, the likeliest first.
    pub(crate) fn suggestions(&self, program: &Program) -> Vec<ProgramOptions> {
        let options = &program.options;
        let main = self
            .sources
            .iter()
            .position(|source| Some(&source.path) == program.origin.file.as_ref());
        let mut all = Vec::new();
        if options.function.is_some() && !options.marks_printing() {
            all.push(with(|new| new.prints = Some(true)));
        }
        if !options.frees_n()
            && self.fixed_size(main).is_some_and(|fixed| fixed.elsewhere.is_empty())
        {
            all.push(with(|new| new.free_n = Some(true)));
        }
        if options.command.is_none() && options.function.is_none() {
            all.extend(ways_to_run(self, main, options));
        }
        let tried = options
            .function
            .iter()
            .map(|name| name.as_str())
            .chain(options.other_functions.iter().map(String::as_str));
        let is_untried = |name: &String| {
            tried.clone().all(|tried| name != tried && name.rsplit('.').next() != Some(tried))
        };
        for name in
            functions(self, program.task).into_iter().filter(is_untried).take(MOST_FUNCTIONS)
        {
            let call = with(|new| new.function = name.parse().ok());
            all.extend([call.clone(), ProgramOptions { prints: Some(true), ..call }]);
        }
        all
    }
}

fn ways_to_run(
    builder: &Builder,
    main: Option<usize>,
    options: &ProgramOptions,
) -> Vec<ProgramOptions> {
    let texts: Vec<_> = builder.parts_of(main).map(|(_, source)| source.text()).collect();
    let first = |wanted: &str| {
        texts.iter().find_map(|text| Some(pattern(wanted).captures(text)?[1].to_owned()))
    };
    let mut all = Vec::new();
    let flag = first(r#"["'](--?(?i:n|size|(?:num|n)?[-_]?queens|board[-_]?size))["']"#);
    let word = first(r#"(?:==\s*|strcmp\(.*,\s*|equals\()["']([a-z][a-z_-]+)["']"#);
    let with_word = word.iter().flat_map(|word| [format!("{word} {{n}}"), format!("{{n}} {word}")]);
    let arguments = flag
        .map(|flag| format!("{flag} {{n}}"))
        .into_iter()
        .chain(with_word)
        .chain(["{n} 1".into(), "{n} 2".into()]);
    let looks = options.args.is_none()
        && builder.parts_of(main).any(|(_, source)| (source.language.looks_at_arguments)(source));
    all.extend(
        arguments.filter(|_| looks).map(|arguments| with(|new| new.args = arguments.parse().ok())),
    );
    let input = first(r#"["']([\w.]*in(?:put)?(?:\.\w+)?\.txt|\w+\.inp?)["']"#)
        .and_then(|name| name.parse().ok());
    let output =
        first(r#"["']([\w.]*out(?:put)?\.txt|\w+\.out)["']"#).and_then(|name| name.parse().ok());
    if (input.is_some() || output.is_some())
        && options.input_file.is_none()
        && options.output_file.is_none()
    {
        all.push(with(|new| (new.input_file, new.output_file) = (input, output)));
    }
    let main = main.map(|main| &builder.sources[main]);
    let is_in = |language| main.filter(|main| main.language.name == language);
    let has_makefile =
        builder.hand_in.files.keys().any(|path| path.eq_ignore_ascii_case("makefile"));
    // Other compilers' headers include more of each other, and forgive a missing `return`.
    let lenient = is_in(Language::Cpp)
        .map(|_| "c++ -w -fpermissive -include bits/stdc++.h {sources} -o {program}");
    let builds = has_makefile
        .then_some("make")
        .into_iter()
        .chain(lenient)
        .filter(|_| options.build.is_none());
    all.extend(builds.map(|build| with(|new| new.build = build.parse().ok())));
    let old_script = is_in(Language::Python)
        .filter(|main| main.has(r#"\bprint[ \t]+[\w"']|\b(xrange|raw_input)\b"#));
    if let Some(script) = old_script.filter(|_| Folder::tool(&["python2"]).is_ok()) {
        all.push(with(|new| {
            new.command = shell_words::join(["python2", &script.argument()]).parse().ok()
        }));
    }
    all
}

/// The names of those that could do the task, the likeliest first.
fn functions(builder: &Builder, task: ProgramTask) -> Vec<String> {
    let checks = pattern(r"(?i)safe|valid|check|correct|legal|^is_?sol");
    let is_helper = pattern(
        r"(?i)^(main|print|show|display|draw|init|create|test|random|mutat|fitness|cost|set|__)|attack|conflict",
    );
    let solves = pattern(r"(?i)queen|sol[uv]|count|total|all|find|search|run");
    let mut definitions: Vec<_> = builder
        .own_sources()
        .into_iter()
        .flat_map(|file| builder.sources[file].definitions())
        .collect();
    definitions.retain(|definition| {
        !definition.is_constructor()
            && match task {
                ProgramTask::Validate => {
                    checks.is_match(&definition.name)
                        && matches!(definition.parameters.len(), 1 | 2)
                }
                _ => {
                    // A method may get n from its constructor.
                    let fewest = if definition.owner().is_some() { 0 } else { 1 };
                    let takes_size = (fewest..=1).contains(&definition.parameters.len());
                    takes_size
                        && !checks.is_match(&definition.name)
                        && !is_helper.is_match(&definition.name)
                }
            }
    });
    // What other functions call is less likely to be the one that a user would.
    let mut calls: HashMap<&str, usize> = HashMap::new();
    for call in builder
        .sources
        .iter()
        .flat_map(|source| pattern(r"\w+\(").find_iter(&source.code).collect::<Vec<_>>())
    {
        *calls.entry(call.as_str().trim_end_matches('(')).or_default() += 1;
    }
    definitions.sort_by_cached_key(|definition| {
        (!solves.is_match(&definition.name), calls.get(&*definition.name).copied())
    });
    definitions.truncate(4 * MOST_FUNCTIONS);
    let is_ambiguous = |one: &Definition| {
        definitions.iter().any(|other| other.name == one.name && other.owner() != one.owner())
    };
    let mut names: Vec<_> = definitions
        .iter()
        .map(|one| if is_ambiguous(one) { one.full_name() } else { one.name.clone() })
        .collect();
    names.dedup();
    names
}
