//! The options that a hand-in's files suggest. None is named to a user before it has been tried.

use nqueens_external::{Change, Convention, Duty, Workshop};

use crate::definitions::Definition;
use crate::kit::Kit;
use crate::source::pattern;

/// Each may cost a build.
const MOST_FILES: usize = 5;
const MOST_FUNCTIONS: usize = 4;

pub(crate) fn for_kit(kit: &Kit, duty: Duty, convention: &Convention) -> Vec<Vec<Change>> {
    let one = |key, value: &str| vec![Change::new(key, value)];
    let starters = kit.starters();
    let mut all = Vec::new();
    if convention.function.is_some() {
        all.extend((!convention.prints).then(|| one("prints", "true")));
    }
    if starters.len() > 1 && convention.main.is_none() {
        all.extend(
            starters.iter().take(MOST_FILES).map(|&file| one("main", &kit.sources[file].path)),
        );
    }
    let main = kit.one_of(&starters, convention.main.as_deref(), "").ok();
    if !convention.free_n && kit.fixed_size(main).is_some_and(|fixed| fixed.elsewhere.is_empty()) {
        all.push(one("free_n", "true"));
    }
    if convention.command.is_none() && convention.function.is_none() {
        all.extend(ways_to_run(kit, main, convention));
    }
    let tried = convention.function.as_deref();
    let is_untried = |name: &String| Some(&**name) != tried && name.rsplit('.').next() != tried;
    for name in functions(kit, duty).into_iter().filter(is_untried) {
        all.push(one("function", &name));
        all.push([one("function", &name), one("prints", "true")].concat());
    }
    all
}

fn ways_to_run(kit: &Kit, main: Option<usize>, convention: &Convention) -> Vec<Vec<Change>> {
    let texts: Vec<_> = kit.akin(main).map(|(_, source)| source.text()).collect();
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
    let looks = convention.args.is_none()
        && kit.akin(main).any(|(_, source)| (source.language.looks_at_arguments)(source));
    all.extend(arguments.filter(|_| looks).map(|arguments| vec![Change::new("args", arguments)]));
    let files = [
        ("input_file", r#"["']([\w.]*in(?:put)?(?:\.\w+)?\.txt|\w+\.inp?)["']"#),
        ("output_file", r#"["']([\w.]*out(?:put)?\.txt|\w+\.out)["']"#),
    ];
    let files: Vec<_> =
        files.into_iter().filter_map(|(key, name)| Some(Change::new(key, first(name)?))).collect();
    all.extend(
        (!files.is_empty() && convention.input_file.is_none() && convention.output_file.is_none())
            .then_some(files),
    );
    let has_makefile = kit.hand_in.files.keys().any(|path| path.eq_ignore_ascii_case("makefile"));
    all.extend(
        (has_makefile && convention.build.is_none()).then(|| vec![Change::new("build", "make")]),
    );
    // Other compilers' headers include more of each other, and forgive a missing `return`.
    let is_cpp = main.is_some_and(|main| kit.sources[main].language.name == "C++")
        && convention.build.is_none();
    all.extend(is_cpp.then(|| {
        vec![Change::new(
            "build",
            "c++ -w -fpermissive -include bits/stdc++.h {sources} -o {program}",
        )]
    }));
    let script = main.map(|main| &kit.sources[main]).filter(|main| {
        main.language.name == "Python" && main.has(r#"\bprint[ \t]+[\w"']|\b(xrange|raw_input)\b"#)
    });
    let command = |script: &crate::source::Source| {
        vec![Change::new("command", shell_words::join(["python2", &script.argument()]))]
    };
    all.extend(script.filter(|_| Workshop::tool(&["python2"]).is_ok()).map(command));
    all
}

/// The names of those that could do the duty, the likeliest first.
fn functions(kit: &Kit, duty: Duty) -> Vec<String> {
    let checks = pattern(r"(?i)safe|valid|check|correct|legal|^is_?sol");
    let is_helper = pattern(
        r"(?i)^(main|print|show|display|draw|init|create|test|random|mutat|fitness|cost|set|__)|attack|conflict",
    );
    let solves = pattern(r"(?i)queen|sol[uv]|count|total|all|find|search|run");
    let mut definitions: Vec<_> =
        kit.sources.iter().flat_map(|source| (source.language.definitions)(source)).collect();
    definitions.retain(|definition| {
        !definition.is_constructor()
            && match duty {
                Duty::Validate => {
                    checks.is_match(&definition.name)
                        && matches!(definition.parameters.len(), 1 | 2)
                }
                _ => {
                    let takes_size = definition.parameters.len() == 1
                        || definition.parameters.is_empty() && definition.owner().is_some();
                    takes_size
                        && !checks.is_match(&definition.name)
                        && !is_helper.is_match(&definition.name)
                }
            }
    });
    // What other functions call is less likely to be the one that a user would.
    let mentions = |name: &str| {
        kit.sources
            .iter()
            .map(|source| source.code.matches(&format!("{name}(")).count())
            .sum::<usize>()
    };
    definitions.sort_by_cached_key(|definition| {
        (!solves.is_match(&definition.name), mentions(&definition.name))
    });
    let is_ambiguous = |one: &Definition| {
        definitions.iter().any(|other| other.name == one.name && other.owner() != one.owner())
    };
    let mut names: Vec<_> = definitions
        .iter()
        .map(|one| if is_ambiguous(one) { one.full_name() } else { one.name.clone() })
        .collect();
    names.dedup();
    names.truncate(MOST_FUNCTIONS);
    names
}
