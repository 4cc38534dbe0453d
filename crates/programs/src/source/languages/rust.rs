use std::fs;

use crate::source::build_folder::{BuildError, Folder};
use serde_json::Value;

use crate::source::call::{Argument, Call, DRIVER, driver};
use crate::source::definitions;
use crate::source::file::{C_PROSE, SourceFile, pattern};
use crate::source::language::{BuildPlan, Language, Toolchain, first_that_builds, is_utf8};

pub(super) const RUST: Toolchain = Toolchain {
    name: Language::Rust,
    extensions: &["rs"],
    reads: is_utf8,
    prose: C_PROSE,
    entry_point: r"\bfn\s+main\s*\(",
    is_scripted: false,
    input: r"\bstdin\b",
    looks_at_arguments: |source| source.has(r"\bargs(_os)?\s*\(|\b(clap|structopt)\b"),
    solve: "solve_n_queens",
    total: "total_n_queens",
    definitions: definitions::by_braces,
    build,
};

// Items may come in any order, so it follows the source, whose errors keep their lines. A method of
// `NqShow` itself wins over one of a trait, so an iterator is collected and all else is printed.
const CALLER: &str = r#"
use std::collections::*;
struct NqShow<T>(T);
impl<I: Iterator> NqShow<I> where I::Item: std::fmt::Debug {
    fn text(self, most: usize) -> String { format!("{:?}", self.0.take(most).collect::<Vec<_>>()) }
}
trait NqPlain { fn text(self, most: usize) -> String; }
impl<T: std::fmt::Debug> NqPlain for NqShow<T> {
    fn text(self, _: usize) -> String { format!("{:?}", self.0) }
}
fn nq_json(debug: &str) -> String {
    let (mut json, mut closers, mut quote, mut is_escaped) = (String::new(), Vec::new(), None, false);
    for sign in debug.chars() {
        match (quote, sign) {
            (Some(end), _) if sign == end && !is_escaped => { quote = None; json.push('"') }
            (Some(_), _) => { is_escaped = sign == '\\' && !is_escaped; json.push(sign) }
            (None, '"') | (None, '\'') => { quote = Some(sign); json.push('"') }
            (None, '(') if json.ends_with("Some") || json.ends_with("Ok") => {
                json.truncate(json.trim_end_matches(char::is_alphabetic).len());
                closers.push("");
            }
            (None, '(' | '[' | '{') => { closers.push("]"); json.push('[') }
            (None, ')' | ']' | '}') => json += closers.pop().unwrap_or("]"),
            (None, _) => json.push(sign),
        }
    }
    if debug == "()" || debug.starts_with("Err(") { "null".to_string() } else { json.replace("None", "null") }
}
fn nq_list<T: std::str::FromStr>(text: &str) -> Vec<T> {
    text.split(' ').filter_map(|number| number.parse().ok()).collect()
}
fn main() {
    let words: Vec<String> = std::env::args().collect();
    let most = words[1].strip_prefix("one:").map_or(usize::MAX, |size| 2 * size.parse::<usize>().unwrap());
    println!("\n$CALL_FOLLOWS");
    let answer = nq_json(&NqShow($CALL).text(most));
    println!("\n$ANSWER_FOLLOWS\n{}", answer);
}
"#;

fn expression(call: &Call) -> String {
    let function = &call.function;
    let arguments = call.written(|argument, index| {
        let is_borrowed =
            function.parameters.get(index - 2).is_some_and(|parameter| parameter.contains('&'));
        match argument {
            Argument::Number => format!("words[{index}].parse().unwrap()"),
            Argument::List => {
                format!("{}nq_list(&words[{index}])", if is_borrowed { "&mut " } else { "" })
            }
            Argument::Text => format!("words[{index}].as_str().into()"),
        }
    });
    let [to_constructor, to_function] = call.parted(&arguments);
    let name = &function.name;
    match function.owner() {
        None => format!("{name}({arguments})"),
        Some(owner) if function.has_self => {
            format!("{owner}::new({to_constructor}).{name}({to_function})")
        }
        Some(owner) => format!("{owner}::{name}({arguments})"),
    }
}

/// The source with its own `main` renamed, and with the driver after it.
fn with_driver(main: &SourceFile) -> Vec<u8> {
    let mut bytes = main.bytes.clone();
    for found in
        pattern(r"\bfn\s+(main)\s*\(").captures_iter(&main.code).filter_map(|found| found.get(1))
    {
        bytes[found.range()].copy_from_slice(b"nq_m");
    }
    // LeetCode declares the type for its users, and so does many a collection's `lib.rs`.
    for found in pattern(r"\buse\s+(crate|super)::[\w:]*Solution\s*;").find_iter(&main.code) {
        bytes[found.range()].fill(b' ');
    }
    let lacks_type = main.has(r"\bimpl\s+Solution\b") && !main.has(r"\bstruct\s+Solution\b");
    let declaration = if lacks_type { "pub struct Solution;" } else { "" };
    [bytes, format!("\n{declaration} include!(\"{DRIVER}.rs\");\n").into()].concat()
}

fn build(plan: &BuildPlan<'_>, folder: &Folder) -> Result<Vec<String>, BuildError> {
    let main = plan.main;
    let file = folder.path().join(&main.path);
    let mut manifests = file
        .ancestors()
        .take(main.path.split('/').count() + 1)
        .map(|folder| folder.join("Cargo.toml"));
    if let Some(call) = plan.call {
        folder.write(&main.path, with_driver(main))?;
        let beside = format!("{}{DRIVER}.rs", main.folder_and_name().0);
        folder.write(&beside, driver(CALLER, &[("CALL", &expression(call))]))?;
    } else if let Some(manifest) = manifests.find(|manifest| manifest.is_file()) {
        return with_cargo(&manifest.to_string_lossy(), plan, folder);
    }
    let compiler = Folder::tool(&["rustc"])?;
    let executable = folder.executable();
    let flags = [
        "-O",
        "-Awarnings",
        "--error-format=short",
        "--crate-name=program",
        "-o",
        &executable,
        &main.argument(),
    ];
    let editions = ["--edition=2021", "--edition=2024", "--edition=2015"];
    first_that_builds(editions, |edition| {
        folder.run(&compiler, &[&flags[..], &[edition]].concat())
    })?;
    Ok(vec![executable])
}

/// Unless it is confined, Cargo may download the crates that the manifest names.
fn with_cargo(
    manifest: &str,
    plan: &BuildPlan<'_>,
    folder: &Folder,
) -> Result<Vec<String>, BuildError> {
    let main = plan.main;
    let target = plan.cache.to_string_lossy();
    let flags = [
        "build",
        "--release",
        "--quiet",
        "--target-dir",
        &target,
        "--message-format=json-render-diagnostics,json-diagnostic-short",
    ];
    let messages = folder
        .run(&Folder::tool(&["cargo"])?, &[&flags[..], &["--manifest-path", manifest]].concat())?;
    let executable = |line| {
        let message: Value = serde_json::from_str(line).ok()?;
        let is_main =
            message["target"]["src_path"].as_str()?.replace('\\', "/").ends_with(&main.path);
        Some(message["executable"].as_str().filter(|_| is_main)?.to_owned())
    };
    let missing = || std::io::Error::other(format!("Cargo makes no program of {}", main.path));
    // The next build replaces it.
    let built = fs::canonicalize(messages.lines().find_map(executable).ok_or_else(missing)?)?;
    if !built.starts_with(plan.cache.canonicalize()?) {
        return Err(missing().into());
    }
    drop(fs::remove_file(folder.executable()));
    fs::copy(built, folder.executable())?;
    Ok(vec![folder.executable()])
}
