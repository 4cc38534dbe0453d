use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use nqueens_judge::NotTriedReason;
use serde::Deserialize;

use crate::source::build_folder::{BuildError, Folder};

use crate::source::call::{Argument, Call, DRIVER, driver};
use crate::source::file::{SourceFile, pattern};
use crate::source::language::{BuildPlan, Language, Toolchain, is_utf8, words};
use crate::source::{definitions, notebook};

pub(super) const PYTHON: Toolchain = Toolchain {
    name: Language::Python,
    extensions: &["py", "ipynb"],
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

fn build(plan: &BuildPlan<'_>, folder: &Folder) -> Result<Vec<String>, BuildError> {
    let python = installation()
        .map_or_else(|| Folder::tool(&NAMES), |python| Ok(python.executable.clone()))?;
    let main = plan.main;
    let has_cells = notebook::has_cells(&main.text());
    if let Some(line) =
        pattern(r#"^[ \t]*print[ \t]+[\w"']"#).find(&main.code).filter(|_| !has_cells)
    {
        let number = main.code[..line.end()].lines().count();
        let cause = format!("it is Python 2 ({}:{number}: print with no brackets)", main.path);
        return Err(BuildError::Unsuited(NotTriedReason::with_hint(
            cause,
            "port it to Python 3, or give --command",
        )));
    }
    let file = format!("{DRIVER}.py");
    folder.write(&file, driver(include_str!("driver.py"), &[]))?;
    let Some(call) = plan.call else {
        return Ok(match module_name(main) {
            _ if has_cells => words(&[&python, "-Xutf8", &file, &main.argument()]),
            Some(module) => words(&[&python, "-Xutf8", "-m", &module]),
            None => words(&[&python, "-Xutf8", &main.argument()]),
        });
    };
    let name =
        [&call.function.owners[..], std::slice::from_ref(&call.function.name)].concat().join(".");
    Ok(words(&[&python, "-Xutf8", &file, "--call", &main.path, &name, &how_to_make(call)]))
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
fn module_name(main: &SourceFile) -> Option<String> {
    let (package, _) = main.path.split_once('/')?;
    let imports_it =
        main.has(&format!(r"^\s*(from\s+\.|(from|import)\s+{}\b)", regex::escape(package)));
    imports_it.then(|| format!("{}{}", main.folder_and_name().0, main.stem()).replace('/', "."))
}

const NAMES: [&str; 3] = ["python3", "python", "py"];

/// Where a Python lies, as it says itself.
#[derive(Deserialize)]
pub(super) struct Installation {
    pub(super) executable: String,
    pub(super) user_base: String,
    pub(super) folders: Vec<PathBuf>,
}

/// What is on `PATH` is often a version manager's script, which takes longer to start than a small
/// program takes to run. On Windows it may only point to a shop. So we take the interpreter behind
/// the first name that answers.
pub(super) fn installation() -> Option<&'static Installation> {
    static INSTALLATION: OnceLock<Option<Installation>> = OnceLock::new();
    // The first entry of the path is our own folder, which may hold a student's `json.py`.
    const QUESTION: &str = "import sys; del sys.path[0]; import json, site; print(json.dumps(dict(\
        executable=sys.executable, user_base=site.getuserbase(), folders=[sys.prefix, sys.base_prefix, *sys.path])))";
    let behind = |name| {
        let answer = Command::new(which::which(name).ok()?)
            .args(["-c", QUESTION])
            .stdin(Stdio::null())
            .output()
            .ok()?;
        serde_json::from_slice(&answer.stdout).ok()
    };
    INSTALLATION.get_or_init(|| NAMES.into_iter().find_map(behind)).as_ref()
}
