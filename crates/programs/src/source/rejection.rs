//! Whose fault it is when a build fails.

use nqueens_judge::{Ending, NotTriedReason};

use crate::source::build_folder::BuildError;
use crate::source::builder::Builder;
use crate::source::call::DRIVER;
use crate::source::file::pattern;

/// What a build may lack, what would settle that, and the first errors that show it.
const NEEDS: [[&str; 3]; 5] = [
    [
        "it was denied a file or the network",
        "a confined build may read only the system and what `readable` names",
        r"Permission denied|offline mode|--offline",
    ],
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

/// How each run of a program that was not built ends. It is wrong only if the error is its own.
pub(crate) fn ending(builder: &Builder, error: BuildError) -> Ending {
    let messages = match &error {
        BuildError::Rejected(messages) => messages,
        BuildError::Unsuited(obstacle) => return Ending::Prevented(obstacle.clone()),
        _ => return Ending::Prevented(error.to_string().into()),
    };
    let first_line = messages.lines().next().unwrap_or_default();
    // What follows the first error may only follow from it.
    let second = pattern(r"\n.*\berror(\[\w+\])?:")
        .find(messages)
        .map_or(messages.len(), |found| found.start());
    let need = NEEDS.iter().find(|[.., sign]| pattern(sign).is_match(&messages[..second]));
    let (cause, hint) = match need {
        _ if let Some(obstacle) = builder.name_in_other_case(messages) => {
            return Ending::Prevented(obstacle);
        }
        Some(&[need, hint, _]) => (need, hint),
        None if first_line.contains(DRIVER) => {
            ("its function cannot be called as we tried", "--args gives it other arguments")
        }
        None => return Ending::Failed(error.to_string()),
    };
    Ending::Prevented(NotTriedReason::with_hint(format!("{cause} ({first_line})"), hint))
}

impl Builder {
    /// The obstacle, if these messages miss a file that the hand-in has with other capital letters.
    pub(crate) fn name_in_other_case(&self, messages: &str) -> Option<NotTriedReason> {
        let missing = pattern(
            r"([\w.-]+): No such file|'([\w.-]+)' file not found|No module named '(\w+)'|Cannot find module '[^']*?([\w.-]+)'",
        );
        let (_, [wanted]) = missing.captures(messages)?.extract();
        let is_alike = |name: &&str| *name != wanted && name.eq_ignore_ascii_case(wanted);
        let file = self
            .sources
            .iter()
            .find(|file| [file.folder_and_name().1, file.stem()].iter().any(is_alike))?;
        Some(format!("it asks for {wanted}, and its file is {}; the names differ only in case, which matters on this system", file.path).into())
    }
}
