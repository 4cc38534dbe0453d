//! The command that starts a program, and the slips that people make in typing one.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use nqueens_core::Task;
use nqueens_programs::Program;

use crate::exit::{CommandResult, Failure};

const SEVERAL: &str = "for several programs, give each as --program NAME=COMMAND";

/// A program, and what to call it.
#[derive(Clone)]
pub(super) struct NamedCommand {
    pub(super) name: String,
    pub(super) words: Vec<String>,
}

pub(super) fn named(text: &str) -> Result<NamedCommand, String> {
    const FORM: &str = "it must be NAME=COMMAND, such as mine='python3 mine.py'";
    let (name, command) = text.split_once('=').ok_or(FORM)?;
    let words = shell_words::split(command).map_err(|error| format!("in COMMAND: {error}"))?;
    if name.trim().is_empty() || words.is_empty() {
        return Err(FORM.into());
    }
    Ok(NamedCommand { name: name.trim().into(), words })
}

/// Refuses words that cannot start a program, with the reason that fits them best.
pub(super) fn check(words: &[String]) -> CommandResult<()> {
    let first = &words[0];
    let refusal = Program::new(words.to_vec(), Task::One.into(), &Default::default()).err();
    let path = Path::new(first);
    let is_source = nqueens_programs::is_source_file(path) && path.is_file();
    if is_source && (refusal.is_some() || !names_its_interpreter(path)) {
        let file = shell_words::quote(first);
        return Err(Failure::error(format!(
            "{file} is a source file and not a command; give it as --source {file}"
        )));
    }
    let Some(refusal) = refusal else { return Ok(()) };
    Err(Failure::error(if words.iter().any(|word| word == "--") {
        "there is a second `--`; give just one, after our flags and before the program".into()
    } else if first.starts_with('-') {
        format!("{first} is no program; our flags go before the `--`, and the program after it")
    } else if words.len() == 1 && first.contains(' ') {
        format!("{refusal}; leave out the quotes around the program and its arguments")
    } else if path.is_file() && path.components().count() == 1 {
        format!("{refusal}; a file in this folder is ./{first}")
    } else {
        refusal.to_string()
    }))
}

/// A second `--` may be meant for the program. Before a command, it is more likely meant for us.
pub(super) fn warning(words: &[String]) -> Option<String> {
    let rest = &words[words.iter().position(|word| word == "--")? + 1..];
    let starts_a_command = !rest.first()?.contains('{')
        && Program::new(rest.to_vec(), Task::One.into(), &Default::default()).is_ok();
    starts_a_command.then(|| {
        format!("the second `--` and all after it are arguments of {}; {SEVERAL}", words[0])
    })
}

fn names_its_interpreter(script: &Path) -> bool {
    let mut start = [0; 2];
    File::open(script).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}
