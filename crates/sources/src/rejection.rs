//! Whose fault it is when a build fails.

use nqueens_core::Task;
use nqueens_external::{BuildError, Program};

use crate::call::DRIVER;
use crate::source::pattern;

/// What a build may lack, what would settle that, and the first errors that show it.
const NEEDS: [[&str; 3]; 5] = [
    ["it is Python 2", "port it to Python 3, or give --command", r"print with no brackets"],
    [
        "it has no main",
        "--function names what to call",
        r"(undefined reference to|Undefined symbols[^_]*) ?.?_?main\b",
    ],
    [
        "the disk is full",
        "make room in the temporary folder",
        r"No space left on device|Disk quota exceeded",
    ],
    [
        "it needs a header, a library or a file that is not here",
        "install that, hand it in too, or give --build",
        r"No such file|file not found|undefined reference|Undefined symbols|cannot find -l|package \S+ does not exist|symbol:\s+(class \w|variable [A-Z]\w*[a-z])|unresolved (import|module)|can't find crate|failed to (get|download|load|select|parse|run custom)|no matching package|could not compile `[^`]*` \(lib\)|No rule to make|No targets specified|not found$|unable to find library|linking with `cc` failed",
    ],
    [
        "it needs another compiler",
        "--build names one",
        r"unrecognized command.line option|unsupported option|preview feature|not supported in -source|requires rustc|\A\S*\.cargo.registry|did you forget to .#include|\bE0554\b|.(\w+_s|clrscr|getch|Sleep|itoa). was not declared|.::main. must return",
    ],
];

/// Stands for a program that was not built. It is wrong only if the error is its own.
pub(crate) fn program_for(error: &BuildError) -> Program {
    /// The caller sets the real one.
    const TASK: Task = Task::All;
    let BuildError::Rejected(messages) = error else {
        return Program::untried(error.to_string(), TASK);
    };
    let first_line = messages.lines().next().unwrap_or_default();
    // What follows the first error may only follow from it.
    let second = pattern(r"\n.*\berror(\[\w+\])?:")
        .find(messages)
        .map_or(messages.len(), |found| found.start());
    let need = NEEDS.iter().find(|[.., sign]| pattern(sign).is_match(&messages[..second]));
    match need {
        Some([need, cure, _]) => Program::untried(format!("{need} ({first_line}); {cure}"), TASK),
        None if first_line.contains(DRIVER) => Program::untried(
            format!(
                "its function cannot be called as we tried ({first_line}); --args gives it other arguments"
            ),
            TASK,
        ),
        None => Program::broken(error.to_string(), TASK),
    }
}
