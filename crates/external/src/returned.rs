//! The answer of a function, in what its driver prints.

use nqueens_judge::{Ending, Run, TELLING_SIZE};
use serde_json::Value;

/// A driver that was added to somebody's code prints this line, and then that code's answer.
/// See [`Program::with_driver`](crate::Program::with_driver).
pub const ANSWER_FOLLOWS: &str = "== nqueens: the answer follows ==";
/// A driver may print this line before it calls the function, to set off what the function prints.
pub const CALL_FOLLOWS: &str = "== nqueens: the call follows ==";

/// Leaves only the answer on the run's stdout: what the function returned, or else what it printed.
pub(crate) fn keep_answer(run: &mut Run, is_printed: bool) {
    if !run.has_exited() {
        return;
    }
    let text = String::from_utf8_lossy(&run.stdout);
    let from_call = text.split_once(CALL_FOLLOWS).map_or("", |(_, rest)| rest);
    let printed = from_call.rsplit_once(ANSWER_FOLLOWS).map_or(from_call, |(printed, _)| printed);
    let returned = text.rsplit_once(ANSWER_FOLLOWS).map_or("", |(_, returned)| returned.trim());
    let is_no_answer =
        matches!(returned, "" | "null" | "true" | "false") && run.placement.is_none();
    if is_no_answer
        && !is_printed
        && !printed.trim().is_empty()
        && run.board.size() >= TELLING_SIZE
        && run.ending == Ending::Exited(0)
    {
        run.ending = Ending::Hindered("its function prints, and returns no answer".into());
    }
    run.stdout = match is_printed {
        true => printed
            .strip_prefix('\n')
            .and_then(|text| text.strip_suffix('\n'))
            .unwrap_or(printed)
            .into(),
        false => as_lines(returned).unwrap_or_else(|| returned.into()).into(),
    };
}

/// A string, or strings of several lines, as the text that they hold.
fn as_lines(json: &str) -> Option<String> {
    if !json.starts_with('"') && !json.contains(r"\n") {
        return None;
    }
    match serde_json::from_str(json).ok()? {
        Value::String(text) => Some(text),
        Value::Array(items) => {
            Some(items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join("\n\n"))
        }
        _ => None,
    }
}
