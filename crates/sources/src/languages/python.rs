use std::sync::OnceLock;

use nqueens_external::{BuildError, Workshop};

use crate::call::{Argument, Call, DRIVER, driver};
use crate::definitions;
use crate::language::{Language, Plan, is_utf8, words};
use crate::source::{Source, pattern};

pub(super) const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    reads: |bytes| {
        is_utf8(bytes)
            || pattern(r"\A(.*\n)?\s*#.*coding[:=]").is_match(&String::from_utf8_lossy(bytes))
    },
    prose: r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    // It reads n, or it prints or calls something at the margin.
    entry_point: r"\binput\s*\(|\bsys\.(stdin|argv)\b|^(print|for|while|try|with|if)\b|^[\w.]+\(|^\w+\s*=\s*[\w.()]*\b(solve|total)\w*\(",
    is_scripted: true,
    input: r"\b(raw_)?input\s*\(|\b(stdin|fileinput)\b|\bopen\(0",
    looks_at_arguments: |source| source.has(r"\b(argv|argparse|optparse|click|typer)\b"),
    solve: "solveNQueens",
    total: "totalNQueens",
    definitions: definitions::by_indent,
    build,
};

fn build(plan: &Plan<'_>, workshop: &Workshop) -> Result<Vec<String>, BuildError> {
    let python = interpreter(workshop)?;
    let main = plan.main;
    if let Some(line) = pattern(r#"^[ \t]*print[ \t]+[\w"']"#).find(&main.code) {
        let number = main.code[..line.end()].lines().count();
        return Err(BuildError::Rejected(format!(
            "{}:{number}: print with no brackets",
            main.path
        )));
    }
    let Some(call) = plan.call else {
        return Ok(match module_name(main) {
            Some(module) => words(&[&python, "-Xutf8", "-m", &module]),
            None => words(&[&python, "-Xutf8", &main.argument()]),
        });
    };
    let file = format!("{DRIVER}.py");
    workshop.write(&file, &driver(include_str!("driver.py"), &[]))?;
    let name =
        [&call.function.owners[..], std::slice::from_ref(&call.function.name)].concat().join(".");
    Ok(words(&[&python, "-Xutf8", &file, &main.path, &name, &how_to_make(call)]))
}

/// `s` if it needs an instance, `c` and `f` for who gets the arguments, and then `l` for each list.
fn how_to_make(call: &Call) -> String {
    let [to_constructor, to_function] = call.parted("all").map(|arguments| !arguments.is_empty());
    let letters = [('s', call.function.has_self), ('c', to_constructor), ('f', to_function)];
    let receivers = letters.into_iter().filter_map(|(letter, is_so)| is_so.then_some(letter));
    let kinds = call.arguments().map(|argument| if argument == Argument::List { 'l' } else { '-' });
    receivers.chain([':']).chain(kinds).collect()
}

/// A file in a package that imports from that package is run as its module.
fn module_name(main: &Source) -> Option<String> {
    let (package, _) = main.path.split_once('/')?;
    let imports_it =
        main.has(&format!(r"^\s*(from\s+\.|(from|import)\s+{}\b)", regex::escape(package)));
    imports_it.then(|| format!("{}{}", main.folder_and_name().0, main.stem()).replace('/', "."))
}

/// What is on `PATH` is often a version manager's script, which takes longer to start than a small
/// program takes to run. On Windows it may only point to a shop. So we take the interpreter behind
/// the first name that answers.
fn interpreter(workshop: &Workshop) -> Result<String, BuildError> {
    static INTERPRETER: OnceLock<String> = OnceLock::new();
    const NAMES: [&str; 3] = ["python3", "python", "py"];
    let on_path = Workshop::tool(&NAMES)?;
    let behind = |name| {
        let question = ["-Xutf8", "-c", "import sys; print(sys.executable)"];
        let path = workshop.run(&Workshop::tool(&[name]).ok()?, &question).ok()?;
        Workshop::tool(&[path.trim_end()]).ok()
    };
    Ok(INTERPRETER.get_or_init(|| NAMES.into_iter().find_map(behind).unwrap_or(on_path)).clone())
}
