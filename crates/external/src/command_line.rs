//! The call of `nqueens check` that marks one program, as it can be pasted into a shell.

use std::time::Duration;

use nqueens_conformance::Trial;
use nqueens_judge::Change;
use nqueens_judge::hearing::SAMPLE_SIZES;

use crate::convention::Convention;
use crate::program::{Body, Program};

/// What `check` takes unless it is told otherwise.
const USUAL_TIMEOUT: Duration = Duration::from_secs(30);

/// The flags for these options, quoted.
pub(crate) fn flags<'a>(entries: impl Iterator<Item = (&'static str, &'a str)>) -> Vec<String> {
    let flag = |(key, value): (&str, &str)| {
        let flag = format!("--{}", key.replace('_', "-"));
        match Convention::SWITCHES.contains(&key) {
            true => (value == "true").then_some(flag),
            false => Some(format!("{flag} {}", shell_words::quote(&value.replace('\n', r"\n")))),
        }
    };
    entries.filter_map(flag).collect()
}

/// `sizes` are those of the plain boards that were asked for, in ascending order.
pub(crate) fn with(
    program: &Program,
    sizes: &[usize],
    trial: &Trial,
    changes: &[Change],
) -> String {
    let changed =
        |key| changes.iter().rfind(|change| change.key == key).map(|change| change.value.as_str());
    let mut convention = program.convention.clone();
    for change in changes {
        // The sizes and the task are no part of a convention.
        drop(convention.set(change.key, &change.value));
    }
    let range = match changed("sizes") {
        Some(open) if let Some(first) = open.strip_suffix("..") => {
            let first = first.parse().unwrap_or(0);
            let larger: Vec<_> = sizes.iter().copied().filter(|&size| size >= first).collect();
            spans(if larger.is_empty() { &SAMPLE_SIZES } else { &larger })
        }
        Some(size) => size.into(),
        None => spans(sizes),
    };
    let mut words = vec![format!(
        "nqueens check {range} --task {}",
        changed("task").unwrap_or(program.duty.name())
    )];
    words.extend(
        (trial.timeout != USUAL_TIMEOUT)
            .then(|| format!("--timeout {}", trial.timeout.as_secs_f64())),
    );
    words.extend((trial.seed != 0).then(|| format!("--seed {}", trial.seed)));
    words.extend(flags(convention.entries()));
    words.push(shell_words::join(match (&program.maker, &program.body) {
        (Some(maker), _) => maker.origin(),
        (None, Body::Runs(start)) => [&["--".into()], &start.fixed[..], &start.templates].concat(),
        (None, _) => vec![program.name().into()],
    }));
    words.join(" ")
}

fn spans(sizes: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    sizes.chunk_by(|a, b| a + 1 == *b).map(span).collect::<Vec<_>>().join(",")
}
