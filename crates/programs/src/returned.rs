//! What the driver of a function prints, and how we take the function's answer from it.

use nqueens_judge::Execution;

/// A driver prints this line before it calls the function.
pub(crate) const CALL_FOLLOWS: &str = "== nqueens: the call follows ==";
/// After the call it prints this line, and then the value as JSON on one line.
pub(crate) const ANSWER_FOLLOWS: &str = "== nqueens: the answer follows ==";
/// Python's driver starts with this line if it has left out a statement of the file.
const LEFT_OUT: &str = "== nqueens: a statement was left out ==";
/// It prints this one if such a statement touches data that the function reads.
const MAY_MATTER: &str = "== nqueens: that may matter ==";

/// The lines, by the placeholders that stand for them in a driver's text.
pub(crate) const MARKERS: [(&str, &str); 4] = [
    ("CALL_FOLLOWS", CALL_FOLLOWS),
    ("ANSWER_FOLLOWS", ANSWER_FOLLOWS),
    ("LEFT_OUT", LEFT_OUT),
    ("MAY_MATTER", MAY_MATTER),
];

/// What a driver has done to a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Alteration {
    #[default]
    None,
    Harmless,
    MayMatter,
}

/// Leaves on the run's stdout only what the function printed, and sets what it returned.
pub(crate) fn separate(run: &mut Execution, marks_printing: bool) -> Alteration {
    let text = String::from_utf8_lossy(&std::mem::take(&mut run.stdout)).into_owned();
    let (before, from_call) = text.split_once(CALL_FOLLOWS).unwrap_or((&text, ""));
    let (printed, value) = from_call.rsplit_once(ANSWER_FOLLOWS).unwrap_or((from_call, ""));
    // The driver starts a new line before each marker.
    let printed = printed.strip_prefix("\r\n").or(printed.strip_prefix('\n')).unwrap_or(printed);
    run.stdout =
        if run.has_exited() { printed.strip_suffix('\n').unwrap_or(printed) } else { &text }.into();
    let value = value.trim_start().lines().next().unwrap_or("null");
    run.returned = (!marks_printing).then(|| value.trim_end().into());
    match (before.contains(LEFT_OUT), before.contains(MAY_MATTER)) {
        (_, true) => Alteration::MayMatter,
        (true, false) => Alteration::Harmless,
        (false, false) => Alteration::None,
    }
}
