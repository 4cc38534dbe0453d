//! A program's error messages, and how we quote them.

use std::sync::LazyLock;

use nqueens_formats::decode;
use regex::Regex;

use crate::execution::Execution;

const QUOTED_LINES: usize = 3;
const LINES_OF_STDERR: usize = 10;
const LONGEST_QUOTE: usize = 200;

/// One of our own patterns. `^` and `$` are the ends of any line.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?mR){text}")).expect("the pattern is valid")
}

/// The line that names an error, as the usual languages do. Python ends with it, and Java starts
/// with it.
pub(crate) fn error_in(text: &str) -> Option<&str> {
    static ERROR: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"\w(Error|Exception)\b|^(Exception|Traceback)\b|panicked|Segmentation fault|command not found|StopIteration",
        )
    });
    text.lines().rev().find(|line| ERROR.is_match(line)).map(str::trim)
}

pub(crate) fn shortened(line: &str) -> String {
    line.chars().take(LONGEST_QUOTE).collect()
}

/// The cause, and the end of the run's stderr on lines of their own.
pub(crate) fn with_stderr(cause: String, run: &Execution) -> String {
    cause + &last_lines("stderr", &run.stderr, LINES_OF_STDERR)
}

/// The end of the run's stdout, on lines of their own.
pub(crate) fn what_it_printed(run: &Execution) -> String {
    last_lines("output", &decode(&run.stdout), QUOTED_LINES)
}

fn last_lines(stream: &str, text: &str, most: usize) -> String {
    let filled = text.lines().rev().filter(|line| !line.trim().is_empty());
    let mut lines: Vec<_> = filled.take(most).map(shortened).collect();
    lines.reverse();
    if lines.is_empty() {
        String::new()
    } else {
        format!("\nthe end of its {stream}:\n{}", lines.join("\n"))
    }
}
