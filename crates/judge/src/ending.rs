//! Whose fault it is when a run does not end well.

use std::sync::LazyLock;

use nqueens_conformance::{Fault, Verdict};
use nqueens_formats::decode;
use regex::Regex;

use crate::execution::{Ending, Execution};
use crate::judgement::Ruling;
use crate::messages::{error_in, pattern, shortened, what_it_printed, with_stderr};

/// A shell gives 128 and the number of the signal that killed a command.
const KILLED_UNDER_A_SHELL: std::ops::RangeInclusive<i32> = 129..=159;

/// Something that a program may lack.
struct Need {
    what: &'static str,
    hint: &'static str,
    /// The messages that show it.
    sign: &'static str,
}

/// The first that fits is taken.
const NEEDS: [Need; 10] = [
    Need {
        what: "its function cannot be called",
        hint: "--args gives it other arguments",
        sign: r"^nqueens: .*",
    },
    Need {
        what: "the disk is full",
        hint: "make room in the temporary folder",
        sign: r".*(No space left on device|Disk quota exceeded).*",
    },
    Need {
        what: "it seems to be Python 2",
        hint: "port it to Python 3, or give --command",
        sign: r".*(name '(xrange|raw_input|unicode|long)' is not defined|no attribute '(iteritems|has_key|maxint)'|Missing parentheses in call to|multiple exception types must be).*",
    },
    Need {
        what: "it was denied a file or the network",
        hint: "a confined program may read only the system and what `readable` names",
        sign: r".*(Permission denied|Operation not permitted|\bEACCES\b|AccessDeniedException).*",
    },
    Need {
        what: "it needs a screen or a browser",
        hint: "--function calls its solver alone",
        sign: r".*(no display name|couldn't connect to display|HeadlessException|pygame\.error|\b(document|window|prompt|alert) is not defined).*",
    },
    Need {
        what: "it needs something that is not here",
        hint: "install that, or hand it in too",
        sign: r".*(ModuleNotFoundError|ImportError|Cannot find (module|package)|NoClassDefFoundError|loading shared libraries|(: command|\d: \S+:) not found|module '[\w.]+' has no attribute).*",
    },
    Need {
        what: "it seems to be a class alone",
        hint: "--source and --function call its method",
        sign: r".*(name 'List' is not defined|main\(String\[\]\)).*",
    },
    Need {
        what: "it wants a file that is not there",
        hint: "hand that in too, or give --input-file",
        sign: r".*(FileNotFound|NoSuchFile|No such file|ENOENT|can't open file).*",
    },
    Need {
        what: "it wants other arguments",
        hint: "--args gives them",
        sign: r"(?i:(^\W*|(what\(\)|error|exception): *)usage\b.*)|.*\bargv\b.*(\n\s*[~^ ]+)?\n(Index|Value)Error.*|.*ArrayIndexOutOfBounds.* length [0-3]\n\s*at \S+\.main\(.*",
    },
    Need {
        what: "it wants more input, or other input",
        hint: "--stdin gives it",
        sign: r".*(EOFError|InputMismatchException|NumberFormatException: (null|Cannot parse null|For input string: \x22\x22)|ParseIntError \{ kind: Empty).*|.*NoSuchElementException.*\n.*(Scanner|Tokenizer).*|.*\b(input\(|stdin\b).*(\n\s*[~^ ]+)?\n(Index|Value)Error.*",
    },
];

pub(crate) fn failed(cause: String, run: &Execution) -> Ruling {
    Verdict::Disagreed(vec![Fault::Crashed(with_stderr(cause, run))]).into()
}

/// The verdict that the ending settles by itself. `None` leaves it to the output.
pub(crate) fn verdict(run: &Execution) -> Option<Ruling> {
    let crash = |how: String| {
        let error = error_in(&run.stderr).map(|line| format!(": {}", shortened(line)));
        failed(format!("{how}{}{}", error.unwrap_or_default(), what_it_printed(run)), run)
    };
    match &run.ending {
        Ending::Exited(0) => None,
        Ending::Exited(status) => need(run).or_else(|| {
            let has_crashed =
                error_in(&run.stderr).is_some() || KILLED_UNDER_A_SHELL.contains(status);
            has_crashed.then(|| crash(format!("it crashed (exit status: {status})")))
        }),
        Ending::Failed(cause) => need(run).or_else(|| Some(crash(cause.clone()))),
        Ending::Prevented(obstacle) => Some(obstacle.clone().into()),
        Ending::GaveUp => Some(Verdict::GaveUp.into()),
        Ending::Unreadable(reason) => Some(Verdict::Unreadable(reason.clone()).into()),
        Ending::OutOfTime => Some(Verdict::OutOfTime.into()),
        Ending::Flooded(most) if goes_round_in_circles(&run.stdout) => Some(failed(
            format!("it flooded its output, with the same lines for more than {most} bytes"),
            run,
        )),
        Ending::Flooded(most) => Some(Verdict::Unreadable(format!(
            "it flooded its output, with more than the {most} bytes that we read; print only the answer"
        )).into()),
    }
}

/// "Not tried", if its messages show that it lacks something which we have not given it.
pub(crate) fn need(run: &Execution) -> Option<Ruling> {
    /// A message stands near the start.
    const BYTES_SEARCHED: usize = 4000;
    static PATTERNS: LazyLock<[Regex; NEEDS.len()]> =
        LazyLock::new(|| NEEDS.map(|need| pattern(need.sign)));
    let stdout = decode(&run.stdout[..run.stdout.len().min(BYTES_SEARCHED)]);
    NEEDS.iter().zip(&*PATTERNS).find_map(|(Need { what, hint, .. }, pattern)| {
        let found = pattern.find(&run.stderr).or_else(|| pattern.find(&stdout))?.as_str();
        let line = error_in(found).unwrap_or(found).trim().trim_start_matches("nqueens: ");
        Some(Ruling::not_tried(format!("{what} ({})", shortened(line)), hint))
    })
}

/// A long trace of a search does not repeat itself, and an endless loop does.
fn goes_round_in_circles(output: &[u8]) -> bool {
    let (earlier, end) = output.split_at(output.len() - output.len() / 3);
    memchr::memmem::find(earlier, end).is_some()
}
