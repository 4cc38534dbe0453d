//! Small questions about a program's raw output and messages.

use std::sync::LazyLock;

use nqueens_formats::decode;
use regex::Regex;

use crate::run::Run;

const QUOTED_LINES: usize = 3;
const LINES_OF_STDERR: usize = 10;
const LONGEST_QUOTE: usize = 200;
/// Outputs for different sizes differ long before this.
const BYTES_COMPARED: usize = 1 << 20;

/// One of our own patterns. `^` and `$` are the ends of any line.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?mR){text}")).expect("the pattern is valid")
}

/// The line with which a program reports its work.
pub(crate) const WORK_LINE: &str = r"(?i)^\s*work\s*:\s*([0-9]+)\s*$";

/// The number in the run's last line of the form `work: 1234`, on stdout or else on stderr.
pub fn reported_work(run: &Run) -> Option<u64> {
    static WORK: LazyLock<Regex> = LazyLock::new(|| pattern(WORK_LINE));
    let last_in = |text: &str| WORK.captures_iter(text).last()?[1].parse().ok();
    last_in(&decode(&run.stdout)).or_else(|| last_in(&run.stderr))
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

/// The output without what may differ between two runs of the same search: its timings.
pub(crate) fn gist(run: &Run) -> String {
    static TIMING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)\d\.\d|time|took|elapsed|\d\s*([mnuµ]?s|sec\w*)\b"));
    let text = decode(&run.stdout[..run.stdout.len().min(BYTES_COMPARED)]);
    let line = |line: &str| if TIMING.is_match(line) { form(line) } else { line.trim().to_owned() };
    text.lines().map(line).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

pub(crate) static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[0-9]{1,3}(,[0-9]{3})+\b|[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?"));

/// The line with `#` for each number, and with no `s` that could make a plural.
pub(crate) fn form(line: &str) -> String {
    NUMBER.replace_all(line.trim(), "#").replace('s', "")
}

/// The start of a line, quoted so that it stays text.
pub(crate) fn quote(line: &str) -> String {
    format!("{:?}", shortened(line.trim()))
}

pub(crate) fn shortened(line: &str) -> String {
    line.chars().take(LONGEST_QUOTE).collect()
}

/// The cause, and the end of the run's stderr on lines of their own.
pub(crate) fn with_stderr(cause: String, run: &Run) -> String {
    cause + &last_lines("stderr", &run.stderr, LINES_OF_STDERR)
}

/// The end of the run's stdout, on lines of their own.
pub(crate) fn what_it_printed(run: &Run) -> String {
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
